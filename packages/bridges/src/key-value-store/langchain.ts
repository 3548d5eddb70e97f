import type { KeyValueStore } from "@portproof/core";
import { traced } from "../traced.js";

export interface LangChainStoreLike {
  mget(keys: string[]): Promise<unknown[]>;
  mset(pairs: [string, unknown][]): Promise<unknown>;
  mdelete(keys: string[]): Promise<unknown>;
  yieldKeys(prefix?: string): AsyncIterable<string>;
}

/** A `BaseStore` of `@langchain/core/stores`. It is taken for a store of bytes. */
export function fromLangChainStore(store: LangChainStoreLike): KeyValueStore {
  return traced<KeyValueStore>({ values: "bytes", list: "prefix" }, (trace) => ({
    getMany: async (keys) => trace("store", store).mget(keys),
    setMany: async (all) => trace("store", store).mset(all.map(({ key, value }) => [key, value])),
    deleteMany: async (keys) => trace("store", store).mdelete(keys),
    keys: (prefix) => trace("store", store).yieldKeys(prefix),
  }));
}
