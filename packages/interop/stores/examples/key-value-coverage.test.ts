import { InMemoryStore } from "@langchain/core/stores";
import { Keyv } from "keyv";
import { fromKeyv, fromLangChainStore } from "portproof/bridges";
import { keyValueStoreContract } from "portproof/contracts";
import { test } from "vitest";
import { expectNeverCalled } from "../../adapters/examples/never-called.js";

test.each([
  ["Keyv", (spy) => fromKeyv(spy(new Keyv()))],
  ["InMemoryStore", (spy) => fromLangChainStore(spy(new InMemoryStore()))],
])("the page lists the methods of %s that are never called", (name, bridge) =>
  expectNeverCalled("key-value-stores", name, keyValueStoreContract, bridge),
);
