import type { VectorFilter, VectorMetadata, VectorRow } from "@portproof/core";
import type { Evidence } from "@portproof/kit";
import { range } from "../shared/range.js";
import { lengthOf } from "../shared/vectors.js";
import {
  compare,
  comparisonsOf,
  DEFAULT_DIMS,
  fieldsFor,
  KEYS,
  typesFor,
  VALUES,
} from "./filters.js";
import type { VectorCheck, VectorField, VectorStoreCapabilities } from "./shape.js";
import { Subject } from "./subject.js";

const MIN_PROBES = 50;

interface Tally {
  probes: number;
  held: number;
  firstMiss?: Evidence;
}

/** What one case makes its rows, filters and stores with. The same seed gives the same of each. */
export class Lab {
  readonly t: VectorCheck;
  readonly capabilities: VectorStoreCapabilities;
  dims: number;
  readonly #tallies = new Map<string, Tally>();
  #state: number;
  #ids = 0;
  #written = 0;
  #noted = false;

  constructor(t: VectorCheck) {
    this.t = t;
    this.capabilities = t.capabilities;
    this.dims = t.capabilities.dims ?? DEFAULT_DIMS;
    this.#state = t.seed;
  }

  /** From 0 up to 1. */
  random(): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  }

  pick<T>(items: readonly T[]): T {
    return items[Math.floor(this.random() * items.length)] as T;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const keyed = items.map((item) => ({ item, key: this.random() }));
    return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
  }

  /**
   * Of length 1 and with no negative part: every metric ranks such vectors alike, each is nearest
   * to itself, and a cut-off at a similarity of 0 fails only the case that is about it.
   */
  vector(): number[] {
    return this.widened(range(DEFAULT_DIMS).map(() => 0.02 + this.random() ** 2));
  }

  /** Repeats a few numbers up to the width, since noise in many dimensions has no near rows. */
  widened(parts: number[], length = 1): number[] {
    const vector = range(this.dims).map((at) => parts[at % parts.length] as number);
    const scale = length / lengthOf(vector);
    return vector.map((value) => value * scale);
  }

  /** In the plane of the first two axes. */
  atAngle(degrees: number, length = 1): number[] {
    const radians = (degrees * Math.PI) / 180;
    const parts = [Math.cos(radians), Math.sin(radians)];
    return range(this.dims).map((at) => Number(((parts[at] ?? 0) * length).toFixed(9)) + 0);
  }

  id(): string {
    const number = ++this.#ids;
    if (this.capabilities.ids !== "uuid") return `row${number}`;
    return `00000000-0000-4000-8000-${String(number).padStart(12, "0")}`;
  }

  /** A value for each of the usual fields. */
  metadata(): VectorMetadata {
    const fields = fieldsFor(this.capabilities);
    return Object.fromEntries(fields.map(({ name, type }) => [name, this.pick(VALUES[type])]));
  }

  row(vector: number[] = this.vector(), metadata: VectorMetadata = {}): VectorRow {
    return { id: this.id(), vector, metadata: { ...this.metadata(), ...metadata } };
  }

  rows(count: number, metadata?: VectorMetadata): VectorRow[] {
    return range(count).map(() => this.row(this.vector(), metadata));
  }

  rowsAt(degrees: number[], metadata?: VectorMetadata): VectorRow[] {
    return degrees.map((angle) => this.row(this.atAngle(angle), metadata));
  }

  /** Of the declared operators and types. */
  filter(depth: number): VectorFilter {
    const joins = this.capabilities.filters.filter((op) => op === "and" || op === "or");
    if (depth > 0 && joins.length > 0) {
      const parts = range(this.pick([2, 2, 3])).map(() => this.filter(this.pick([0, depth - 1])));
      return { op: this.pick(joins), filters: parts };
    }
    const op = this.pick(comparisonsOf(this.capabilities));
    const type = this.pick(typesFor(op, this.capabilities));
    const values = this.shuffled(VALUES[type]).slice(0, this.pick([1, 2]));
    return compare(op, this.pick(KEYS[type]), ...values);
  }

  async open(rows: VectorRow[] = [], extraFields: VectorField[] = []): Promise<Subject> {
    const fields = [...fieldsFor(this.capabilities), ...extraFields];
    const store = await this.t.create({ dims: this.dims, fields: structuredClone(fields) });
    const subject = new Subject(this, store, fields);
    if (rows.length > 0) await subject.write(rows);
    return subject;
  }

  /** Called before each write, so that a case never goes past the fixture's cap. */
  spend(rows: number): void {
    this.#written += rows;
    const { maxRows = Number.POSITIVE_INFINITY } = this.capabilities;
    if (this.#written > maxRows) this.t.unsupported(`maxRows of ${this.#written} or more`);
  }

  noteOnce(note: string | undefined): void {
    if (note && !this.#noted) this.t.note(note);
    this.#noted ||= Boolean(note);
  }

  /** A demand of presence, order or count, of which `held` is the share that was met. */
  demand(held: number, promise: string, evidence: Evidence): void {
    this.t.ok(held === 1 || this.capabilities.recall === "approximate", promise, evidence);
    const tally = this.#tallies.get(promise) ?? { probes: 0, held: 0 };
    tally.probes++;
    tally.held += held;
    if (held < 1) tally.firstMiss ??= evidence;
    this.#tallies.set(promise, tally);
  }

  /** An approximate store that falls short is tried on fresh rows until 50 probes have been made. */
  async run(play: (lab: Lab) => Promise<void>): Promise<void> {
    const { minRecall, maxRows = Number.POSITIVE_INFINITY } = this.capabilities;
    for (let round = 1; ; round++) {
      await play(this);
      const short = [...this.#tallies].find(
        ([, { held, probes }]) => held / probes < minRecall - 1e-9,
      );
      if (!short) return;
      const [promise, { held, probes, firstMiss }] = short;
      const affordable = this.#written + this.#written / round <= maxRows;
      if (probes < MIN_PROBES && round < MIN_PROBES && affordable) continue;
      const recall = `${(held / probes).toFixed(2)} over ${probes} probes, under ${minRecall}`;
      this.t.fail(`${promise}. Recall was ${recall}`, firstMiss);
    }
  }
}

export type Scenario = (t: VectorCheck) => Promise<void>;

export function scenario(play: (lab: Lab) => Promise<void>): Scenario {
  return (t) => new Lab(t).run(play);
}
