import { MongoDBStore } from "@mastra/mongodb";
import { MongoClient } from "mongodb";
import { onServer } from "../mastra.js";
import { changesText, losesARace, mergesSurrogates, onStore, saved } from "../mastra-findings.js";
import type { Subject } from "../subject.js";

const url = process.env.MONGODB_URL as string;

const { fixture, open } = onServer(
  url,
  (uri, { namespace: dbName, defer }) => {
    const storage = new MongoDBStore({ id: "store", uri, dbName });
    defer(() => storage.close());
    return storage;
  },
  (dbName) => {
    const client = new MongoClient(url);
    return client
      .db(dbName)
      .dropDatabase()
      .finally(() => client.close());
  },
);

export const subject: Subject = {
  name: "Mastra, MongoDB",
  from: "@mastra/mongodb",
  contract: "thread-store",
  fixture: { ...fixture, namespaces: { maxLength: 63 } },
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
