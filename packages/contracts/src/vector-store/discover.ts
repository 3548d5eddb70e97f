// For `portproof probe`. Only a refusal, or an answer with nothing of the kind, counts against a
// capability. A wrong answer is a fault in one that the store has.
import type { WideVectorStore } from "@portproof/core";
import { type Attempt, type Discovery, showError } from "@portproof/kit";
import { range } from "@portproof/probes";
import { ScriptedEmbedder } from "./embedder.js";
import { fieldsFor, OPERATORS, servedSplit, splitBy, splitFor, VALUE_TYPES } from "./filters.js";
import { nearness } from "./oracle.js";
import { widthIn } from "./refusals.js";
import { Samples } from "./samples.js";
import type {
  Filter,
  Hit,
  Metadata,
  Operator,
  Query,
  Row,
  VectorCheck,
  VectorStoreCapabilities,
} from "./shape.js";

type Can = VectorStoreCapabilities;

interface Held {
  store: WideVectorStore;
  /** As the store knows them. */
  ids: string[];
  ask(query?: Partial<Query>): Promise<Hit[]>;
}

/** An operator or a type, a filter that needs it, and metadata that matches and that does not. */
const WIDER: [
  Operator | undefined,
  Can["valueTypes"][number] | undefined,
  Filter,
  Metadata,
  Metadata,
][] = [
  [
    "not",
    undefined,
    { op: "not", filter: { op: "eq", key: "tenant", value: "b" } },
    { tenant: "a" },
    { tenant: "b" },
  ],
  ["exists", undefined, { op: "exists", key: "note" }, { note: "a" }, {}],
  [
    "contains",
    undefined,
    { op: "contains", key: "tenant", value: "cm" },
    { tenant: "acme" },
    { tenant: "b" },
  ],
  ["isNull", "null", { op: "isNull", key: "note" }, { note: null }, { note: "a" }],
  [
    "hasAny",
    "array",
    { op: "hasAny", key: "tags", values: ["a"] },
    { tags: ["a", "b"] },
    { tags: ["b"] },
  ],
  [
    "hasAll",
    "array",
    { op: "hasAll", key: "tags", values: ["a", "b"] },
    { tags: ["a", "b"] },
    { tags: ["b"] },
  ],
  [
    undefined,
    "object",
    { op: "eq", path: ["loc", "page"], value: "a" },
    { loc: { page: "a" } },
    { loc: { page: "b" } },
  ],
  [
    undefined,
    "date",
    { op: "gt", key: "tenant", value: "2030-01-01T00:00:00.000Z" },
    { tenant: "2031-01-01T00:00:00.000Z" },
    { tenant: "2029-01-01T00:00:00.000Z" },
  ],
];

/** Nobody throws one of these on purpose, so it is a fault and no refusal. */
const crashed = (answer: Attempt<unknown>): boolean =>
  !answer.ok &&
  /is not (?:a function|defined|iterable)|Cannot (?:read|destructure)|syntax error/.test(
    showError(answer.error),
  );

class Experiments implements Discovery<Can> {
  readonly found: Partial<Can> = {};
  readonly lacking: Record<string, string> = {};
  readonly #t: VectorCheck;

  constructor(t: VectorCheck) {
    this.#t = t;
  }

  /** False if the store takes no row at all, which the cases then show. */
  async firstWrite(): Promise<boolean> {
    for (const _ of range(3)) {
      const lab = this.#lab();
      const rows = lab.rows(2);
      const held = await this.#holding(lab, rows);
      if (held.ok) {
        if (held.value.ids[0] !== rows[0]?.id) this.found.ids = "assigned";
        return true;
      }
      const dims = widthIn(showError(held.error), lab.dims);
      Object.assign(this.found, dims ? { dims } : { ids: "uuid" });
    }
    return false;
  }

