import { range } from "@portproof/probes";
import { mix } from "../shared/mix.js";
import { lengthOf } from "../shared/vectors.js";
import {
  compare,
  comparisonsOf,
  DEFAULT_DIMS,
  fieldsFor,
  KEYS,
  OPERATORS,
  type PlainOperator,
  servedSplit,
  typesFor,
  VALUES,
} from "./filters.js";
import type { Filter, Metadata, Row, ValueType, VectorStoreCapabilities } from "./shape.js";

/** The rows and filters of one case. The same seed gives the same of each. */
export class Samples {
  /** Without the wider operators and types, which have cases of their own. */
  readonly capabilities: Omit<VectorStoreCapabilities, "filters" | "valueTypes"> & {
    filters: PlainOperator[];
    valueTypes: ValueType[];
  };
  dims: number;
  /** A further field that every row gets. */
  protected label: Metadata = {};
  #state: number;
  #ids = 0;

  constructor(capabilities: VectorStoreCapabilities, seed: number) {
    this.capabilities = {
      ...capabilities,
      filters: capabilities.filters.filter((op): op is PlainOperator =>
        OPERATORS.includes(op as never),
      ),
      valueTypes: capabilities.valueTypes.filter((type): type is ValueType => type in KEYS),
    };
    this.dims = capabilities.dims ?? DEFAULT_DIMS;
    this.#state = seed;
  }

  /** From 0 up to 1. */
  random(): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    return mix(this.#state) / 2 ** 32;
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
  metadata(): Metadata {
    const fields = fieldsFor(this.capabilities);
    const usual = fields.map(({ name, type }) => [name, this.pick(VALUES[type])]);
    return { ...Object.fromEntries(usual), ...this.label };
  }

  row(vector: number[] = this.vector(), metadata: Metadata = {}): Row {
    return { id: this.id(), vector, metadata: { ...this.metadata(), ...metadata } };
  }

  rows(count: number, metadata?: Metadata): Row[] {
    return range(count).map(() => this.row(this.vector(), metadata));
  }

  rowsAt(degrees: number[], metadata?: Metadata): Row[] {
    return degrees.map((angle) => this.row(this.atAngle(angle), metadata));
  }

  /** `inside` rows that match a filter which the store serves, and then `outside` rows that do not. */
  split(inside: number, outside: number): { filter: Filter; rows: Row[] } {
    const split = servedSplit(this.capabilities);
    const rows = [...this.rows(inside, split.inside), ...this.rows(outside, split.outside)];
    return { filter: split.filter, rows };
  }

  /** Of the declared operators and types. */
  filter(depth: number): Filter {
    const joins = this.capabilities.filters.filter((op) => op === "and" || op === "or");
    if (depth > 0 && joins.length > 0) {
      const inner = this.capabilities.nestedFilters ? depth - 1 : 0;
      const parts = range(this.pick([2, 2, 3])).map(() => this.filter(this.pick([0, inner])));
      return { op: this.pick(joins), filters: parts };
    }
    const op = this.pick(comparisonsOf(this.capabilities));
    const type = this.pick(typesFor(op, this.capabilities));
    const values = this.shuffled(VALUES[type]).slice(0, this.pick([1, 2]));
    return compare(op, this.pick(KEYS[type]), ...values);
  }
}
