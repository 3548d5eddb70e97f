import type {
  RecordRef,
  RecordSearchProvider,
  SearchHit,
  SearchRecord,
  SearchRequest,
} from "@portproof/core";
import { type Evidence, show } from "@portproof/kit";
import { Recall, range } from "@portproof/probes";
import { SuiteEmbedder } from "./embedder.js";
import type { SearchCheck } from "./shape.js";
import { word } from "./words.js";

export type Play = (t: SearchCheck) => Promise<void>;
export type View = Partial<Omit<SearchRequest, "query">>;

// Enough for any demand that is made in every round to reach its most probes.
const MOST_ROUNDS = 200;

export function label({
  kind,
  name,
  title,
}: Pick<SearchRecord, "kind" | "name" | "title">): string {
  return `${kind}/${name}${title ? ` (${title})` : ""}`;
}

export function refOf({ scope, kind, name, tenant }: RecordRef): RecordRef {
  return { scope, kind, name, ...(tenant !== undefined && { tenant }) };
}

/** A title is compared only if the record has one, which is how variants of a key are told apart. */
export function hitFor(hits: SearchHit[], record: SearchRecord): SearchHit | undefined {
  const { kind, name, title } = record;
  return hits.find(
    (hit) => hit.kind === kind && hit.name === name && (!title || hit.title === title),
  );
}

/** One case's provider, with the moves and demands that rules are written in. */
export class World {
  scope = "library";
  readonly recall: Recall;
  #words = 0;

  constructor(
    readonly t: SearchCheck,
    public provider: RecordSearchProvider,
    readonly embedder: SuiteEmbedder,
  ) {
    this.recall = new Recall(t);
  }

  /** How many probes a costly store should yield, so that it need not be built again. */
  get probes(): number {
    return this.t.capabilities.recall === "exact" ? 3 : 50;
  }

