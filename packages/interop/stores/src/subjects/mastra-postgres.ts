import { setTimeout as sleep } from "node:timers/promises";
import { PostgresStore } from "@mastra/pg";
import { finding } from "../../../shared/src/finding.js";
import { escapesAfter, relayTo } from "../../../shared/src/outage.js";
import { dropSchema, sql } from "../../../shared/src/sql.js";
import { onServer } from "../mastra.js";
import { changesText, losesARace, mergesSurrogates, onStore, saved } from "../mastra-findings.js";
import type { Subject } from "../subject.js";

const SERVER = process.env.DATABASE_URL as string;

const { fixture, open } = onServer(
  SERVER,
  (connectionString, { namespace: schemaName, defer }) => {
    const storage = new PostgresStore({ id: "store", connectionString, schemaName });
    defer(() => storage.close());
    return storage;
  },
  dropSchema,
);

async function escapesWhenCutInATransaction(): Promise<boolean> {
  const schemaName = `cut_${crypto.randomUUID().slice(0, 8)}`;
  const { url, stop } = await relayTo(SERVER);
  const storage = new PostgresStore({ id: "store", connectionString: url, schemaName });
  await storage.init();
  const memory = await storage.getStore("memory");
  // The lock keeps the delete waiting until its connection is cut.
  const locked = sql(SERVER, `LOCK ${schemaName}.mastra_messages; SELECT pg_sleep(3)`);
  await sleep(1000);
  memory?.deleteThread({ threadId: "thread" }).catch(() => {});
  await sleep(1000);
  const escaped = await escapesAfter(stop);
  await locked;
  await dropSchema(schemaName);
  return escaped;
}

export const subject: Subject = {
  name: "Mastra, Postgres",
  from: "@mastra/pg",
  contract: "thread-store",
  fixture,
  findings: [
    losesARace(open, "metadata"),
    finding(
      ["OPS-02/delete-thread-request-lost", "OPS-02/delete-thread-reply-lost"],
      "A connection that is lost within a transaction has no error listener, and ends the process.",
      escapesWhenCutInATransaction,
    ),
    mergesSurrogates(open),
    changesText(
      open,
      "a\ud83d",
      "A lone surrogate in a title, an owner or working memory becomes U+FFFD.",
    ),
    onStore(
      open,
      ["PRB-02/metadata-unstorable", "PRB-08/metadata-odd-values"],
      "U+0000 is taken out of metadata.",
      async (store) =>
        (await saved(store, "thread", { metadata: { text: "a\0b" } }))?.metadata?.text === "ab",
    ),
  ],
};
