import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { HashEmbedder } from "@portproof/core";
import { unitVector } from "@portproof/core/internal";
import { SqliteSearchProvider } from "@portproof/sqlite";
import Database from "better-sqlite3";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";

let directory: string;
beforeEach(() => {
  const root = mkdtempSync(join(tmpdir(), "portproof-test-"));
  directory = join(root, "search");
  return () => rmSync(root, { recursive: true });
});

const open = (options = {}) => {
  const provider = new SqliteSearchProvider({ directory, ...options });
  onTestFinished(() => provider.close());
  return provider;
};
const fileOf = (scope) =>
  join(directory, `${createHash("sha256").update(scope).digest("hex")}.sqlite`);
const record = { scope: "s", kind: "note", name: "a", text: "walrus" };
const request = { scope: "s", query: "walrus", k: 500 };

async function written() {
  const provider = open();
  await provider.index([record]);
  await provider.close();
}

test("searching or deleting in an unknown scope creates no file", async () => {
  expect(await open().search(request)).toEqual([]);
  await open().delete([record]);
  expect(existsSync(directory)).toBe(false);
});

test("only the most recently used files stay open", async () => {
  const provider = open({ maxOpenFiles: 2 });
  await provider.index(["a", "b", "c", "d"].map((scope) => ({ ...record, scope })));
  // SQLite removes a file's log when its last handle closes.
  expect(readdirSync(directory).filter((file) => file.endsWith("-wal"))).toHaveLength(2);
  expect(await provider.search({ ...request, scope: "a" })).toHaveLength(1);
});

test("only a file that starts with a bulk load gets large pages", async () => {
  const provider = open({ embedder: new HashEmbedder({ dims: 8 }) });
  const many = (scope) =>
    Array.from({ length: 1000 }, (_, at) => ({ ...record, scope, name: `${at}` }));
  await provider.index([record]);
  await provider.index([...many("s"), ...many("bulk")]);
  expect(await provider.search({ ...request, scope: "bulk" })).toHaveLength(500);
  await provider.close();
  const pageBytes = (scope) => readFileSync(fileOf(scope)).readUInt16BE(16);
  expect([pageBytes("s"), pageBytes("bulk")]).toEqual([4096, 16_384]);
});

test("another handle embeds no unchanged text", async () => {
  await written();
  const embedder = new HashEmbedder();
  const embed = vi.spyOn(embedder, "embed");
  await open({ embedder }).index([{ ...record, title: "New" }]);
  expect(embed).not.toHaveBeenCalled();
});

test("a file that was renamed, or is no database, is refused by name and left alone", async () => {
  await written();
  copyFileSync(fileOf("s"), fileOf("other"));
  writeFileSync(fileOf("junk"), "not a database, but long enough to hold a header");
  for (const scope of ["other", "junk"]) {
    await expect(open().search({ ...request, scope })).rejects.toMatchObject({
      code: "corrupt_data",
      message: expect.stringContaining(fileOf(scope)),
    });
  }
  expect(readFileSync(fileOf("junk"), "utf8")).toContain("not a database");
});

test("a file from a newer release is refused", async () => {
  await written();
  new Database(fileOf("s"))
    .exec("INSERT INTO portproof_migrations VALUES ('record-search', 99, 'x')")
    .close();
  await expect(open().index([record])).rejects.toMatchObject({ code: "schema_too_new" });
});

test("a deleted record leaves no bytes behind", async () => {
  const provider = open();
  const secret = { ...record, name: "canaryname", title: "canarytitle" };
  await provider.index([record, { ...secret, text: "canaryold" }]);
  await provider.index([{ ...secret, text: "canarynew" }]);
  const holders = () =>
    readdirSync(directory).filter((file) => readFileSync(join(directory, file)).includes("canary"));
  expect(holders()).not.toEqual([]);
  await provider.delete([secret]);
  expect(holders()).toEqual([]);
});

test("a deleted record's vector is gone from the bytes, whole and quantised", async () => {
  const provider = open();
  const texts = Array.from({ length: 20 }, (_, at) =>
    Array.from({ length: 300 }, (_, word) => `w${at}x${word}`).join(" "),
  );
  const records = texts.map((text, at) => ({ ...record, name: `n${at}`, text }));
  await provider.index(records);
  const db = new Database(fileOf("s"));
  const codes = db.prepare("SELECT codes FROM search_records WHERE name = 'n3'").pluck().get();
  db.close();
  const [vector] = await new HashEmbedder().embed([texts[3]]);
  const floats = Buffer.from(unitVector(vector).buffer);
  // In pieces, since a value may be split between pages.
  const pieces = [0, 128, 256].flatMap((at) => [
    codes.subarray(at, at + 128),
    floats.subarray(4 * at, 4 * at + 512),
  ]);
  const held = () => {
    const files = readdirSync(directory).map((file) => readFileSync(join(directory, file)));
    return pieces.filter((piece) => files.some((bytes) => bytes.includes(piece))).length;
  };
  expect(held()).toBeGreaterThanOrEqual(4);
  await provider.delete([records[3]]);
  expect(held()).toBe(0);
});

test("a plain VACUUM leaves no trace of many deletes, and the file works as before", async () => {
  const provider = open();
  const records = Array.from({ length: 300 }, (_, at) => {
    const name = `${at % 100 < 70 ? "canary" : "kept"}${at}`;
    return { ...record, name, text: `walrus ${name}` };
  });
  await provider.index(records);
  await provider.delete(records.filter(({ name }) => name.startsWith("canary")));
  const before = await provider.search(request);
  await provider.close();
  new Database(fileOf("s")).exec("VACUUM").close();
  expect(readFileSync(fileOf("s")).includes("canary")).toBe(false);
  expect(before).toHaveLength(90);
  expect(await open().search(request)).toEqual(before);
});

test("a closed provider, a missing directory and too wide a model are clear errors", async () => {
  const provider = open();
  await provider.close();
  await expect(provider.index([])).rejects.toMatchObject({ code: "closed" });
  expect(() => new SqliteSearchProvider({})).toThrow("directory: must be a path");
  expect(() => open({ embedder: new HashEmbedder({ dims: 8193 }) })).toThrow("up to 8192");
});

test("processes that start together on a new directory lose nothing", async () => {
  const source = new URL("../src/record-search/index.ts", import.meta.url).href;
  const script = `
    const { SqliteSearchProvider } = await import(${JSON.stringify(source)});
    const [directory, writer] = process.argv.slice(1);
    const provider = new SqliteSearchProvider({ directory });
    for (let at = 0; at < 30; at++) {
      await provider.index([{ scope: "s", kind: writer, name: "n" + at, text: "walrus" }]);
    }`;
  const flags = ["--import", "tsx", "--input-type=module", "-e", script, directory];
  await Promise.all(
    ["a", "b", "c"].map((writer) => promisify(execFile)(process.execPath, [...flags, writer])),
  );
  expect(await open().search(request)).toHaveLength(90);
});
