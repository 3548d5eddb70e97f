import { describeKeyValueStoreContract } from "@portproof/contracts/suites";
import { InMemoryKeyValueStore } from "@portproof/in-memory";
import { expect, test } from "vitest";

describeKeyValueStoreContract("InMemoryKeyValueStore", {
  create: ({ clock }) => new InMemoryKeyValueStore({ clock }),
  capabilities: { values: "bytes", list: "prefix", ttl: true, clock: "injected", strict: true },
});

test.each([
  [{ key: "", value: 1 }, "entries[1].key"],
  [{ key: "k", value: undefined }, "entries[1].value"],
  [{ key: "k", value: new Date() }, "entries[1].value"],
  [{ key: "k", value: new Uint8Array(2 ** 22 + 1) }, "entries[1].value"],
  [{ key: "k", value: 1, ttlMs: 0 }, "entries[1].ttlMs"],
  [{ key: "k", value: 1, ttl: 5 }, "entries[1].ttl"],
])("a batch with a bad entry is refused whole (%#)", async (bad, field) => {
  const store = new InMemoryKeyValueStore();
  const batch = store.setMany([{ key: "good", value: 1 }, bad]);
  await expect(batch).rejects.toMatchObject({ code: "invalid_input", field });
  expect(await store.has("good")).toBe(false);
});
