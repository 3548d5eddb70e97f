import { InMemoryStore } from "@langchain/core/stores";
import { describeKeyValueStoreContract } from "portproof";
import { fromLangChainStore } from "portproof/bridges";

const OBJECT = "It keeps its entries in a plain object.";

describeKeyValueStoreContract("InMemoryStore", {
  create: () => fromLangChainStore(new InMemoryStore()),
  knownFailures: {
    "KVS-02/object-keys": OBJECT,
    "KVS-04/odd-keys": OBJECT,
    "PRB-01/key-lookalikes": OBJECT,
  },
});