  async hits(): Promise<void> {
    const lab = this.#lab();
    const rows = lab.rowsAt([10, 40, 80]).map((row) => ({ ...row, text: `Text of ${row.id}` }));
    const written = await this.#holding(lab, rows);
    const held = written.ok ? written : await this.#holding(lab, lab.rowsAt([10, 40, 80]));
    const answer = held.ok ? await this.#t.attempt(held.value.ask) : held;
    if (!held.ok || !answer.ok) return;
    const [hits, { ids, ask, store }] = [answer.value, held.value];
    const [near, , far] = ids.map((id) => hits.find((hit) => hit.id === id)?.score);
    if (hits.length > 0 && hits.every(({ score }) => score === undefined))
      this.found.score = "none";
    else if (Number(near) < Number(far)) this.found.score = "distance";
    const shown = (name: keyof Can, shows: () => unknown): Promise<void> =>
      this.#flag(name, shows, "Its answers show no sign of it");
    const differs = async (query: Partial<Query>): Promise<boolean> =>
      (await ask(query)).length !== hits.length;
    await shown("metadata", () =>
      hits.some(({ metadata }) => Object.keys(metadata ?? {}).length > 0),
    );
    await shown("text", () => hits.some(({ text }) => text !== undefined));
    await shown("includeVector", async () =>
      (await ask({ includeVector: true })).some(({ vector }) => vector),
    );
    await shown("minScore", () => differs({ minScore: (Number(near) + Number(far)) / 2 || 0.5 }));
    await shown("offset", () => differs({ offset: 1 }));
    const none = await this.#t.attempt(() =>
      store.count?.({ op: "eq", key: "tenant", value: "none" }),
    );
    if (none.ok && none.value === 0 && (await store.count?.())) this.found.count = "filtered";
  }

  async metric(): Promise<void> {
    const lab = this.#lab();
    const rows = [lab.atAngle(5, 0.2), lab.atAngle(30), lab.atAngle(45, 9)].map((one) =>
      lab.row(one),
    );
    const held = await this.#holding(lab, rows);
    if (!held.ok) return;
    const hits = await this.#t.attempt(held.value.ask);
    if (!hits.ok) return;
    const order = hits.value.map(({ id }) => held.value.ids.indexOf(id)).join();
    for (const metric of ["l2", "dot"] as const) {
      const value = (at: number): number =>
        nearness(metric, lab.atAngle(0), (rows[at] as Row).vector).value;
      if (
        order ===
        range(3)
          .sort((a, b) => value(b) - value(a))
          .join()
      )
        this.found.metric = metric;
    }
  }

  async repeatedId(): Promise<void> {
    const lab = this.#lab();
    const row = lab.row();
    const held = await this.#holding(lab, [row]);
    if (!held.ok || lab.capabilities.ids === "assigned") return;
    const { store, ask } = held.value;
    const again = await this.#t.attempt(() => store.upsert([{ ...lab.row(), id: row.id }]));
    await this.#t.settle(store);
    const hits = await this.#t.attempt(ask);
    if (!again.ok) this.found.repeatedId = "refuse";
    else if (hits.ok && hits.value.length > 1) this.found.repeatedId = "append";
  }

  async filters(): Promise<void> {
    const [types, operators] = [new Set<Can["valueTypes"][number]>(), new Set<Operator>()];
    const tried = await this.#filtering(splitBy("eq", "string"), { valueTypes: ["string"] });
    if (tried.ok && tried.value === "all") {
      this.found.filters = [];
      this.lacking.filters = "It ignores a filter, which VEC-07 still holds against it";
      return;
    }
    for (const type of VALUE_TYPES) {
      const answer = await this.#filtering(splitBy("eq", type), { valueTypes: [type] });
      if (crashed(answer) || this.#isServed(`valueTypes: ${type}`, answer)) types.add(type);
    }
    if (types.size > 0) this.found.valueTypes = [...types];
    for (const op of OPERATORS) {
      const answer = await this.#filtering(
        splitFor(op, { ...this.#lab().capabilities, filters: ["eq"] }),
      );
      if (crashed(answer) || this.#isServed(`filters: ${op}`, answer)) operators.add(op);
    }
    // A store that has not heard of one of these often answers all the same, so it must be right.
    for (const [op, type, filter, inside, outside] of types.has("string") ? WIDER : []) {
      const answer = await this.#filtering({ filter, inside, outside });
      const name = op ? `filters: ${op}` : `valueTypes: ${type}`;
      if (!this.#isServed(name, answer)) continue;
      if (answer.ok && answer.value !== "right")
        this.lacking[name] = "Its answers show no sign of it";
      else {
        if (op) operators.add(op);
        if (type) types.add(type);
      }
    }
    Object.assign(
      this.found,
      { filters: [...operators] },
      types.size > 0 && { valueTypes: [...types] },
    );
  }

  /** For a bridge that offers the method whether or not the store reads a filter there. */
  async deleteWhere(): Promise<void> {
    const lab = this.#lab();
    const held = await this.#holding(lab, lab.split(1, 1).rows);
    if (!held.ok || !held.value.store.deleteWhere || lab.capabilities.deleteWhere) return;
    const { store, ask } = held.value;
    const removes = async (): Promise<boolean> => {
      await store.deleteWhere?.(servedSplit(lab.capabilities).filter);
      await this.#t.settle(store);
      return (await ask()).length < 2;
    };
    await this.#flag("deleteWhere", removes, "A delete by filter removes nothing");
  }

  #lab(changes?: Partial<Can>): Samples {
    return new Samples({ ...this.#t.capabilities, ...this.found, ...changes }, this.#t.seed);
  }

  async #flag(name: keyof Can, shows: () => unknown, otherwise: string): Promise<void> {
    const answer = await this.#t.attempt(shows);
    if (answer.ok && answer.value) Object.assign(this.found, { [name]: true });
    else if (this.#isServed(name, answer)) this.lacking[name] = otherwise;
  }

  #isServed(name: string, answer: Attempt<unknown>): boolean {
    if (answer.ok) return true;
    const untranslatable = answer.code === "untranslatable";
    this.lacking[name] = untranslatable
      ? "Its filter dialect cannot say it"
      : `It refuses: ${showError(answer.error)}`;
    return false;
  }

  async #filtering(
    split: { filter: Filter; inside: Metadata; outside: Metadata },
    changes?: Partial<Can>,
  ): Promise<Attempt<"right" | "all" | "wrong">> {
    const lab = this.#lab(changes);
    const held = await this.#holding(lab, [
      ...lab.rows(1, split.inside),
      ...lab.rows(1, split.outside),
    ]);
    if (!held.ok) return held;
    return this.#t.attempt(async () => {
      const hits = await held.value.ask({ filter: split.filter });
      if (hits.length === 2) return "all";
      return hits[0]?.id === held.value.ids[0] ? "right" : "wrong";
    });
  }

  async #holding(lab: Samples, rows: Row[]): Promise<Attempt<Held>> {
    const t = this.#t;
    const embedder = new ScriptedEmbedder(lab.dims).port;
    const store: WideVectorStore = await t.create({
      dims: lab.dims,
      fields: fieldsFor(lab.capabilities),
      embedder,
    });
    return t.attempt(async () => {
      const answer = await store.upsert(structuredClone(rows));
      await t.settle(store);
      const assigned =
        Array.isArray(answer) && answer.length === rows.length && typeof answer[0] === "string";
      return {
        store,
        ids: assigned ? answer : rows.map(({ id }) => id),
        ask: (query) => store.query({ vector: lab.atAngle(0), k: 10, ...query }),
      };
    });
  }
}

export async function discover(t: VectorCheck): Promise<Discovery<Can>> {
  const experiments = new Experiments(t);
  if (!(await experiments.firstWrite())) return { found: {}, lacking: {} };
  for (const step of ["hits", "metric", "repeatedId", "filters", "deleteWhere"] as const) {
    await experiments[step]();
  }
  return { found: experiments.found, lacking: experiments.lacking };
}
