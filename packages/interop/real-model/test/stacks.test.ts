import { join } from "node:path";
import { describeMemoryContract, describeRecordSearchContract } from "@portproof/contracts/suites";
import * as postgres from "@portproof/postgres";
import { postgresFixture } from "@portproof/postgres/testing";
import { SqliteSearchProvider, SqliteSource } from "@portproof/sqlite";
import { testMemoryLayer } from "../../../runtime/test/support/memory-layer.js";
import { cached } from "../src/cached.js";
import { realModel } from "../src/model.js";

const embedder = cached(realModel);
const timeoutMs = 300_000;
const hybrid = { dense: true, lexical: true, rawScores: true, rrf: true };

const sqliteSearch = ({ tmpDir }) =>
  new SqliteSearchProvider({ directory: join(tmpDir, "index"), embedder });
const postgresSearch = (database) => new postgres.PostgresSearchProvider({ ...database, embedder });
const sqliteStack = (context) => ({
  source: new SqliteSource({ path: join(context.tmpDir, "documents.db") }),
  search: sqliteSearch(context),
  embedder,
});

describeRecordSearchContract("SQLite", {
  create: sqliteSearch,
  reopen: sqliteSearch,
  dispose: (provider) => provider.close(),
  capabilities: { ...hybrid, bm25: true },
  timeoutMs,
});

describeRecordSearchContract("pgvector", {
  ...postgresFixture([postgres.recordSearchMigrations], postgresSearch),
  capabilities: hybrid,
  timeoutMs,
});

describeMemoryContract("SQLite", {
  create: sqliteStack,
  reopen: sqliteStack,
  dispose: ({ source, search }) => Promise.all([source.close(), search.close()]),
  capabilities: { meaning: true },
  timeoutMs,
});

describeMemoryContract("pgvector", {
  ...postgresFixture([postgres.sourceMigrations, postgres.recordSearchMigrations], (database) => ({
    source: new postgres.PostgresSource(database),
    search: postgresSearch(database),
    embedder,
  })),
  capabilities: { meaning: true },
  timeoutMs,
});

testMemoryLayer(embedder);
