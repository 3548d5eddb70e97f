import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { HashEmbedder } from "@portproof/core";
import { SqliteMessageLog, SqliteSearchProvider, SqliteSource } from "@portproof/sqlite";
import { expect, onTestFinished, test } from "vitest";
import { expectReleasedSource, releasedPath } from "../../runtime/test/support/released-source.js";

function unpacked(fixture, name) {
  const folder = mkdtempSync(join(tmpdir(), "portproof-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), gunzipSync(readFileSync(releasedPath(fixture))));
  return join(folder, name);
}

test("a Source of the first release is whole, also once a store shares its file", async () => {
  const path = unpacked("documents.db.gz", "documents.db");
  const [log, source] = [new SqliteMessageLog({ path }), new SqliteSource({ path })];
  await log.append("chat", [{ role: "user", content: "hello" }]);
  await log.purge();
  await expectReleasedSource(source);
  expect(await log.read("chat")).toHaveLength(1);
  await Promise.all([log.close(), source.close()]);
});

test("a search index of the first release is whole, and takes writes", async () => {
  const name = `${createHash("sha256").update("s").digest("hex")}.sqlite`;
  const directory = dirname(unpacked("search.sqlite.gz", name));
  const search = new SqliteSearchProvider({ directory, embedder: new HashEmbedder({ dims: 16 }) });
  const find = (query) => search.search({ scope: "s", query, k: 9 });
  const best = { rankDense: 1, rankLexical: 1, similarity: expect.closeTo(1) };
  expect(await find("a note on the otter")).toMatchObject([{ title: "OTTER", ...best }, {}, {}]);

  await search.delete([{ scope: "s", kind: "Note", name: "otter" }]);
  await search.index([{ scope: "s", kind: "Note", name: "seal", text: "a seal" }]);
  expect(await find("a seal")).toMatchObject([{ name: "seal", ...best }, {}, {}]);
  await search.close();
});
