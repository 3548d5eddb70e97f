import { MongoDBStore } from "@langchain/mongodb";
import { fromLangChainStore } from "@portproof/bridges";
import type { KeyValueStoreFixture } from "@portproof/contracts";
import { MongoClient } from "mongodb";
import { finding } from "../../../shared/src/finding.js";
import type { Subject } from "../subject.js";

const open: KeyValueStoreFixture["create"] = ({ backend, space, defer }) => {
  const client = new MongoClient(backend);
  const collection = client.db("portproof").collection("byte_store");
  defer(() => collection.deleteMany({}).finally(() => client.close()));
  return fromLangChainStore(new MongoDBStore({ collection, namespace: space }));
};

async function holding(key: string, ending = "", value = Uint8Array.of(1)): Promise<MongoDBStore> {
  const client = new MongoClient(process.env.MONGODB_URL as string);
  const collection = client.db("portproof").collection("byte_store");
  const store = new MongoDBStore({ collection, namespace: crypto.randomUUID() + ending });
  await store.mset([[key, value]]);
  return store;
}

export const subject: Subject = {
  name: "LangChain MongoDBStore",
  from: "@langchain/mongodb",
  contract: "key-value-store",
  fixture: { backend: process.env.MONGODB_URL, create: open, reopen: open },
  findings: [
    finding(["KVS-01/bytes"], "Bytes that are not UTF-8 come back changed.", async () => {
      const store = await holding("k", "", Uint8Array.of(0xff));
      return (await store.mget(["k"]))[0]?.length === 3;
    }),
    finding(
      ["KVS-06/prefix"],
      "The prefix `a*` lists the key `ab`.",
      async () => (await (await holding("ab")).yieldKeys("a*").next()).value === "ab",
    ),
    finding(
      ["KVS-08/list-with-a-star"],
      "A namespace with `*` lists none of its keys.",
      async () => (await (await holding("k", "a*")).yieldKeys().next()).done === true,
    ),
    finding(
      ["PRB-01/key-unstorable", "PRB-08/key-odd-values"],
      "A lone surrogate in a key is taken for U+FFFD.",
      async () => (await (await holding("\ud83d")).mget(["\ufffd"]))[0] !== undefined,
    ),
  ],
};
