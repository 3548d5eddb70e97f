import { InMemoryStore } from "@langchain/core/stores";
import { fromLangChainStore } from "@portproof/bridges";
import { finding } from "../../../shared/src/finding.js";
import type { Subject } from "../subject.js";

export const subject: Subject = {
  name: "LangChain InMemoryStore",
  from: "@langchain/core",
  contract: "key-value-store",
  fixture: { create: () => fromLangChainStore(new InMemoryStore()) },
  findings: [
    finding(
      ["KVS-02/object-keys"],
      "The unset key `constructor` gives a function.",
      async () => typeof (await new InMemoryStore().mget(["constructor"]))[0] === "function",
    ),
    finding(
      ["KVS-04/odd-keys", "PRB-01/key-lookalikes"],
      "The key `__proto__` is not listed.",
      async () => {
        const store = new InMemoryStore();
        await store.mset([["__proto__", Uint8Array.of(1)]]);
        return (await store.yieldKeys().next()).done === true;
      },
    ),
  ],
};
