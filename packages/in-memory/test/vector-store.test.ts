import { describeVectorStoreContract } from "@portproof/contracts/suites";
import { InMemoryVectorStore } from "@portproof/in-memory";
import { expect, test } from "vitest";

describeVectorStoreContract("InMemoryVectorStore", {
  create: ({ dims }) => new InMemoryVectorStore({ dims }),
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

test("a circular filter and a misspelt one are refused", async () => {
  const store = new InMemoryVectorStore({ dims: 2 });
  const filter = { op: "and", filters: [] };
  filter.filters.push(filter);
  await expect(store.deleteWhere(filter)).rejects.toThrow("more than 500 conditions");
  await expect(store.query({ vector: [1, 0], k: 1, where: {} })).rejects.toThrow("request.where");
});
