import { PostgresStore } from "@mastra/pg";
import type { ThreadStore } from "@portproof/core";
import { memoryOf } from "../mastra.js";
import {
  changesText,
  losesARace,
  mergesSurrogates,
  onStore,
  type Place,
  saved,
} from "../mastra-findings.js";
import type { Subject } from "../subject.js";

function open({ namespace: schemaName, defer }: Place): Promise<ThreadStore> {
  const storage = new PostgresStore({
    id: "store",
    connectionString: process.env.DATABASE_URL as string,
    schemaName,
  });
  defer(() =>
    storage.db.none(`DROP SCHEMA IF EXISTS ${schemaName} CASCADE`).finally(() => storage.close()),
  );
  return memoryOf(storage);
}

export const subject: Subject = {
  name: "Mastra, Postgres",
  from: "@mastra/pg",
  contract: "thread-store",
  needs: "DATABASE_URL",
  node: 22,
  fixture: { create: open, reopen: open },
  findings: [
    losesARace(open, "metadata"),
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
