import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { gunzipSync } from "node:zlib";
import { describeVectorStoreContract } from "@portproof/contracts/suites";
import { VECTOR_LIMITS } from "@portproof/core";
import { SqliteVectorStore } from "@portproof/sqlite";
import { afterAll, expect, onTestFinished, test } from "vitest";
import {
  describeReferenceChoices,
  describeSharedCollections,
  expectReleasedRows,
} from "../../in-memory/test/support/vector-choices.js";
import { WIDE } from "../../mutants/src/vector-store/wide-store.js";

const open = ({ tmpDir, dims, embedder }) =>
  new SqliteVectorStore({ path: `${tmpDir}/vectors.db`, dims, embedder });

describeVectorStoreContract("SqliteVectorStore", {
  create: open,
  reopen: open,
  dispose: (store) => store.close(),
  capabilities: WIDE,
  timeoutMs: 60_000,
});

test("a closed store says so", async () => {
  const store = new SqliteVectorStore({ path: ":memory:", dims: 2 });
  store.close();
  await expect(store.query({ vector: [1, 0], k: 1 })).rejects.toMatchObject({ code: "closed" });
});

test("the deepest filter that the limit allows is served", async () => {
  const store = new SqliteVectorStore({ path: ":memory:", dims: 2 });
  await store.upsert([{ id: "a", vector: [1, 0], metadata: { n: 1 } }]);
  let filter = { op: "eq", key: "n", value: 1 };
  for (let nodes = 1; nodes < VECTOR_LIMITS.filterNodes; nodes++) {
    filter = { op: nodes % 2 ? "and" : "or", filters: [filter] };
  }
  expect(await store.query({ vector: [1, 0], k: 1, filter })).toMatchObject([{ id: "a" }]);
  store.close();
});

const folder = mkdtempSync(`${tmpdir()}/vectors-`);
afterAll(() => rmSync(folder, { recursive: true }));

function inOneFile(options) {
  const store = new SqliteVectorStore({
    path: `${folder}/vectors.db`,
    collection: crypto.randomUUID(),
    ...options,
  });
  onTestFinished(() => store.close());
  return store;
}

describeReferenceChoices(inOneFile);
describeSharedCollections(inOneFile);

test("a file that release 0.1.0 wrote opens whole, and takes texts", async () => {
  const packed = readFileSync(new URL("../../../fixtures/released/vectors.db.gz", import.meta.url));
  const path = `${folder}/released.db`;
  writeFileSync(path, gunzipSync(packed));
  await expectReleasedRows(inOneFile({ path, dims: 2, collection: "notes" }));
});
