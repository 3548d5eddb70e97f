import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { SqliteSearchProvider, SqliteSource, SqliteVectorStore } from "@portproof/sqlite";
import Database from "better-sqlite3";
import { expect, test } from "vitest";

const docOf = (name, text) => ({
  apiVersion: "v1",
  kind: "Note",
  metadata: { name },
  spec: { text },
});
const keyOf = (name) => ({ scope: "s", kind: "Note", name });
const source = (folder) => new SqliteSource({ path: join(folder, "data.db") });
const vectors = (folder) => new SqliteVectorStore({ path: join(folder, "data.db"), dims: 2 });
const upsert = (store, id, text) => store.upsert([{ id, vector: [1, 0], metadata: { id, text } }]);

const DELETES = {
  "a search record": {
    open: (directory) => new SqliteSearchProvider({ directory }),
    put: (search, name, text) => search.index([{ ...keyOf(name), title: text, text }]),
    remove: (search, name) => search.delete([keyOf(name)]),
    purge: (search) => search.purge("s"),
  },
  "a document": {
    open: source,
    put: (store, name, text) => store.save("s", docOf(name, text)),
    remove: (store, name) => store.delete(keyOf(name)),
  },
  "a draft": {
    open: source,
    put: (store, name, text) => store.saveDraft("s", docOf(name, text)),
    remove: (store, name) => store.discardDraft(keyOf(name)),
  },
  "an entry": {
    open: source,
    put: (store, name, text) =>
      store.save("s", docOf(name, ""), { entries: [{ path: "a", bytes: Buffer.from(text) }] }),
    remove: (store, name) => store.deleteEntry(keyOf(name), "a"),
  },
  "a vector, by id": { open: vectors, put: upsert, remove: (store, id) => store.delete([id]) },
  "a vector, by filter": {
    open: vectors,
    put: upsert,
    remove: (store, value) => store.deleteWhere({ op: "eq", key: "id", value }),
  },
};

const each = (title, check) =>
  test.concurrent.for(Object.keys(DELETES))(`deleting %s ${title}`, async (name, context) => {
    await check({ ...DELETES[name], ...(await planted(DELETES[name], context)) });
  });

async function planted({ open, put }, { onTestFinished }) {
  const folder = mkdtempSync(join(tmpdir(), "portproof-test-"));
  const store = open(folder);
  onTestFinished(async () => {
    await store.close();
    rmSync(folder, { recursive: true });
  });
  await put(store, "secret", "canary");
  const files = () => readdirSync(folder).sort();
  const holders = () =>
    files().filter((file) => readFileSync(join(folder, file)).includes("canary"));
  expect(holders()).not.toEqual([]);
  function startReading() {
    const reader = new Database(join(folder, files()[0]));
    return reader.exec("BEGIN; SELECT * FROM portproof_migrations");
  }
  return { store, holders, startReading };
}

each("takes it out of the file and the log", async ({ store, holders, remove }) => {
  await remove(store, "secret");
  expect(holders()).toEqual([]);
});

each(
  "waits for a reader of this same process to end",
  async ({ store, holders, startReading, remove }) => {
    const reader = startReading();
    await Promise.all([remove(store, "secret"), setTimeout(50).then(() => reader.close())]);
    expect(holders()).toEqual([]);
  },
);

each(
  "rejects beside a reader that stays, and a second call finishes it",
  async ({ store, holders, startReading, remove }) => {
    const reader = startReading();
    await expect(remove(store, "secret")).rejects.toMatchObject({
      code: "conflict",
      message: expect.stringContaining("another connection keeps a transaction open"),
    });
    reader.close();
    await remove(store, "secret").catch((error) => expect(error.code).toBe("not_found"));
    expect(holders()).toEqual([]);
  },
);

each(
  "many times over, and purging, leaves no copy of a row that was moved",
  async ({ store, holders, remove, put, purge }) => {
    const isKept = (n) => n % 10 > 6;
    const numbers = Array.from({ length: 120 }, (_, n) => (n * 37) % 120);
    for (const n of numbers) {
      await put(store, `n${n}`, `${isKept(n) ? "kept" : "canary"}${n} `.repeat(1 + ((n * n) % 40)));
    }
    for (const n of numbers) if (!isKept(n)) await remove(store, `n${n}`);
    await remove(store, "secret");
    await (purge?.(store) ?? store.purge());
    expect(holders()).toEqual([]);
  },
);

test.for(["", " ", "\t\n", " data.db", "data.db ", "a\0b", undefined])(
  "the path %j is refused, where the driver would open another file or none",
  (path) => {
    const refusal = expect.objectContaining({ code: "invalid_input" });
    expect(() => new SqliteSource({ path })).toThrow(refusal);
    expect(() => new SqliteVectorStore({ path, dims: 2 })).toThrow(refusal);
  },
);
