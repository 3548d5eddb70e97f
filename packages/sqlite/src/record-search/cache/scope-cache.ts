import type { Database } from "better-sqlite3";
import { prepareAll, type Statements } from "../../database/statements.js";
import { Slots } from "./slots.js";
import { VectorCache } from "./vectors.js";
import { WordCache } from "./words.js";

/** Beyond this many new records, postings are read again when needed rather than extended. */
const MOST_APPENDED = 2_000;
const PAGE_ROWS = 250;

const SQL = {
  lastRemoval: "SELECT coalesce(max(number), 0) FROM search_removals",
  removedSince: "SELECT id FROM search_removals WHERE number > ?",
  // Two values for a page of rows, since making a Buffer for each row takes longer than reading it.
  recordsSince: `SELECT json_group_array(json_array(id, kind, tenant, word_count, step, error)),
      CAST(group_concat(codes, '') AS BLOB)
    FROM (SELECT * FROM search_records WHERE id > ? ORDER BY id LIMIT ${PAGE_ROWS})`,
  wordsSince: "SELECT rowid AS id, tokens FROM search_words WHERE rowid > ? ORDER BY rowid",
  // FTS5 indexes the first 32,768 bytes of a word.
  occurrences: `SELECT json_group_array(doc) FROM search_occurrences
    WHERE term = CAST(substr(CAST(? AS BLOB), 1, 32768) AS TEXT)`,
};

type RecordRow = [number, string, string, number, number, number];

export interface Cached {
  slots: Slots;
  vectors: VectorCache;
  words: WordCache;
}

/**
 * What a search reads of every record, kept in memory. Row ids only rise, a changed text gets a new
 * one, and removals are logged, so two range queries find all that any handle has changed.
 */
export class ScopeCache {
  readonly #sql: Statements<typeof SQL>;
  #cached: Cached | undefined;
  #lastRemoval = 0;

  constructor(
    db: Database,
    private readonly dims: number,
  ) {
    this.#sql = prepareAll(db, SQL);
  }

  /** Call it inside a transaction, and use the answer only there. */
  current(): Cached {
    const old = this.#cached;
    // If reading fails half-way, the next search starts afresh.
    this.#cached = undefined;
    const lastRemoval = this.#sql.lastRemoval.pluck().get() as number;
    const cached = old && this.#applyRemovals(old.slots, lastRemoval) ? old : this.#empty();
    this.#addNewRecords(cached);
    this.#lastRemoval = lastRemoval;
    this.#cached = cached;
    return cached;
  }

  #empty(): Cached {
    const slots = new Slots();
    const occurrences = (word: string): number[] =>
      JSON.parse(this.#sql.occurrences.pluck().get(word) as string);
    return {
      slots,
      vectors: new VectorCache(this.dims),
      words: new WordCache(slots, occurrences),
    };
  }

  /** False if the slots are not worth keeping: the log has moved on, or a third of them are dead. */
  #applyRemovals(slots: Slots, lastRemoval: number): boolean {
    const ids = this.#sql.removedSince.pluck().all(this.#lastRemoval) as number[];
    if (ids.length !== lastRemoval - this.#lastRemoval) return false;
    for (const id of ids) slots.remove(id);
    return slots.liveCount >= (slots.ids.length * 2) / 3;
  }

  #addNewRecords(cached: Cached): void {
    const { slots, words } = cached;
    const [known, lastId] = [slots.ids.length, slots.ids.at(-1) ?? 0];
    while (this.#addPage(cached) === PAGE_ROWS);
    const added = slots.ids.length - known;
    if (added > MOST_APPENDED) words.clear();
    if (added === 0 || words.isEmpty) return;
    words.append(this.#sql.wordsSince.all(lastId) as { id: number; tokens: string }[]);
  }

  #addPage({ slots, vectors }: Cached): number {
    const page = this.#sql.recordsSince.raw().get(slots.ids.at(-1) ?? 0);
    const [json, allCodes] = page as [string, Buffer];
    const rows: RecordRow[] = JSON.parse(json);
    let end = 0;
    for (const [id, kind, tenant, wordCount, step, error] of rows) {
      slots.add(id, kind, tenant, wordCount);
      if (step > 0) end += this.dims;
      vectors.add(step > 0 ? allCodes.subarray(end - this.dims, end) : null, { step, error });
    }
    return rows.length;
  }
}
