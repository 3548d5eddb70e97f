import type { BridgedVectorStore, VectorRoute, WideVectorStore } from "@portproof/core";
import { codeOf, show } from "@portproof/kit";
import { clearlyNearer, type Match, match, type Nearness, nearness } from "./oracle.js";
import type { Filter, Hit, Query, Row, VectorField } from "./shape.js";
import type { Trial } from "./trial.js";

/** Hosted stores cap `k`, so no query asks for more. */
const MAX_K = 100;

export const idsOf = (items: readonly { id: string }[]): string[] => items.map(({ id }) => id);

const NO_EMBEDDER = "a store that embeds with the `embedder` that `create` is given";

type Method = Exclude<keyof WideVectorStore, "index">;
type Arguments<Name extends Method> = Parameters<NonNullable<WideVectorStore[Name]>>;
type Answer<Name extends Method> = Awaited<ReturnType<NonNullable<WideVectorStore[Name]>>>;

/** One store, beside the rows that it should hold. The store gets copies of everything. */
export class Subject {
  readonly #lab: Trial;
  readonly fields: VectorField[];
  readonly store: BridgedVectorStore;
  /** What the calls go to: the store, or a bridge's other way to the same rows. */
  calls: BridgedVectorStore;
  rows: Row[] = [];
  readonly everWritten = new Set<string>();
  #route: VectorRoute | undefined;
  #byText = false;

