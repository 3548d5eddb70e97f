import type { PlaneQuery, SearchCandidate, SearchPlanes } from "@portproof/core";
import type { Database } from "better-sqlite3";
import { prepareAll, type Statements } from "../database/statements.js";
import { toBlob } from "../database/vectors.js";
import { splitAtCut } from "./cache/cut.js";
import { type Cached, ScopeCache } from "./cache/scope-cache.js";

const LISTED = "json_each(?) listed CROSS JOIN search_records r ON r.id = listed.value";

const SQL = {
  shadowed: `SELECT base.id FROM search_records own CROSS JOIN search_records base USING (kind, name)
    WHERE own.tenant = ? AND base.tenant = ''`,
  byCosine: `SELECT r.kind, r.name, r.title, 1 - vec_distance_cosine(v.embedding, ?) AS measure
    FROM ${LISTED} CROSS JOIN search_vectors v ON v.rowid = r.id
    ORDER BY measure DESC, r.kind, r.name LIMIT ?`,
  byKey: `SELECT r.id, r.kind, r.name, r.title FROM ${LISTED} ORDER BY r.kind, r.name LIMIT ?`,
};

type KeyRow = Omit<SearchCandidate, "measure"> & { id: number };

const idsOf = ({ slots }: Cached, chosen: number[]): string =>
  JSON.stringify(chosen.map((slot) => slots.ids[slot]));

/** Searches one scope's file: the cache narrows each plane down, and the file ranks what is left. */
export class ScopeReader {
  readonly #sql: Statements<typeof SQL>;
  readonly #cache: ScopeCache;
  readonly candidates: (query: PlaneQuery) => SearchPlanes;

  constructor(db: Database, dims: number) {
    this.#sql = prepareAll(db, SQL);
    this.#cache = new ScopeCache(db, dims);
    this.candidates = db.transaction((query: PlaneQuery) => this.#planes(query));
  }

  #planes({ kind, tenant, tokens, vector, limit }: PlaneQuery): SearchPlanes {
    const cached = this.#cache.current();
    const shadowed = tenant ? (this.#sql.shadowed.pluck().all(tenant) as number[]) : [];
    const view = cached.slots.view(kind, tenant, shadowed);
    return {
      dense: vector ? this.#nearest(cached, vector, view.visible, limit) : [],
      lexical: this.#bestScored(cached, cached.words.scores(tokens, view), limit),
    };
  }

  #nearest(
    cached: Cached,
    vector: Float32Array,
    visible: Uint8Array,
    limit: number,
  ): SearchCandidate[] {
    const ids = idsOf(cached, cached.vectors.shortlist(vector, visible, limit));
    return this.#sql.byCosine.all(toBlob(vector), ids, limit) as SearchCandidate[];
  }

  #bestScored(cached: Cached, scores: Float64Array, limit: number): SearchCandidate[] {
    const { above, tied } = splitAtCut(scores, limit);
    const byKey = (chosen: number[], most: number): KeyRow[] =>
      this.#sql.byKey.all(idsOf(cached, chosen), most) as KeyRow[];
    // The sort is stable, so equal scores stay in key order.
    return [...byKey(above, limit), ...byKey(tied, limit - above.length)]
      .map(({ id, ...row }) => ({ ...row, measure: scores[cached.slots.slotOf(id)] as number }))
      .sort((a, b) => b.measure - a.measure);
  }
}
