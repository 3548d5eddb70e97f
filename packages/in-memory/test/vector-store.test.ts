import { describeVectorStoreContract } from "@portproof/contracts/suites";
import { InMemoryVectorStore } from "@portproof/in-memory";
import { expect, test } from "vitest";
import { WIDE } from "../../mutants/src/vector-store/wide-store.js";
import { describeReferenceChoices } from "./support/vector-choices.js";

describeVectorStoreContract("InMemoryVectorStore", {
  create: ({ dims, embedder }) => new InMemoryVectorStore({ dims, embedder }),
  capabilities: WIDE,
  timeoutMs: 60_000,
});

test("a circular filter and a misspelt one are refused", async () => {
  const store = new InMemoryVectorStore({ dims: 2 });
  const filter = { op: "and", filters: [] };
  filter.filters.push(filter);
  await expect(store.deleteWhere(filter)).rejects.toThrow("more than 500 conditions");
  await expect(store.query({ vector: [1, 0], k: 1, where: {} })).rejects.toThrow("request.where");
});

const leaf = { op: "eq", key: "n", value: 1 };

test.each([
  ["conditions", 500, (count) => ({ op: "or", filters: Array(count - 1).fill(leaf) })],
  ["listed values", 10_000, (count) => ({ op: "in", key: "n", values: Array(count).fill(1) })],
  ["bytes in a key", 1_024, (count) => ({ ...leaf, key: "k".repeat(count) })],
])("a filter may have its limit of %s, and no more", async (_, limit, filterOf) => {
  const store = new InMemoryVectorStore({ dims: 2 });
  const query = (count) => store.query({ vector: [1, 0], k: 1, filter: filterOf(count) });
  expect(await query(limit)).toEqual([]);
  await expect(query(limit + 1)).rejects.toMatchObject({
    code: "invalid_input",
    message: expect.stringContaining(`${limit}`),
  });
});

describeReferenceChoices((options) => new InMemoryVectorStore(options));
