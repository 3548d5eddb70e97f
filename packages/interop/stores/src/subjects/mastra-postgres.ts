import { PostgresStore } from "@mastra/pg";
import { dropSchema } from "../../../shared/src/sql.js";
import { onServer } from "../mastra.js";
import { changesText, losesARace, mergesSurrogates, onStore, saved } from "../mastra-findings.js";
import type { Subject } from "../subject.js";

const { fixture, open } = onServer(
  process.env.DATABASE_URL as string,
  (connectionString, { namespace: schemaName, defer }) => {
    const storage = new PostgresStore({ id: "store", connectionString, schemaName });
    defer(() => storage.close());
    return storage;
  },
  dropSchema,
);

export const subject: Subject = {
  name: "Mastra, Postgres",
  from: "@mastra/pg",
  contract: "thread-store",
  fixture,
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
