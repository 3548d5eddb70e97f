import type { VectorStoreCapabilities } from "@portproof/contracts";
import type { RecordSearchProvider, Source, VectorStore, WritableSource } from "@portproof/core";
import type { AnyShape } from "@portproof/kit";

/** A slot's version, 0 for none, or what is wrong with it. */
export type Reading = number | { torn: string };

export interface Setting {
  capabilities: AnyShape;
  /** What `create` was supplied with. */
  context: AnyShape;
}

/** Numbered versions of a few keys, in which every part says which version it belongs to. */
export interface Workload<Adapter> {
  /** The capabilities that the adapter lacks for this. */
  lacks?(setting: Setting): string | undefined;
  prepare?(adapter: Adapter): Promise<unknown>;
  write(adapter: Adapter, slot: number, version: number, setting: Setting): Promise<unknown>;
  remove(adapter: Adapter, slot: number): Promise<unknown>;
  read(adapter: Adapter, slot: number, setting: Setting): Promise<Reading>;
}

const scope = "crash";
const keyOf = (slot: number) => ({ scope, kind: "Note", name: `slot-${slot}` });

// Many pages long, so that a write can be cut off part-way.
const bodyOf = (version: number): string => `version${version} `.repeat(8_000);

const source: Workload<Source> = {
  lacks: ({ capabilities }) => (capabilities.write ? undefined : "write"),
  prepare: async (store) => store.capabilities.migrations && store.migrate?.(),
  write(store, slot, version) {
    const { kind, name } = keyOf(slot);
    const body = bodyOf(version);
    const doc = { apiVersion: "v1", kind, metadata: { name }, spec: { version, body } };
    const entries = [{ path: "body.txt", bytes: Buffer.from(body), executable: false }];
    return (store as WritableSource).save(
      scope,
      doc,
      store.capabilities.bundles ? { entries } : {},
    );
  },
  remove: async (store, slot) =>
    (await store.get(keyOf(slot))) && (store as WritableSource).delete(keyOf(slot)),
  async read(store, slot) {
    const served = await store.get(keyOf(slot));
    const listed = (await store.listKeys(scope)).some(({ name }) => name === keyOf(slot).name);
    if (listed !== Boolean(served)) return { torn: "get and listKeys disagree" };
    if (!served) return 0;
    const version = Number(served.doc.spec.version);
    if (served.doc.spec.body !== bodyOf(version)) return { torn: `part of version ${version}` };
    if (!store.capabilities.bundles) return version;
    const entry = await store.readEntry?.(keyOf(slot), "body.txt");
    const whole = entry && Buffer.from(entry.bytes).toString() === bodyOf(version);
    return whole ? version : { torn: `version ${version} with another version's entry` };
  },
};

const recordSearch: Workload<RecordSearchProvider> = {
  write: (provider, slot, version) =>
    provider.index([
      {
        ...keyOf(slot),
        title: `${version}`,
        text: `slot${slot} ${`version${version} `.repeat(3)}`,
      },
    ]),
  remove: (provider, slot) => provider.delete([keyOf(slot)]),
  async read(provider, slot, { capabilities }) {
    const { name } = keyOf(slot);
    const hits = await provider.search({ scope, query: `slot${slot}`, k: 10 });
    const own = hits.filter((hit) => hit.name === name);
    if (own.length !== 1) return own.length && { torn: `${own.length} hits` };
    const version = Number(own[0]?.title);
    const [best] = await provider.search({ scope, query: `version${version}`, k: 1 });
    const { rawScores, dense, lexical } = capabilities;
    const inPlanes = !rawScores || ((!dense || best?.rankDense) && (!lexical || best?.rankLexical));
    return best?.name === name && inPlanes
      ? version
      : { torn: `version ${version}'s title without its text` };
  },
};

const idOf = (slot: number): string => `00000000-0000-4000-8000-${String(slot).padStart(12, "0")}`;

/** Of length 1, and far from the vector of any version that is written around the same time. */
function vectorOf(version: number, dims: number): number[] {
  const angle = version * 2.4;
  return Array.from({ length: dims }, (_, at) => [Math.cos(angle), Math.sin(angle)][at] ?? 0);
}

const vectorStore: Workload<VectorStore> = {
  lacks({ capabilities }) {
    const {
      metadata,
      ids,
      repeatedId,
      valueTypes,
      delete: deletes,
    } = capabilities as VectorStoreCapabilities;
    const able =
      metadata &&
      deletes &&
      ids !== "assigned" &&
      repeatedId === "replace" &&
      valueTypes.includes("string");
    return able
      ? undefined
      : 'metadata, delete, string values, its own ids and repeatedId: "replace"';
  },
  write(store, slot, version, { context }) {
    const blank = { string: `${version}`, number: 0, boolean: false };
    const fields: { name: string; type: keyof typeof blank }[] = context.fields;
    const metadata = Object.fromEntries(fields.map(({ name, type }) => [name, blank[type]]));
    return store.upsert([{ id: idOf(slot), vector: vectorOf(version, context.dims), metadata }]);
  },
  remove: async (store, slot) => store.delete?.([idOf(slot)]),
  async read(store, slot, { context }) {
    const nearest = (version: number, k: number) =>
      store.query({ vector: vectorOf(version, context.dims), k });
    const own = (await nearest(0, 10)).filter(({ id }) => id === idOf(slot));
    if (own.length !== 1) return own.length && { torn: `${own.length} rows` };
    const field = context.fields.find(({ type }: { type: string }) => type === "string");
    const version = Number(own[0]?.metadata?.[field.name]);
    const [best] = await nearest(version, 1);
    return best?.id === idOf(slot)
      ? version
      : { torn: `version ${version}'s metadata without its vector` };
  },
};

export const workloads: Readonly<Record<string, Workload<AnyShape>>> = {
  "record-search": recordSearch,
  source,
  "vector-store": vectorStore,
};

export const SLOTS = 4;

/** What step `n` of the endless script does: every seventh removes its slot's key. */
export function stepOf(n: number): { slot: number; version: number } {
  return { slot: n % SLOTS, version: n % 7 === 0 ? 0 : n };
}
