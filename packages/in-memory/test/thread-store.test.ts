import { describeThreadStoreContract } from "@portproof/contracts/suites";
import { InMemoryThreadStore } from "@portproof/in-memory";
import { expect, test } from "vitest";

describeThreadStoreContract("InMemoryThreadStore", {
  create: () => new InMemoryThreadStore(),
  capabilities: { strict: true },
});

test("a batch with a message of an unknown thread is refused whole", async () => {
  const store = new InMemoryThreadStore();
  const createdAt = new Date();
  await store.saveThread({ thread: { id: "a", resourceId: "r", createdAt, updatedAt: createdAt } });
  const content = { format: 2, parts: [] };
  const messages = ["a", "b"].map((id) => ({ id, threadId: id, role: "user", createdAt, content }));
  await expect(store.saveMessages({ messages })).rejects.toMatchObject({ code: "not_found" });
  expect(await store.listMessages({ threadId: "a" })).toMatchObject({ total: 0 });
});
