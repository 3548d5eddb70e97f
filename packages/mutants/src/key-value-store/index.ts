import { createHash } from "node:crypto";
import type { KeyValueEntry } from "@portproof/core";
import { InMemoryKeyValueStore } from "@portproof/in-memory";
import type { Fixture, Variant } from "@portproof/kit";
import { probeMutants } from "../shared/probe-mutants.js";
import type { Specimens } from "../shared/specimens.js";
import {
  byteStores,
  CAPABILITIES,
  collect,
  inSpaces,
  inTables,
  jsonStores,
  type Shape,
  spelling,
} from "./backend.js";
import { mutants } from "./mutants.js";

const inWholeSeconds = (one: KeyValueEntry): KeyValueEntry => ({
  ...one,
  ttlMs: one.ttlMs && Math.ceil(one.ttlMs / 1000) * 1000,
});

function refuseOdd(key: string): string {
  if (!/^[\w-]{1,100}$/.test(key)) throw new Error(`Invalid key: ${key}`);
  return key;
}

/** Only `create` makes a space, as it would a folder. Any other reads as empty, and takes no write. */
function inFolders(): Fixture<Shape> {
  const folders = new Map<string, InMemoryKeyValueStore>();
  const absent = (): Promise<never> => Promise.reject(new Error("No such folder"));
  return {
    capabilities: { values: "json" },
    create({ space, defer }) {
      const folder = new InMemoryKeyValueStore();
      folders.set(space, folder);
      defer(() => folders.delete(space));
      return folder;
    },
    reopen: ({ space }) =>
      folders.get(space) ?? Object.assign(new InMemoryKeyValueStore(), { setMany: absent }),
  };
}

const lenient = { ...CAPABILITIES, values: "json", strict: false } as const;

const variants: Variant<Shape>[] = [
  byteStores.variant("answers-with-buffers", (sound) => ({
    getMany: async (keys) =>
      (await sound.getMany(keys)).map((one) => one && Buffer.from(one as Uint8Array)),
  })),
  jsonStores.variant(
    "expires-in-whole-seconds",
    (sound) => ({
      set: (one) => sound.set(inWholeSeconds(one)),
      setMany: (all) => sound.setMany(all.map(inWholeSeconds)),
    }),
    { capabilities: { ...lenient, ttlStepMs: 1000 } },
  ),
  jsonStores.variant(
    "hashes-keys",
    (sound) => spelling(sound, (key) => createHash("sha256").update(key, "utf16le").digest("hex")),
    { capabilities: { ...lenient, list: "none" } },
  ),
  jsonStores.variant(
    "refuses-odd-keys-and-repeats-in-lists",
    (sound) => ({
      ...spelling(sound, refuseOdd),
      keys: async (prefix) => (await collect(sound.keys(prefix))).flatMap((key) => [key, key]),
    }),
    { capabilities: lenient },
  ),
  { name: "shares-a-backend", fixture: inSpaces({}) },
  { name: "spaces-in-a-table", fixture: inTables({}) },
  { name: "a-folder-for-each-space", fixture: inFolders() },
  {
    name: "real-clock",
    fixture: {
      create: () => new InMemoryKeyValueStore(),
      capabilities: { ttl: true },
      concurrency: 8,
    },
  },
];

export const specimens: Specimens<Shape> = {
  reference: { ...jsonStores.fixture(), name: "InMemoryKeyValueStore" },
  mutants: [...mutants, ...(await probeMutants("key-value-store", jsonStores.fixture()))],
  variants,
};