  constructor(lab: Trial, store: BridgedVectorStore, fields: VectorField[]) {
    this.#lab = lab;
    this.store = this.calls = store;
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

  /** The calls from now on take this route. */
  async via(route: VectorRoute | undefined): Promise<this> {
    const bridge: BridgedVectorStore = this.#lab.t.unwrap(this.store);
    this.calls = (route && (await bridge.via?.(route))) || this.store;
    this.#route = route;
    return this;
  }

  /** From now on rows are written and asked for as texts, which the embedder gives their vectors. */
  async byText(on = true): Promise<this> {
    const bridge: BridgedVectorStore = this.#lab.t.unwrap(this.store);
    if (Object.hasOwn(bridge, "useEmbedder")) bridge.useEmbedder?.(this.#lab.embedder.port);
    this.#byText = on;
    return this;
  }

  settle(): Promise<void> {
    return this.#lab.t.settle(this.store);
  }

  /** A filter that a bridge cannot spell ends the case as unsupported. */
  async call<Name extends Method>(name: Name, ...args: Arguments<Name>): Promise<Answer<Name>> {
    const { t } = this.#lab;
    const method = this.calls[name] as (...given: unknown[]) => Promise<Answer<Name>>;
    if (typeof method !== "function") t.fail(`The store declares ${name}, and has no such method`);
    const filtered = args.some((one) => Object(one).op ?? Object(one).filter?.op);
    this.#lab.advice = filtered ? this.store.filterAdvice : undefined;
    try {
      return await method.apply(this.calls, structuredClone(args));
    } catch (error) {
      if (codeOf(error) === "untranslatable") t.unsupported((error as Error).message);
      throw error;
    }
  }

  /** For a call that must succeed. */
  must<Name extends Method>(name: Name, ...args: Arguments<Name>): Promise<Answer<Name>> {
    return this.#lab.t.resolves(
      () => this.call(name, ...args),
      `${name} takes valid arguments without an error`,
    );
  }

  /** Resolves, once the change can be read, to whether it was accepted. */
  async change<Name extends Method>(
    mayRefuse: boolean,
    name: Name,
    ...args: Arguments<Name>
  ): Promise<boolean> {
    const answer = mayRefuse
      ? await this.#lab.t.attempt(() => this.call(name, ...args))
      : await this.must(name, ...args).then(() => ({ ok: true }));
    await this.settle();
    return answer.ok;
  }

  /** Only calls the store. `accept` then adds what it acknowledged to the model. */
  async send(rows: Row[]): Promise<unknown> {
    const { embedder } = this.#lab;
    this.#lab.spend(rows.length);
    if (!this.#byText) return this.call("upsert", rows);
    const texts = rows.map((row) => {
      row.text = embedder.textFor(row.vector, "document", row.text);
      return { id: row.id, text: row.text, metadata: row.metadata };
    });
    return this.call("addTexts", texts).finally(() => this.requireEmbedder());
  }

  /** A fixture that does not declare `embeds` may have given its store an embedder of its own. */
  async requireEmbedder(): Promise<void> {
    const { t, embedder, capabilities } = this.#lab;
    if (embedder.used || t.fixture.capabilities?.embeds) return;
    const query = { text: "A question", k: 1 };
    await t.attempt(() =>
      capabilities.embeds
        ? this.call("queryText", query)
        : this.call("queryDiverse", { ...query, fetchK: 1, lambda: 1 }),
    );
    if (!embedder.used) t.unsupported(NO_EMBEDDER);
  }

  /** Returns the rows under the ids that the store knows them by. */
  accept(rows: Row[], answer: unknown): Row[] {
    const { ids, repeatedId } = this.#lab.capabilities;
    const assigned = ids === "assigned" || this.#route === "no-ids";
    const stored = assigned ? this.#underAssignedIds(rows, answer) : rows;
    this.rows.push(...stored);
    for (const { id } of stored) this.everWritten.add(id);
    if (repeatedId !== "append") {
      this.rows = [...new Map(this.rows.map((row) => [row.id, row])).values()];
    }
    return stored;
  }

  async write(rows: Row[]): Promise<Row[]> {
    const answer = await this.#lab.t.resolves(
      () => this.send(rows),
      "A write of valid rows succeeds",
    );
    await this.settle();
    return this.accept(rows, answer);
  }

  /** For rows that may be refused. */
  async tryWrite(rows: Row[]): Promise<boolean> {
    const answer = await this.#lab.t.attempt(() => this.send(rows));
    await this.settle();
    if (answer.ok && rows.length > 0) this.accept(rows, answer.value);
    return answer.ok;
  }

  /** First sees the rows present, so that lag cannot pass for a delete. Returns those removed. */
  async remove(which: string[] | Filter, mayRefuse = false): Promise<Row[]> {
    await this.expectContents("The rows are there before the delete");
    const done = await (Array.isArray(which)
      ? this.change(mayRefuse, "delete", which)
      : this.change(mayRefuse, "deleteWhere", which));
    const named = Array.isArray(which)
      ? this.rows.filter(({ id }) => which.includes(id))
      : this.matching(which);
    return this.forget(done ? named : []);
  }

  forget(gone: Row[]): Row[] {
    this.rows = this.rows.filter((row) => !gone.includes(row));
    return gone;
  }

  match(filter: Filter | undefined, { metadata }: Row): Match {
    return match(filter, metadata, this.#lab.capabilities.containsCase === "insensitive");
  }

  matching(filter: Filter | undefined): Row[] {
    return this.rows.filter((row) => this.match(filter, row) === "yes");
  }

  async ask(query: Query): Promise<Hit[]> {
    return this.#hits(
      query,
      await this.#lab.t.resolves(
        () => this.#query(query),
        "A valid query is answered without an error",
      ),
    );
  }

  /** For a query that may be refused. */
  async tryAsk(query: Query): Promise<Hit[] | undefined> {
    const answer = await this.#lab.t.attempt(() => this.#query(query));
    return answer.ok ? this.#hits(query, answer.value) : undefined;
  }

