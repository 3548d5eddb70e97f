import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { describeEmbeddingContract } from "portproof";
import { HashEmbedder } from "portproof/core";
import { migrate, PostgresSearchProvider, recordSearchMigrations } from "portproof/postgres";
import { createDisposableSchema, openTestDatabase } from "portproof/postgres/testing";
import { SqliteSearchProvider } from "portproof/sqlite";
import { expect, onTestFinished, test } from "vitest";

const embedder = new HashEmbedder();

describeEmbeddingContract("HashEmbedder", {
  create: () => new HashEmbedder({ dims: 768 }),
  capabilities: { unitLength: true, multilingual: true },
});

test("search on SQLite", async () => {
  const directory = mkdtempSync(`${tmpdir()}/portproof-example-`);
  onTestFinished(() => rmSync(directory, { recursive: true }));

  const search = new SqliteSearchProvider({ directory, embedder });
  await search.index([{ scope: "help", kind: "Page", name: "refunds", text: "Our refund policy" }]);
  const hits = await search.search({ scope: "help", query: "refund", k: 5 });
  await search.close();

  expect(hits).toMatchObject([{ name: "refunds" }]);
});

test("search on Postgres", async () => {
  const database = await openTestDatabase();
  const { pool, schema, drop } = await createDisposableSchema(database.pool);
  onTestFinished(() => drop().finally(database.close));

  await migrate({ pool, schema }, [recordSearchMigrations]);
  const search = new PostgresSearchProvider({ pool, schema, embedder });

  await search.index([
    { scope: "help", kind: "Page", name: "delivery", text: "When parcels arrive" },
    { scope: "help", kind: "Page", name: "refunds", text: "Our refund policy" },
  ]);

  const hits = await search.search({ scope: "help", query: "refund", k: 1 });
  expect(hits).toMatchObject([{ name: "refunds", rankDense: 1, rankLexical: 1 }]);
});
