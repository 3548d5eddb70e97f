import type { PlaneQuery, SearchCandidate } from "@portproof/core";
import { and, desc, eq, isNotNull, type SQL, sql } from "drizzle-orm";
import { toSql } from "pgvector";
import type { Transaction } from "../database/database.js";
import { MAX_INDEXED_WIDTH, type RecordsTable, recordTables } from "./schema.js";
import { termOf } from "./terms.js";

const EF_SEARCH = { least: 200, most: 1000 };

/** The queries of one search, over the rows of one embedding space that it may see. */
export class Planes {
  readonly #visible: SQL | undefined;

  constructor(
    private readonly tx: Transaction,
    private readonly table: RecordsTable,
    modelId: string,
    private readonly query: PlaneQuery,
  ) {
    this.#visible = and(
      eq(table.scope, query.scope),
      eq(table.modelId, modelId),
      query.kind === undefined ? undefined : eq(table.kind, query.kind),
      query.tenant === "" ? eq(table.tenant, "") : this.#ownOrUnshadowed(),
    );
  }

  async lexical(): Promise<SearchCandidate[]> {
    return this.query.tokens.length > 0 ? this.#best(this.#wordScore(), this.#matches()) : [];
  }

  /** Orders by similarity, not by distance, which keeps any HNSW index out of the plan. */
  async exact(): Promise<SearchCandidate[]> {
    if (!this.query.vector) return [];
    return this.#best(this.#similarity(), isNotNull(this.table.embedding));
  }

  async approximate(): Promise<SearchCandidate[]> {
    const { tx, table } = this;
    const { vector, limit } = this.query;
    if (!vector) return [];
    const efSearch = Math.min(EF_SEARCH.most, Math.max(EF_SEARCH.least, limit));
    await tx.execute(sql`SELECT set_config('hnsw.iterative_scan', 'relaxed_order', true),
      set_config('hnsw.ef_search', ${String(efSearch)}, true)`);
    const type = sql.raw(
      vector.length > MAX_INDEXED_WIDTH ? `halfvec(${vector.length})` : "vector",
    );
    const embedded = and(this.#visible, isNotNull(table.embedding));
    const columns = sql`kind, name, title, ${this.#similarity()} AS measure`;
    // The graph loses its way among many equal vectors, so the best word matches are weighed too.
    const { rows } = await tx.execute<SearchCandidate & Record<string, unknown>>(sql`
      (SELECT ${columns} FROM ${table} WHERE ${embedded}
        ORDER BY embedding::${type} <=> ${this.#vectorText()}::${type} LIMIT ${limit + 1})
      UNION
      (SELECT ${columns} FROM ${table} WHERE ${embedded} AND ${this.#matches()}
        ORDER BY ${this.#wordScore()} DESC LIMIT ${limit})
      ORDER BY measure DESC, kind, name LIMIT ${limit + 1}`);
    // The index gives up after hnsw.max_scan_tuples, and picks among ties in its own order.
    const unsure = rows.length <= limit || rows[limit]?.measure === rows[limit - 1]?.measure;
    return unsure ? this.exact() : rows.slice(0, limit);
  }

  #anyTerm(): SQL {
    return sql`${this.query.tokens.map(termOf).join(" | ")}::tsquery`;
  }

  #matches(): SQL {
    return this.query.tokens.length > 0
      ? sql`${this.table.words} @@ ${this.#anyTerm()}`
      : sql`false`;
  }

  // Normalisation 1 divides by the log of the length, so that a long text does not win by bulk.
  #wordScore(): SQL {
    return sql`ts_rank(${this.table.words}, ${this.#anyTerm()}, 1)`;
  }

  #vectorText(): string {
    return toSql(Array.from(this.query.vector ?? [])) as string;
  }

  #similarity(): SQL {
    return sql`1 - (${this.table.embedding} <=> ${this.#vectorText()}::vector)`;
  }

  #best(score: SQL, condition: SQL): Promise<SearchCandidate[]> {
    const { kind, name, title } = this.table;
    const measure = score.mapWith(Number).as("measure");
    return this.tx
      .select({ kind, name, title, measure })
      .from(this.table)
      .where(and(this.#visible, condition))
      .orderBy(desc(measure), kind, name)
      .limit(this.query.limit);
  }

  // An overlay in any space shadows, so that a half-done backfill cannot uncover a base record.
  #ownOrUnshadowed(): SQL {
    const { table } = this;
    const { scope, tenant } = this.query;
    // OFFSET 0 keeps each of these one index probe per row, however stale the statistics are.
    const unshadowed = [...recordTables.values()].map(
      (any) => sql`NOT EXISTS (SELECT FROM ${any} overlay
        WHERE overlay.scope = ${scope} AND overlay.tenant = ${tenant}
          AND overlay.kind = ${table}.kind AND overlay.name = ${table}.name OFFSET 0)`,
    );
    return sql`${table.tenant} IN ('', ${tenant}) AND (${table.tenant} <> '' OR ${and(...unshadowed)})`;
  }
}
