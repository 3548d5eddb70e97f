import { MongoDBStore } from "@mastra/mongodb";
import type { ThreadStore } from "@portproof/core";
import { MongoClient } from "mongodb";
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

const url = process.env.MONGODB_URL as string;

function open({ namespace: dbName, defer }: Place): Promise<ThreadStore> {
  const storage = new MongoDBStore({ id: "store", uri: url, dbName });
  defer(async () => {
    await storage.close();
    const client = new MongoClient(url);
    await client
      .db(dbName)
      .dropDatabase()
      .finally(() => client.close());
  });
  return memoryOf(storage);
}

export const subject: Subject = {
  name: "Mastra, MongoDB",
  from: "@mastra/mongodb",
  contract: "thread-store",
  needs: "MONGODB_URL",
  node: 22,
  fixture: { create: open, reopen: open, timeoutMs: 60_000 },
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
      "A lone surrogate in metadata becomes U+FFFD.",
      async (store) =>
        (await saved(store, "thread", { metadata: { text: "\ud83d" } }))?.metadata?.text ===
        "\ufffd",
    ),
  ],
};
