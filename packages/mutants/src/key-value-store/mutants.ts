import type { KeyValueEntry } from "@portproof/core";
import type { Mutant } from "@portproof/kit";
import { codedError, roundTrip } from "../shared/faults.js";
import {
  type Alter,
  byteStores,
  collect,
  inSpaces,
  inTables,
  jsonStores,
  type Shape,
  spelling,
} from "./backend.js";

const { mutant } = jsonStores;

const writing =
  (change: (entries: KeyValueEntry[]) => KeyValueEntry[]): Alter =>
  (sound) => ({
    setMany: (entries) => sound.setMany(change(entries)),
  });
const storingBytes = (change: (bytes: Uint8Array) => Uint8Array): Alter =>
  writing((all) => all.map((one) => ({ ...one, value: change(one.value as Uint8Array) })));
const answering =
  (change: (values: unknown[]) => unknown[]): Alter =>
  (sound) => ({
    getMany: async (keys) => change(await sound.getMany(keys)),
  });

const sharing = (
  breaks: string,
  name: string,
  mistake: string,
  flaw: Parameters<typeof inSpaces>[0],
): Mutant<Shape> => ({
  breaks,
  name,
  mistake,
  fixture: inSpaces(flaw),
});

export const mutants: Mutant<Shape>[] = [
  byteStores.mutant(
    "KVS-01",
    "bytes-as-utf-8",
    "keeps bytes in a text column",
    storingBytes((bytes) => Buffer.from(Buffer.from(bytes).toString())),
  ),
  byteStores.mutant(
    "KVS-01",
    "stores-whole-buffer",
    "stores the buffer behind a view",
    storingBytes(({ buffer }) => new Uint8Array(buffer)),
  ),
  mutant(
    "KVS-01",
    "falsy-is-a-miss",
    "takes a falsy value for a miss",
    answering((all) => all.map((one) => one || undefined)),
  ),
  mutant("KVS-02", "backend-order", "returns rows in the order of their keys", (sound) => ({
    getMany: (keys) => sound.getMany(keys.toSorted()),
  })),
  mutant(
    "KVS-02",
    "leaves-out-misses",
    "returns only the rows that it finds",
    answering((all) => all.filter((one) => one !== undefined)),
  ),
  mutant(
    "KVS-02",
    "null-for-a-miss",
    "passes on the backend's null",
    answering((all) => all.map((one) => one ?? null)),
  ),
  mutant("KVS-02", "plain-object", "looks keys up in a plain object", (sound) => ({
    async getMany(keys) {
      const held = Object.fromEntries(await collect(sound.entries()));
      return keys.map((key) => held[key]);
    },
  })),
  mutant(
    "KVS-03",
    "upsert-fails-on-repeat",
    "sends one upsert, which cannot change a row twice",
    (sound) => ({
      async setMany(all) {
        if (new Set(all.map(({ key }) => key)).size < all.length) throw codedError("21000");
        await sound.setMany(all);
      },
    }),
  ),
  mutant(
    "KVS-03",
    "first-entry-wins",
    "ignores a repeat within a batch",
    writing((all) => all.toReversed()),
  ),
  mutant("KVS-04", "cuts-keys", "keeps keys in a column of 255", (sound) =>
    spelling(sound, (key) => key.slice(0, 255)),
  ),
  mutant("KVS-04", "key-as-file-name", "replaces what a file name cannot hold", (sound) =>
    spelling(sound, (key) => key.replace(/\W/g, "_")),
  ),
  mutant("KVS-05", "stops-at-unknown-key", "deletes with `every`", (sound) => ({
    async deleteMany(keys) {
      const unknown = (await sound.hasMany(keys)).indexOf(false);
      await sound.deleteMany(unknown < 0 ? keys : keys.slice(0, unknown));
    },
  })),
  mutant("KVS-05", "empty-means-all", "reads no keys as no condition", (sound) => ({
    deleteMany: (keys) => (keys.length > 0 ? sound.deleteMany(keys) : sound.clear()),
  })),
  mutant("KVS-06", "lists-one-page", "reads one page of a scan", (sound) => ({
    keys: async (prefix) => (await collect(sound.keys(prefix))).slice(0, 1000),
  })),
  mutant("KVS-06", "lists-with-namespace", "does not take the namespace off", (sound) => ({
    keys: async (prefix) => (await collect(sound.keys(prefix))).map((key) => `space:${key}`),
  })),
  mutant("KVS-06", "prefix-as-pattern", "puts the prefix into LIKE unescaped", (sound) => ({
    keys: (prefix) => collect(sound.keys(prefix?.replace(/%$/, ""))),
  })),
  sharing("KVS-06", "empty-page-ends-scan", "takes a page of other spaces' keys for the end", {
    scans: 1025,
  }),
  mutant("KVS-07", "clears-one-page", "removes one page of a scan", (sound) => ({
    clear: async () => sound.deleteMany((await collect(sound.keys())).slice(0, 1000)),
  })),
  mutant("KVS-07", "drops-its-key-set", "reads its set of keys, then drops the set", (sound) => {
    const index = new Set<string>();
    const setMany = async (all: KeyValueEntry[]): Promise<void> => {
      await roundTrip();
      for (const { key } of all) index.add(key);
      await sound.setMany(all);
    };
    return {
      setMany,
      set: (one) => setMany([one]),
      async clear() {
        const keys = [...index];
        await roundTrip();
        index.clear();
        await sound.deleteMany(keys);
      },
    };
  }),
  sharing("KVS-08", "sifts-by-substring", "lists by LIKE, and keeps each key that holds its name", {
    lists: (stored, space) =>
      stored.includes(space) &&
      new RegExp(`^${space.replace("*", "\\*").replaceAll("_", ".")}\\|`).test(stored),
  }),
  sharing("KVS-08", "clears-by-name", "clears by the space's name, with no separator", {
    clears: (stored, space) => stored.startsWith(space),
  }),
  sharing("KVS-08", "clears-the-backend", "flushes the whole database", { clears: () => true }),
  sharing("KVS-08", "space-as-pattern", "puts the space into a glob unescaped", {
    lists: (stored, space) =>
      stored.startsWith(space.endsWith("*") ? space.slice(0, -1) : `${space}|`),
  }),
  mutant(
    "KVS-09",
    "milliseconds-as-seconds",
    "passes milliseconds where seconds are due",
    writing((all) => all.map((one) => ({ ...one, ttlMs: one.ttlMs && one.ttlMs * 1000 }))),
  ),
  mutant(
    "KVS-09",
    "batch-drops-times",
    "writes a batch with MSET, which has no times",
    writing((all) => all.map(({ key, value }) => ({ key, value }))),
  ),
  mutant(
    "KVS-09",
    "32-bit-timer",
    "expires by a timer, which fires at once past 24 days",
    writing((all) => all.map((one) => ((one.ttlMs ?? 0) < 2 ** 31 ? one : { ...one, ttlMs: 1 }))),
  ),
  mutant("KVS-09", "pages-by-offset", "removes expired rows as it pages by offset", (sound) => {
    const rows = new Set<string>();
    return {
      setMany: (all) => sound.setMany(all.filter(({ key }) => rows.add(key))),
      async keys() {
        const live: string[] = [];
        for (let offset = 0; offset < rows.size; offset += 100) {
          for (const key of [...rows].slice(offset, offset + 100)) {
            if (await sound.has(key)) live.push(key);
            else rows.delete(key);
          }
        }
        return live;
      },
    };
  }),
  {
    breaks: "KVS-08",
    name: "clears-its-table",
    mistake: "clears every space of the table that the fixture made for it",
    fixture: inTables({ clears: () => true }),
  },
  mutant("KVS-09", "has-ignores-expiry", "asks only whether the row exists", (sound) => {
    const rows = new Set<string>();
    return {
      setMany: (all) => sound.setMany(all.filter(({ key }) => rows.add(key))),
      has: async (key) => rows.has(key) || sound.has(key),
    };
  }),
  mutant(
    "KVS-09",
    "rewrite-keeps-time",
    "leaves the time out of an update that has none",
    (sound) => {
      const times = new Map<string, number | undefined>();
      const timed = (one: KeyValueEntry): KeyValueEntry => ({
        ...one,
        ttlMs: times.set(one.key, one.ttlMs ?? times.get(one.key)).get(one.key),
      });
      return { setMany: (all) => sound.setMany(all.map(timed)) };
    },
  ),
  mutant("KVS-10", "has-is-truthy", "takes the value's truth for its presence", (sound) => ({
    has: async (key) => Boolean(await sound.get(key)),
  })),
  mutant("KVS-11", "read-then-write", "reads the file, waits and writes it back", (sound) => ({
    async setMany(added) {
      const held = (await collect(sound.entries())).map(([key, value]) => ({ key, value }));
      await roundTrip();
      await Promise.all([sound.clear(), sound.setMany([...held, ...added])]);
    },
  })),
  mutant(
    "KVS-11",
    "looks-up-then-inserts",
    "inserts if it found no row, which another may have made since",
    (sound) => ({
      async set(one) {
        const found = await sound.has(one.key);
        await roundTrip();
        if (!found && (await sound.has(one.key))) throw codedError("23505");
        await sound.set(one);
      },
    }),
  ),
  mutant(
    "KVS-12",
    "delayed-flush",
    "acknowledges a write that it flushes with the next call",
    (sound) => {
      const buffered: KeyValueEntry[] = [];
      const flush = (): Promise<unknown> => sound.setMany(buffered.splice(0));
      return {
        setMany: async (all) => buffered.push(...structuredClone(all)),
        getMany: (keys) => flush().then(() => sound.getMany(keys)),
      };
    },
  ),
  sharing("KVS-13", "joined-by-a-colon", "joins space and key by a colon, and escapes neither", {
    glue: ":",
  }),
  mutant("KVS-13", "sends-empty-batch", "sends MGET with no keys", (sound) => ({
    getMany: (keys) => (keys.length > 0 ? sound.getMany(keys) : Promise.reject(codedError("ERR"))),
  })),
  mutant(
    "MOD-01",
    "misses-cached",
    "remembers a miss, and is told of single writes alone",
    (sound) => {
      const misses = new Set<string>();
      return {
        async get(key) {
          const value = misses.has(key) ? undefined : await sound.get(key);
          if (value === undefined) misses.add(key);
          return value;
        },
        set: (one) => sound.set(one).then(() => misses.delete(one.key)),
      };
    },
  ),
  mutant(
    "LIN-01",
    "write-behind",
    "acknowledges a write that waits behind a running one",
    (sound) => {
      let running: Promise<unknown> | undefined;
      const setMany = async (all: KeyValueEntry[]): Promise<unknown> => {
        const copy = structuredClone(all);
        if (running) return void running.then(() => sound.setMany(copy));
        running = roundTrip().then(() => sound.setMany(copy));
        await running;
        running = undefined;
        return undefined;
      };
      return { setMany, set: (one) => setMany([one]) };
    },
  ),
  byteStores.mutant(
    "PRB-06",
    "hands-out-its-bytes",
    "caches the bytes that it returns",
    (sound) => {
      const cache = new Map<string, unknown>();
      return {
        get: async (key) => cache.set(key, cache.get(key) ?? (await sound.get(key))).get(key),
        set: (one) => sound.set(one).then(() => cache.delete(one.key)),
      };
    },
  ),
];
