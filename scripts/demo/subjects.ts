import type { RecordSearchFixture } from "@portproof/contracts";
import type { EmbeddingPort, SearchHit, SearchRequest } from "@portproof/core";
import { InMemorySearchProvider } from "@portproof/in-memory";
import { PostgresSearchProvider, recordSearchMigrations } from "@portproof/postgres";
import { postgresFixture } from "@portproof/postgres/testing";
import { SqliteSearchProvider } from "@portproof/sqlite";

const capabilities = {
  dense: true,
  lexical: true,
  embedder: true,
  rawScores: true,
  rrf: true,
  reusesVectors: true,
  keyOrderedTies: true,
  atomicBatch: true,
};

const openSqlite = (context: { tmpDir: string; embedder: EmbeddingPort }): SqliteSearchProvider =>
  new SqliteSearchProvider({ directory: context.tmpDir, embedder: context.embedder });

export const inMemory: RecordSearchFixture = {
  name: "InMemorySearchProvider",
  create: ({ embedder }) => new InMemorySearchProvider({ embedder }),
  capabilities: { ...capabilities, bm25: true },
};

export const sqlite: RecordSearchFixture<SqliteSearchProvider> = {
  name: "SqliteSearchProvider",
  create: openSqlite,
  reopen: openSqlite,
  dispose: (provider) => provider.close(),
  capabilities: { ...capabilities, bm25: true },
};

const postgres: RecordSearchFixture = {
  name: `PostgresSearchProvider${process.env.DATABASE_URL ? "" : " on PGlite"}`,
  ...postgresFixture(
    [recordSearchMigrations],
    (database, { embedder }) => new PostgresSearchProvider({ ...database, embedder }),
  ),
  capabilities,
};

export const references: object[] = [inMemory, sqlite, postgres];

/** Fetches plenty and filters afterwards, which works until other kinds match better. */
class FiltersAfterTopK extends InMemorySearchProvider {
  override async search({ kind, ...request }: SearchRequest): Promise<SearchHit[]> {
    if (kind === undefined) return super.search(request);
    const plenty = await super.search({ ...request, k: 100 });
    return plenty.filter((hit) => hit.kind === kind).slice(0, request.k);
  }
}

export const faulty: RecordSearchFixture = {
  name: "a provider that filters after the top k",
  create: ({ embedder }) => new FiltersAfterTopK({ embedder }),
  capabilities: { dense: true, lexical: true, embedder: true },
};
