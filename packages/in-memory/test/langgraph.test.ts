import {
  describeCheckpointSaverContract,
  describeGraphStoreContract,
} from "@portproof/contracts/suites";
import { InMemoryCheckpointSaver, InMemoryGraphStore } from "@portproof/in-memory";
import { expect, test } from "vitest";
import { sharedFixture } from "./support/shared-fixture.js";

describeCheckpointSaverContract("InMemoryCheckpointSaver", {
  ...sharedFixture(() => new InMemoryCheckpointSaver()),
  capabilities: { taskPath: true, strict: true },
});

describeGraphStoreContract("InMemoryGraphStore", {
  ...sharedFixture(({ index }) => new InMemoryGraphStore({ index })),
  capabilities: {
    filters: ["$eq", "$ne", "$gt", "$gte", "$lt", "$lte", "$in", "$nin"],
    semantic: true,
    strict: true,
  },
});

test("a saved message comes back as a copy of its own class", async () => {
  class Message {
    parts = ["hello"];
    get [Symbol.toStringTag]() {
      return "Message";
    }
  }
  const [saver, message] = [new InMemoryCheckpointSaver(), new Message()];
  const checkpoint = { id: "1", channel_values: { messages: [message] } };
  const config = await saver.put({ configurable: { thread_id: "a" } }, checkpoint, {});
  message.parts.push("again");
  const { messages } = (await saver.getTuple(config)).checkpoint.channel_values;
  expect(messages).toStrictEqual([new Message()]);
});

test("a query is refused by a store that has no index", async () => {
  await expect(new InMemoryGraphStore().search([], { query: "tea" })).rejects.toMatchObject({
    code: "invalid_input",
    field: "query",
  });
});
