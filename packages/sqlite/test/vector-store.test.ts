import { describeVectorStoreContract } from "@portproof/contracts/suites";
import { VECTOR_LIMITS } from "@portproof/core";
import { SqliteVectorStore } from "@portproof/sqlite";
import { expect, test } from "vitest";

const open = ({ tmpDir, dims }) => new SqliteVectorStore({ path: `${tmpDir}/vectors.db`, dims });

describeVectorStoreContract("SqliteVectorStore", {
  create: open,
  reopen: open,
  dispose: (store) => store.close(),
  capabilities: {
    filters: ["eq", "ne", "gt", "gte", "lt", "lte", "in", "nin", "and", "or"],
    valueTypes: ["string", "number", "boolean"],
    metadata: true,
    delete: true,
    deleteWhere: true,
    strict: true,
  },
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
