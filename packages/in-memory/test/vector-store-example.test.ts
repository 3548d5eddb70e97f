import { describeVectorStoreContract } from "@portproof/contracts/suites";
import { InMemoryVectorStore } from "@portproof/in-memory";
import { expect, test } from "vitest";

describeVectorStoreContract("InMemoryVectorStore", {
  create: ({ dims }) => new InMemoryVectorStore({ dims }),
  capabilities: { filters: ["eq", "gt", "and"], valueTypes: ["string", "number"], metadata: true },
});

test("the example in the docs", async () => {
  const store = new InMemoryVectorStore({ dims: 2 });
  await store.upsert([{ id: "a", vector: [3, 0], metadata: { tenant: "acme" } }]);
  const filter = { op: "eq", key: "tenant", value: "acme" } as const;
  const hits = await store.query({ vector: [1, 0], k: 5, filter });
  expect(hits).toEqual([{ id: "a", score: 1, metadata: { tenant: "acme" } }]);
});
