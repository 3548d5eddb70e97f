import type { keyValueStoreContract } from "@portproof/contracts";
import type { KeyValueStore } from "@portproof/core";
import { InMemoryKeyValueStore } from "@portproof/in-memory";
import type { BaseContext, Fixture } from "@portproof/kit";
import { perNamespace } from "../shared/building.js";
import type { ShapeOf } from "../shared/specimens.js";
import { type Workshop, workshop } from "../stores/workshop.js";

export type Shape = ShapeOf<typeof keyValueStoreContract>;
export type Store = Required<KeyValueStore>;
export type Alter = (sound: Store, context: BaseContext) => Partial<Store>;

export const CAPABILITIES = { list: "prefix", ttl: true, clock: "injected", strict: true } as const;

export async function collect<T>(listing: AsyncIterable<T> | Promise<Iterable<T>>): Promise<T[]> {
  const items: T[] = [];
  for await (const item of await listing) items.push(item);
  return items;
}

function shopFor(values: "json" | "bytes"): Workshop<Shape & { adapter: Store }> {
  const shop = workshop<Shape & { adapter: Store }>(
    ({ clock }) => new InMemoryKeyValueStore({ clock }),
    {
      ...CAPABILITIES,
      values,
    },
  );
  // A list can be copied, cached and sent over a wire, which a generator cannot.
  const listing =
    (alter?: Alter): Alter =>
    (sound, context) => ({
      keys: (prefix) => collect(sound.keys(prefix)),
      entries: () => collect(sound.entries()),
      ...alter?.(sound, context),
    });
  return {
    fixture: (alter) => shop.fixture(listing(alter)),
    mutant: (breaks, name, mistake, alter) => shop.mutant(breaks, name, mistake, listing(alter)),
    variant: (name, alter, settings) => shop.variant(name, listing(alter), settings),
  };
}

export const jsonStores = shopFor("json");
export const byteStores = shopFor("bytes");

/** The calls that take keys, with each key spelt as the backend has it. */
export function spelling(
  sound: Store,
  spell: (key: string) => string,
): Omit<Store, "keys" | "entries" | "clear"> {
  return {
    getMany: async (keys) => sound.getMany(keys.map(spell)),
    setMany: async (all) => sound.setMany(all.map((one) => ({ ...one, key: spell(one.key) }))),
    deleteMany: async (keys) => sound.deleteMany(keys.map(spell)),
    get: async (key) => sound.get(spell(key)),
    set: async (one) => sound.set({ ...one, key: spell(one.key) }),
    delete: async (key) => sound.delete(spell(key)),
    has: async (key) => sound.has(spell(key)),
    hasMany: async (keys) => sound.hasMany(keys.map(spell)),
  };
}

type Match = (stored: string, space: string) => boolean;

interface Spaces {
  glue?: string;
  clears?: Match;
  lists?: Match;
  /** How many of the backend's keys a scan looks at. */
  scans?: number;
}

/** One space of a backend, under keys such as `space|key`. */
function spaceOf(
  backend: Store,
  space: string,
  { glue = "|", clears, lists, scans = Infinity }: Spaces,
): Omit<Store, "entries"> {
  const own: Match = (stored) => stored.startsWith(space + glue);
  const matching = async (match = own): Promise<string[]> =>
    (await collect(backend.keys())).slice(0, scans).filter((stored) => match(stored, space));
  return {
    ...spelling(backend, (key) => space + glue + key),
    keys: async () => (await matching(lists)).map((stored) => stored.slice(space.length + 1)),
    clear: async () => backend.deleteMany(await matching(clears)),
  };
}

/** Every space on one backend. */
export function inSpaces(spaces: Spaces): Fixture<Shape> {
  const backend = new InMemoryKeyValueStore();
  const { glue = "|" } = spaces;
  return {
    capabilities: { values: "json", strict: glue !== "|" },
    create({ space, defer }) {
      defer(() => spaceOf(backend, space, { glue }).clear());
      return spaceOf(backend, space, spaces);
    },
  };
}

/** Spaces within a table, which is named after the case's namespace. */
export function inTables(spaces: Spaces): Fixture<Shape> {
  const tableOf = perNamespace(() => new InMemoryKeyValueStore());
  const open: Fixture<Shape>["create"] = (context) =>
    spaceOf(tableOf(context), context.space, spaces);
  return { capabilities: { values: "json" }, create: open, reopen: open };
}
