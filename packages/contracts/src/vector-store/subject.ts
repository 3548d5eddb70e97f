import type { VectorFilter, VectorHit, VectorQuery, VectorRow, VectorStore } from "@portproof/core";
import { show } from "@portproof/kit";
import type { Lab } from "./lab.js";
import { clearlyNearer, match, type Nearness, nearness } from "./oracle.js";
import type { VectorField } from "./shape.js";

/** Hosted stores cap `k`, so no query asks for more. */
const MAX_K = 100;

export const idsOf = (items: readonly { id: string }[]): string[] => items.map(({ id }) => id);

/** One store, beside the rows that it should hold. The store gets copies of everything. */
export class Subject {
  readonly #lab: Lab;
  readonly fields: VectorField[];
  store: VectorStore;
  rows: VectorRow[] = [];

  constructor(lab: Lab, store: VectorStore, fields: VectorField[]) {
    this.#lab = lab;
    this.store = store;
    this.fields = fields;
  }

  /** Another handle, which should hold what this one holds now. */
  async reopened(): Promise<Subject> {
    const { t } = this.#lab;
    const store = await t.resolves(() => t.reopen(this.store), "The store opens a second time");
    const other = new Subject(this.#lab, store, this.fields);
    other.rows = [...this.rows];
    await other.settle();
    return other;
  }

  settle(): Promise<void> {
    return this.#lab.t.settle(this.store);
  }

  /** Only calls the store. `accept` then adds what it acknowledged to the model. */
  send(rows: VectorRow[]): Promise<unknown> {
    this.#lab.spend(rows.length);
    return this.store.upsert(structuredClone(rows));
  }

  /** Returns the rows under the ids that the store knows them by. */
  accept(rows: VectorRow[], answer: unknown): VectorRow[] {
    const { ids, repeatedId } = this.#lab.capabilities;
    const stored = ids === "assigned" ? this.#underAssignedIds(rows, answer) : rows;
    this.rows.push(...stored);
    if (repeatedId !== "append") {
      this.rows = [...new Map(this.rows.map((row) => [row.id, row])).values()];
    }
    return stored;
  }

  async write(rows: VectorRow[]): Promise<VectorRow[]> {
    const answer = await this.#lab.t.resolves(() => this.send(rows), "These rows are accepted");
    await this.settle();
    return this.accept(rows, answer);
  }

  /** For rows that may be refused. */
  async tryWrite(rows: VectorRow[]): Promise<boolean> {
    const answer = await this.#lab.t.attempt(() => this.send(rows));
    await this.settle();
    if (answer.ok && rows.length > 0) this.accept(rows, answer.value);
    return answer.ok;
  }

  /** The call itself, for the caller to demand or to attempt. */
  deletion(which: string[] | VectorFilter): () => Promise<unknown> {
    const method = Array.isArray(which) ? "delete" : "deleteWhere";
    const call = this.store[method] as (argument: unknown) => Promise<unknown>;
    this.#lab.t.ok(typeof call === "function", `A store that declares ${method} has that method`);
    return () => call(structuredClone(which));
  }

  /** First sees the rows present, so that lag cannot pass for a delete. Returns those removed. */
  async remove(which: string[] | VectorFilter, mayRefuse = false): Promise<VectorRow[]> {
    const { t } = this.#lab;
    await this.expectContents("The rows are there before the delete");
    const call = this.deletion(which);
    let done = true;
    if (mayRefuse) done = (await t.attempt(call)).ok;
    else await t.resolves(call, "This delete is accepted");
    await this.settle();
    const named = (row: VectorRow): boolean =>
      Array.isArray(which) ? which.includes(row.id) : match(which, row.metadata) === "yes";
    const gone = done ? this.rows.filter(named) : [];
    this.rows = this.rows.filter((row) => !gone.includes(row));
    return gone;
  }

  async ask(query: VectorQuery): Promise<VectorHit[]> {
    const call = (): Promise<VectorHit[]> => this.store.query(structuredClone(query));
    return this.#hits(query, await this.#lab.t.resolves(call, "This query is answered"));
  }

  /** For a query that may be refused. */
  async tryAsk(query: VectorQuery): Promise<VectorHit[] | undefined> {
    const answer = await this.#lab.t.attempt(() => this.store.query(structuredClone(query)));
    return answer.ok ? this.#hits(query, answer.value) : undefined;
  }

  /** A query wide enough for every row of a small store. */
  everything(filter?: VectorFilter): VectorQuery {
    return { vector: this.#lab.vector(), k: MAX_K, ...(filter && { filter }) };
  }

  /** The hits are the matching rows, in any order. With `mayRefuse`, the query may fail instead. */
  async expectMatches(filter: VectorFilter, promise: string, mayRefuse = false): Promise<void> {
    const query = this.everything(filter);
    const hits = await (mayRefuse ? this.tryAsk(query) : this.ask(query));
    if (!hits) return;
    this.expectNoStranger(hits, filter, promise);
    const due = this.rows.filter((row) => match(filter, row.metadata) === "yes");
    this.#expectAmong(due, idsOf(hits), promise, filter);
  }

  /** Every row is found, by as many queries as it takes, and nothing else: not those `gone`. */
  async expectContents(promise: string, gone: VectorRow[] = []): Promise<void> {
    const found: string[] = [];
    const look = async (vector: number[]): Promise<VectorHit[]> => {
      const hits = await this.ask({ vector, k: MAX_K });
      this.expectNoStranger(hits, undefined, promise);
      const earlier = new Set(found);
      found.push(...idsOf(hits).filter((id) => !earlier.has(id)));
      return hits;
    };
    const first = await look(this.rows[0]?.vector ?? this.#lab.vector());
    let misses = 0;
    for (const { id, vector } of this.rows.slice(1)) {
      if (found.includes(id)) continue;
      await look(vector);
      if (!found.includes(id) && this.#lab.capabilities.recall === "exact" && ++misses > 2) break;
    }
    if (first.length === MAX_K) {
      const stride = Math.ceil(gone.length / 20);
      for (const [at, { vector }] of gone.entries()) if (at % stride === 0) await look(vector);
    }
    this.#expectAmong(this.rows, found, promise);
  }

  /** The hits are the nearest matching rows, best first. */
  async expectNearest(query: VectorQuery, promise: string): Promise<VectorHit[]> {
    const hits = await this.ask(query);
    this.expectNoStranger(hits, query.filter, promise);
    const { metric } = this.#lab.capabilities;
    const ranked = this.rows
      .filter((row) => match(query.filter, row.metadata) === "yes")
      .map(({ id, vector }) => ({ id, ...nearness(metric, query.vector, vector) }))
      .sort((a, b) => b.value - a.value);
    const due = ranked.slice(0, query.k);
    const given = hits.flatMap(({ id }) => ranked.find((row) => row.id === id) ?? []);
    const near = given.filter((hit) => !clearlyNearer(due.at(-1) as Nearness, hit));
    // A row clearly nearer than the last that is due cannot give way to one that ties with it.
    const passedOver = due.filter(
      (row) => clearlyNearer(row, due.at(-1) as Nearness) && !given.includes(row),
    );
    const present = Math.min(near.length, due.length - passedOver.length);
    const misplaced = given.filter(
      (hit, at) => at > 0 && clearlyNearer(hit, given[at - 1] as Nearness),
    );
    const ordered = 1 - misplaced.length / Math.max(1, given.length - 1);
    const held = due.length === 0 ? 1 : Math.min(present / due.length, ordered);
    this.#lab.demand(held, promise, { expected: show(idsOf(due)), actual: idsOf(hits) });
    return hits;
  }

  /** Never relaxed: each hit is a row that is there and may match, and no row comes twice. */
  expectNoStranger(hits: VectorHit[], filter: VectorFilter | undefined, promise: string): void {
    const allowed = new Map<string, number>();
    for (const { id, metadata } of this.rows) {
      if (match(filter, metadata) !== "no") allowed.set(id, (allowed.get(id) ?? 0) + 1);
    }
    const stranger = hits.find(({ id }) => {
      const left = allowed.get(id) ?? 0;
      allowed.set(id, left - 1);
      return left < 1;
    });
    if (!stranger) {
      this.#lab.t.ok(true, promise);
      return;
    }
    const row = this.rows.find(({ id }) => id === stranger.id);
    let expected = `no hit ${show(stranger.id)}, which is not in the store`;
    if (row) expected = `no further hit ${show(row.id)}`;
    if (row && match(filter, row.metadata) === "no") {
      expected = `no hit ${show(row.id)}: ${show(row.metadata)} does not match ${show(filter)}`;
    }
    this.#lab.t.fail(promise, { expected, actual: idsOf(hits) });
  }

  /** Fields of the store's own may come too, and `null` counts as absent. */
  async expectMetadata(query: VectorQuery, promise: string): Promise<void> {
    const hits = await this.ask(query);
    this.#lab.demand(Math.min(1, hits.length), promise, { expected: "some hits", actual: hits });
    const usual = (metadata: object | undefined): unknown[] =>
      Object.entries(metadata ?? {})
        .filter(([key, value]) => value != null && this.fields.some(({ name }) => name === key))
        .sort(([a], [b]) => (a < b ? -1 : 1));
    for (const { id, metadata } of hits) {
      const row = this.rows.find((one) => one.id === id);
      const [actual, expected] = [metadata, row?.metadata].map((one) =>
        Object.fromEntries(usual(one) as [string, unknown][]),
      );
      this.#lab.t.equal(actual, expected, `${promise} (${show(id)})`);
    }
  }

  #expectAmong(due: VectorRow[], found: string[], promise: string, filter?: VectorFilter): void {
    const left = [...found];
    const missing = idsOf(due).filter(
      (id) => !left.includes(id) || !left.splice(left.indexOf(id), 1),
    );
    this.#lab.demand(1 - missing.length / Math.max(1, due.length), promise, {
      // A getter, since it is read only after a miss.
      get expected(): string {
        const rows = `${due.length} row${due.length === 1 ? "" : "s"}`;
        const context = filter ? ` for ${show(filter)}` : "";
        return `${rows}${context}, among them ${show(missing.slice(0, 5))}`;
      },
      actual: found,
    });
  }

  #hits({ k, filter }: VectorQuery, answer: VectorHit[]): VectorHit[] {
    const { t } = this.#lab;
    const wellFormed = Array.isArray(answer) && answer.every((hit) => typeof hit?.id === "string");
    t.ok(wellFormed, "A query resolves to hits", { expected: "[{ id: string }]", actual: answer });
    t.ok(answer.length <= k, "A query returns at most k hits", {
      expected: `at most ${k}`,
      actual: idsOf(answer),
    });
    if (filter) this.#lab.noteOnce(this.store.filterNote);
    return answer;
  }

  #underAssignedIds(rows: VectorRow[], answer: unknown): VectorRow[] {
    const ids: unknown[] = Array.isArray(answer) ? answer : [];
    const all = new Set([...idsOf(this.rows), ...ids.filter((id) => typeof id === "string")]);
    const fresh = ids.length === rows.length && all.size === this.rows.length + rows.length;
    this.#lab.t.ok(fresh, "upsert resolves to the ids that it assigned", {
      expected: `${rows.length} strings, each new`,
      actual: answer,
    });
    return rows.map((row, at) => ({ ...row, id: ids[at] as string }));
  }
}
