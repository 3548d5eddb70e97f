import type { KeyValueStore } from "@portproof/core";
import { traced } from "../traced.js";

type KeyvEntry = { key: string; value: unknown; ttl?: number };

/** A `Keyv` instance of version 4, 5 or 6. */
export interface KeyvLike {
  get(key: string): Promise<unknown>;
  set(key: string, value: unknown, ttl?: number): Promise<unknown>;
  delete(key: string): Promise<unknown>;
  has(key: string): Promise<boolean>;
  clear(): Promise<unknown>;
  on(event: "error", listener: (error: unknown) => void): unknown;
}

interface Keyv extends KeyvLike {
  get(key: string | string[]): Promise<unknown>;
  delete(key: string | string[]): Promise<unknown>;
  setMany?(entries: KeyvEntry[]): Promise<unknown>;
  hasMany?(keys: string[]): Promise<boolean[]>;
  iterator?(): AsyncIterable<[string, unknown]>;
}

/**
 * Keyv reports most failures as an `error` event or as `false`. Here the call rejects.
 * Batches go to `get(keys)` and `delete(keys)`, which Keyv hands on to `getMany` and `deleteMany`.
 * Version 4 has no `setMany`, so its entries are set in turn.
 */
export function fromKeyv(instance: KeyvLike): KeyValueStore {
  const { setMany, hasMany, iterator } = instance as Keyv;
  let failure: { cause: unknown } | undefined;
  instance.on("error", (cause) => {
    failure = { cause };
  });
  const capabilities = { values: "json", ttl: true, list: iterator ? "all" : "none" };
  return traced<KeyValueStore>(capabilities, (trace) => {
    async function call<T>(work: (keyv: Required<Keyv>) => Promise<T>, writes = false): Promise<T> {
      const before = failure;
      const answer = await work(trace("keyv", instance) as Required<Keyv>);
      if (failure !== before) throw new Error("Keyv emitted an error", failure);
      if (writes && [answer].flat().includes(false as never))
        throw new Error("Keyv answered false");
      return answer;
    }
    const set: KeyValueStore["set"] = ({ key, value, ttlMs }) =>
      call((keyv) => keyv.set(key, value, ttlMs), true);
    const entries = (): Promise<[string, unknown][]> =>
      call(async (keyv) => {
        const pairs: [string, unknown][] = [];
        for await (const pair of keyv.iterator()) pairs.push(pair);
        return pairs;
      });
    return {
      getMany: (keys) => call((keyv) => keyv.get(keys) as Promise<unknown[]>),
      async setMany(all) {
        const given = all.map(({ ttlMs: ttl, ...rest }) => ({ ...rest, ...(ttl && { ttl }) }));
        if (setMany) return call((keyv) => keyv.setMany(given), true);
        for (const entry of all) await set(entry);
        return undefined;
      },
      deleteMany: (keys) => call((keyv) => keyv.delete(keys)),
      get: (key) => call((keyv) => keyv.get(key)),
      set,
      delete: (key) => call((keyv) => keyv.delete(key)),
      has: (key) => call((keyv) => keyv.has(key)),
      clear: () => call((keyv) => keyv.clear()),
      ...(hasMany && { hasMany: (keys) => call((keyv) => keyv.hasMany(keys)) }),
      ...(iterator && { entries, keys: async () => (await entries()).map(([key]) => key) }),
    };
  });
}
