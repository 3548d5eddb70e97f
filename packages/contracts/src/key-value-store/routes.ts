import type { KeyValueEntry, KeyValueStore } from "@portproof/core";
import type { CaseDefinition, Need } from "@portproof/kit";
import { MANY, range } from "@portproof/probes";
import { type KeyValueCheck, type KeyValueShape, LISTING } from "./shape.js";

/** A case's `needs` see to it that the members which it calls are there. */
export type Store = Required<KeyValueStore>;

/** A text as a value that this store takes. As bytes it is valid UTF-8, which KVS-01 goes past. */
export function asValue({ capabilities }: KeyValueCheck, text: string): unknown {
  return capabilities.values === "bytes" ? new TextEncoder().encode(JSON.stringify(text)) : text;
}

/** The reverse. What is no such value is left as it is. */
export function textOf({ capabilities }: KeyValueCheck, value: unknown): unknown {
  if (capabilities.values !== "bytes" || value == null) return value;
  try {
    return JSON.parse(new TextDecoder().decode(value as Uint8Array));
  } catch {
    return { unexpected: value };
  }
}

export const entry = (t: KeyValueCheck, key: string, text = `of ${key}`): KeyValueEntry => ({
  key,
  value: asValue(t, text),
});

export const manyKeys = ({ capabilities: { maxRows = MANY } }: KeyValueCheck): string[] =>
  range(Math.min(MANY, maxRows)).map((n) => `k${n}`);

export async function collect<T>(listing: AsyncIterable<T> | Promise<Iterable<T>>): Promise<T[]> {
  const items: T[] = [];
  for await (const item of await listing) items.push(item);
  return items;
}

interface Reader {
  needs: Need<KeyValueShape>[];
  /** It tells only whether a key is there. */
  presence?: boolean;
  read(store: Store, keys: string[]): Promise<unknown[]>;
}

async function inTurn<T>(
  items: readonly T[],
  call: (item: T) => Promise<unknown>,
): Promise<unknown[]> {
  const answers: unknown[] = [];
  for (const item of items) answers.push(await call(item));
  return answers;
}

export const READERS = {
  getMany: { needs: [], read: (store, keys) => store.getMany(keys) },
  get: { needs: ["single"], read: (store, keys) => inTurn(keys, (key) => store.get(key)) },
  has: {
    needs: ["has"],
    presence: true,
    read: (store, keys) => inTurn(keys, (key) => store.has(key)),
  },
  hasMany: { needs: ["hasMany"], presence: true, read: (store, keys) => store.hasMany(keys) },
  keys: {
    needs: [LISTING],
    presence: true,
    async read(store, keys) {
      const listed = new Set(await collect(store.keys()));
      return keys.map((key) => listed.has(key));
    },
  },
  entries: {
    needs: ["entries", LISTING],
    async read(store, keys) {
      const listed = new Map(await collect(store.entries()));
      return keys.map((key) => listed.get(key));
    },
  },
} satisfies Record<string, Reader>;

export type ReaderName = keyof typeof READERS;

/** These reads, where the store has them, find each entry's value, or nothing for `undefined`. */
export async function expectHeld(
  t: KeyValueCheck,
  store: KeyValueStore,
  entries: readonly KeyValueEntry[],
  when: string,
  readers: readonly ReaderName[] = ["getMany", "get"],
): Promise<void> {
  await t.settle(store);
  for (const name of readers) {
    const { needs, presence, read }: Reader = READERS[name];
    if (!t.has(...needs)) continue;
    const promise = `${name} finds what is stored ${when}`;
    const keys = entries.map(({ key }) => key);
    const answers = await t.resolves(() => read(store as Store, [...keys]), promise);
    t.equal(Object(answers).length, keys.length, `${name} gives one answer per key ${when}`);
    for (const [at, { key, value }] of entries.entries()) {
      t.equal([key, answers[at]], [key, presence ? value !== undefined : value], promise);
    }
  }
}

export const missing = (...keys: string[]): KeyValueEntry[] =>
  keys.map((key) => ({ key, value: undefined }));

/** The calls for many keys, or those for one. */
export interface Writer {
  /** Resolves to whether the store accepted the entry. */
  offer(store: KeyValueStore, entry: KeyValueEntry): Promise<boolean>;
  set(store: KeyValueStore, entries: readonly KeyValueEntry[]): Promise<unknown>;
  delete(store: KeyValueStore, keys: readonly string[]): Promise<unknown>;
}

const copy = (one: KeyValueEntry): KeyValueEntry => ({ ...one, value: structuredClone(one.value) });

export function writers(t: KeyValueCheck): [batch: Writer, single: Writer] {
  const [written, deleted] = ["A write succeeds", "A delete succeeds"];
  return [
    {
      offer: async (store, one) => (await t.attempt(() => store.setMany([copy(one)]))).ok,
      set: (store, all) => t.resolves(() => store.setMany(all.map(copy)), written),
      delete: (store, keys) => t.resolves(() => store.deleteMany([...keys]), deleted),
    },
    {
      offer: async (store, one) => (await t.attempt(() => store.set?.(copy(one)))).ok,
      set: (store, all) => inTurn(all, (one) => t.resolves(() => store.set?.(copy(one)), written)),
      delete: (store, keys) =>
        inTurn(keys, (key) => t.resolves(() => store.delete?.(key), deleted)),
    },
  ];
}

type Conditions = Omit<CaseDefinition<KeyValueShape>, "check">;
type Body = (t: KeyValueCheck, store: Store, writer: Writer) => Promise<void>;

export function inBatches(
  body: Body,
  conditions: Conditions = {},
  route: 0 | 1 = 0,
): CaseDefinition<KeyValueShape> {
  return {
    ...conditions,
    check: async (t) => body(t, (await t.create()) as Store, writers(t)[route]),
  };
}

/** Two cases: `name` writes in batches, and `name-singly` one key at a time. */
export function byBothRoutes(
  name: string,
  body: Body,
  conditions: Conditions = {},
): Record<string, CaseDefinition<KeyValueShape>> {
  const needs = [...(conditions.needs ?? []), "single" as const];
  return {
    [name]: inBatches(body, conditions),
    [`${name}-singly`]: inBatches(body, { ...conditions, needs }, 1),
  };
}