  /** Words that nothing else in this case holds. */
  words(count = 3): string {
    return range(count)
      .map(() => word(this.#words++))
      .join(" ");
  }

  record(name: string, fields: Partial<SearchRecord> = {}): SearchRecord {
    return { scope: this.scope, kind: "note", name, ...fields, text: fields.text ?? this.words() };
  }

  /** A new word whose texts have a vector at this cosine to the anchor's. Its own, by default. */
  wordAt(cosine = 1, anchor?: string, length = 1): string {
    const one = this.words(1);
    this.embedder.script(one, anchor ?? one, { cosine, length });
    return one;
  }

  records(
    prefix: string,
    count: number,
    fields?: (at: number) => Partial<SearchRecord>,
  ): SearchRecord[] {
    return range(count).map((at) => this.record(`${prefix}-${at}`, fields?.(at)));
  }

  /** Sends copies, so that a provider that modifies its argument breaks only the rule about that. */
  send(records: SearchRecord[]): Promise<unknown> {
    return this.provider.index(records.map((record) => ({ ...record })));
  }

  async index(...records: SearchRecord[]): Promise<void> {
    await this.send(records);
    await this.settle();
  }

  async delete(...refs: RecordRef[]): Promise<void> {
    await this.provider.delete(refs.map(refOf));
    await this.settle();
  }

  settle(): Promise<void> {
    return this.t.settle(this.provider);
  }

  async search(query: string, view: View = {}): Promise<SearchHit[]> {
    const hits = await this.provider.search({ scope: this.scope, query, k: 10, ...view });
    if (Array.isArray(hits)) return hits;
    return this.t.fail("search resolves to a list of hits", { expected: "an array", actual: hits });
  }

  /** Searches for a record's own words, as its own tenant unless `view` says otherwise. */
  searchFor({ text, scope, tenant }: SearchRecord, view: View = {}): Promise<SearchHit[]> {
    return this.search(text, { scope, ...(tenant && { tenant }), ...view });
  }

  /** A hit's score for its words, where `LEXICAL_SCORES` is met. NaN if there is none. */
  wordScore(hits: SearchHit[], record: SearchRecord): number {
    const field = this.t.capabilities.rawScores ? "lexicalScore" : "score";
    return hitFor(hits, record)?.[field] ?? Number.NaN;
  }

  /** A demand of presence or order, which an approximate provider may miss now and then. */
  likely(condition: unknown, promise: string, evidence: Evidence): void {
    this.recall.demand(condition ? 1 : 0, 1, promise, evidence);
  }

  expectFirst(hits: SearchHit[], record: SearchRecord, promise: string): void {
    const evidence = { expected: `${label(record)} first`, actual: hits.map(label) };
    this.likely(hitFor(hits.slice(0, 1), record), promise, evidence);
  }

  expectAmong(hits: SearchHit[], record: SearchRecord, promise: string): void {
    const evidence = { expected: `${label(record)} among the hits`, actual: hits.map(label) };
    this.likely(hitFor(hits, record), promise, evidence);
  }

  /** Present, and chosen by the lexical plane wherever the provider says which plane chose it. */
  expectMatch(hits: SearchHit[], record: SearchRecord, query: string, promise: string): void {
    const hit = hitFor(hits, record);
    const ranked = this.t.capabilities.lexical && this.t.capabilities.rawScores;
    this.likely(hit && (!ranked || hit.rankLexical != null), promise, {
      expected: `${label(record)}${ranked ? ", with a rankLexical," : ""} for ${show(query)}`,
      actual: hit ?? hits.map(label),
    });
  }

  /** First by its vector, wherever the provider says which plane chose it. */
  expectNearest(hits: SearchHit[], record: SearchRecord, promise: string): void {
    if (!this.t.capabilities.dense || !this.t.capabilities.rawScores) return;
    const hit = hitFor(hits, record);
    this.likely(hit?.rankDense === 1, promise, { expected: "rankDense: 1", actual: hit });
  }

  expectCount(hits: SearchHit[], due: number, promise: string): void {
    const evidence = { expected: `${due} hits`, actual: hits.length };
    this.recall.demand(hits.length, due, promise, evidence);
  }

  expectAbsent(hits: SearchHit[], record: SearchRecord, promise: string): void {
    const evidence = { expected: `no ${label(record)}`, actual: hits.map(label) };
    this.t.ok(!hitFor(hits, record), promise, evidence);
  }

  /** No hit is anything but one of these records, and none comes twice. */
  expectOnly(hits: SearchHit[], visible: SearchRecord[], promise: string): void {
    const known = visible.filter((record) => hitFor(hits, record)).length;
    this.t.ok(hits.length <= known, promise, {
      expected: `nothing but ${show(visible.map(label))}, once each`,
      actual: hits.map(label),
    });
  }

  async expectFound(record: SearchRecord, promise: string, view?: View): Promise<SearchHit[]> {
    const hits = await this.searchFor(record, view);
    this.expectFirst(hits, record, promise);
    return hits;
  }

  async expectHidden(record: SearchRecord, promise: string, view?: View): Promise<void> {
    this.expectAbsent(await this.searchFor(record, view), record, promise);
  }

  /** Indexes and sees the records, so that a later absence cannot be mere lag. */
  async establish(...records: SearchRecord[]): Promise<void> {
    await this.index(...records);
    for (const record of records) await this.expectFound(record, "An indexed record is found");
  }
}

/** A case played once for an exact provider, and round after round, in new scopes, for an approximate one. */
export function scenario(play: (w: World, t: SearchCheck) => Promise<void>): Play {
  return async (t) => {
    const embedder = new SuiteEmbedder(t.capabilities.dims);
    const w = new World(t, await t.create({ embedder }), embedder);
    await play(w, t);
    for (let round = 2; round <= MOST_ROUNDS && w.recall.needsMoreProbes; round++) {
      w.scope = `library-${round}`;
      await play(w, t);
    }
    w.recall.judge();
  };
}