  /** A query wide enough for every row of a small store. */
  everything(filter?: Filter): Query {
    return { vector: this.#lab.vector(), k: MAX_K, ...(filter && { filter }) };
  }

  /** The hits are the matching rows, in any order. With `mayRefuse`, false if the query is refused. */
  async expectMatches(filter: Filter, promise: string, mayRefuse = false): Promise<boolean> {
    const query = this.everything(filter);
    const hits = await (mayRefuse ? this.tryAsk(query) : this.ask(query));
    if (!hits) return false;
    this.expectNoStranger(hits, filter, promise);
    this.#expectAmong(this.matching(filter), idsOf(hits), promise, filter);
    return true;
  }

  /** Every row is found, by as many queries as it takes, and nothing else: not those `gone`. */
  async expectContents(promise: string, gone: Row[] = []): Promise<void> {
    const found: string[] = [];
    const look = async (vector: number[]): Promise<Hit[]> => {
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
  async expectNearest(query: Query, promise: string): Promise<Hit[]> {
    const hits = await this.ask(query);
    this.expectNoStranger(hits, query.filter, promise);
    const { metric } = this.#lab.capabilities;
    const ranked = this.matching(query.filter)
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
  expectNoStranger(hits: Hit[], filter: Filter | undefined, promise: string): void {
    const allowed = new Map<string, number>();
    for (const row of this.rows) {
      if (this.match(filter, row) !== "no") allowed.set(row.id, (allowed.get(row.id) ?? 0) + 1);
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
    if (this.everWritten.has(stranger.id))
      expected = `no hit ${show(stranger.id)}, which was removed`;
    if (row) expected = `no further hit ${show(row.id)}`;
    if (row && this.match(filter, row) === "no") {
      expected = `no hit ${show(row.id)}: ${show(row.metadata)} does not match ${show(filter)}`;
    }
    this.#lab.t.fail(promise, { expected, actual: idsOf(hits) });
  }

  async expectMetadata(query: Query, promise: string): Promise<void> {
    const hits = await this.ask(query);
    this.#lab.demand(Math.min(1, hits.length), promise, { expected: "some hits", actual: hits });
    this.expectCarried(hits, promise);
  }

  /** Each hit has its row's metadata and text, where the store declares that hits carry them. */
  expectCarried(hits: Hit[], promise: string): void {
    const { t, capabilities } = this.#lab;
    // Fields of the store's own may come too, and `null` counts as absent.
    const usual = (metadata: object | undefined): object =>
      Object.fromEntries(
        Object.entries(metadata ?? {}).filter(
          ([key, value]) => value != null && this.fields.some(({ name }) => name === key),
        ),
      );
    for (const { id, metadata, text } of hits) {
      const row = this.rows.find((one) => one.id === id);
      const about = `${promise} (${show(id)})`;
      if (capabilities.text && row?.text !== undefined) t.equal(text, row.text, about);
      if (capabilities.metadata) t.equal(usual(metadata), usual(row?.metadata), about);
    }
  }

  /** The rows rank as they should, and carry what they should. */
  async expectHolds(promise: string): Promise<void> {
    await this.expectNearest({ vector: this.#lab.atAngle(0), k: 50 }, promise);
    const { metadata, text } = this.#lab.capabilities;
    if (metadata || text) await this.expectMetadata(this.everything(), promise);
  }

  #query(query: Query): Promise<Hit[]> {
    if (!this.#byText) return this.call("query", query);
    const { vector, ...rest } = query;
    return this.call("queryText", { text: this.#lab.embedder.textFor(vector, "query"), ...rest });
  }

  #expectAmong(due: Row[], found: string[], promise: string, filter?: Filter): void {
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

  #hits({ k, filter }: Query, answer: Hit[]): Hit[] {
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

  #underAssignedIds(rows: Row[], answer: unknown): Row[] {
    const ids: unknown[] = Array.isArray(answer) ? answer : [];
    const all = new Set([...idsOf(this.rows), ...ids.filter((id) => typeof id === "string")]);
    const fresh = ids.length === rows.length && all.size === this.rows.length + rows.length;
    this.#lab.t.ok(fresh, "A write resolves to the ids that the store assigned", {
      expected: `${rows.length} strings, each new`,
      actual: answer,
    });
    return rows.map((row, at) => ({ ...row, id: ids[at] as string }));
  }
}
