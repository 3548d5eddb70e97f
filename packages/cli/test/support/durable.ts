import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { FilesystemSource } from "@portproof/filesystem";
import {
  PostgresSearchProvider,
  PostgresSource,
  PostgresVectorStore,
  recordSearchMigrations,
  vectorStoreMigrations,
} from "@portproof/postgres";
import { postgresFixture } from "@portproof/postgres/testing";
import { SqliteSearchProvider, SqliteSource, SqliteVectorStore } from "@portproof/sqlite";

const onDisk = (name, open) => ({
  name,
  create: open,
  reopen: open,
  dispose: (one) => one.close?.(),
});
const onServer = (name, sets, open) => ({ name, ...postgresFixture(sets, open) });

export const sources = [
  onDisk("FilesystemSource", ({ tmpDir }) => new FilesystemSource({ root: tmpDir })),
  onDisk("SqliteSource", ({ tmpDir }) => new SqliteSource({ path: `${tmpDir}/documents.db` })),
  onServer("PostgresSource", [], (database) => new PostgresSource(database)),
];

export const providers = [
  onDisk(
    "SqliteSearchProvider",
    ({ tmpDir, embedder }) => new SqliteSearchProvider({ directory: tmpDir, embedder }),
  ),
  onServer(
    "PostgresSearchProvider",
    [recordSearchMigrations],
    (database, { embedder }) => new PostgresSearchProvider({ ...database, embedder }),
  ),
].map((fixture) => ({ ...fixture, capabilities: { dense: true, lexical: true, rawScores: true } }));

export const vectorStores = [
  onDisk(
    "SqliteVectorStore",
    ({ tmpDir, dims }) => new SqliteVectorStore({ path: `${tmpDir}/vectors.db`, dims }),
  ),
  onServer(
    "PostgresVectorStore",
    [vectorStoreMigrations],
    (database, { dims }) => new PostgresVectorStore({ ...database, dims }),
  ),
].map((fixture) => ({ ...fixture, capabilities: { metadata: true, delete: true } }));

/** A store of one JSON file, which `save(path, text)` writes. */
const inOneFile = (name, save) => ({
  capabilities: { metadata: true, delete: true },
  ...onDisk(name, ({ tmpDir }) => {
    const path = `${tmpDir}/rows.json`;
    const rows = new Map(existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : []);
    const changed = () => save(path, JSON.stringify([...rows]));
    return {
      upsert: async ([row]) => changed(rows.set(row.id, row)),
      delete: async ([id]) => changed(rows.delete(id)),
      query: async ({ vector: [x, y], k }) =>
        [...rows.values()]
          .map((row) => ({ ...row, score: row.vector[0] * x + row.vector[1] * y }))
          .sort((a, b) => b.score - a.score)
          .slice(0, k),
    };
  }),
});

function replaceFile(path, text) {
  writeFileSync(`${path}.new`, text);
  renameSync(`${path}.new`, path);
}

export const jsonFiles = [
  inOneFile("renames", replaceFile),
  inOneFile("writes-behind", (path, text) => void setTimeout(replaceFile, 5000, path, text)),
  inOneFile("writes-in-place", async (path, text) => {
    writeFileSync(path, text.slice(0, 10));
    await sleep(20);
    writeFileSync(path, text);
  }),
];
