import { RedisStore } from "@mastra/redis";
import type { ThreadStore } from "@portproof/core";
import { memoryOf } from "../mastra.js";
import {
  losesARace,
  mergesSurrogates,
  onStore,
  type Place,
  saved,
  say,
} from "../mastra-findings.js";
import type { Subject } from "../subject.js";

const databases = new Map<string, number>();

/** It has no key prefix, so each namespace takes one of the server's empty databases. */
async function open({ namespace, defer }: Place): Promise<ThreadStore> {
  const storage = new RedisStore({
    id: "store",
    connectionString: process.env.REDIS_URL as string,
  });
  await storage.init();
  defer(() => storage.close());
  const client = storage.getClient();
  for (let database = 15; !databases.has(namespace); database--) {
    await client.select(database);
    if ([...databases.values()].includes(database) || (await client.dbSize()) > 0) continue;
    databases.set(namespace, database);
    defer(() => client.flushDb().finally(() => databases.delete(namespace)));
  }
  await client.select(databases.get(namespace) as number);
  return memoryOf(storage);
}

export const subject: Subject = {
  name: "Mastra, Redis",
  from: "@mastra/redis",
  contract: "thread-store",
  fixture: { create: open, reopen: open },
  findings: [
    losesARace(open, "metadata"),
    losesARace(open, "message"),
    mergesSurrogates(open),
    onStore(
      open,
      [
        "THR-13/delete-by-pattern",
        "PRB-01/message-thread-id-wildcards",
        "PRB-01/message-thread-id-punctuation",
      ],
      "Deleting the thread `a*` removes the messages of `ax`.",
      async (store) => {
        for (const id of ["ax", "a*"]) await saved(store, id).then(() => say(store, id));
        await store.deleteThread({ threadId: "a*" });
        return (await store.listMessages({ threadId: "ax" })).messages.length === 0;
      },
    ),
  ],
};
