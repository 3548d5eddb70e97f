import type { VectorStoreCapabilities } from "@portproof/contracts";
import type { RecordSearchProvider, RoutineStore, Source, VectorStore } from "@portproof/core";
import type { AnyShape } from "@portproof/kit";

/** A slot's version, 0 for none, or what is wrong with it. */
export type Reading = number | { torn: string };

export interface Setting {
  capabilities: AnyShape;
  /** What `create` was supplied with. */
  context: AnyShape;
}

type Call = [method: string, ...args: unknown[]];

/** Numbered versions of a few keys, in which every part says which version it belongs to. */
export interface Workload<Adapter> {
  /** The capabilities that the adapter lacks for this. */
  lacks?(capabilities: AnyShape): string | undefined;
  prepare?(adapter: Adapter): Promise<unknown>;
  write(slot: number, version: number, setting: Setting): Call;
  remove(slot: number): Call;
  read(adapter: Adapter, slot: number, setting: Setting): Promise<Reading>;
}

const scope = "crash";
const keyOf = (slot: number) => ({ scope, kind: "Note", name: `slot-${slot}` });

// Many pages long, so that a write can be cut off part-way.
const bodyOf = (version: number, words = 8_000): string => `version${version} `.repeat(words);

const source: Workload<Source> = {
  lacks: (capabilities) => (capabilities.write ? undefined : "write"),
  prepare: async (store) => store.capabilities.migrations && store.migrate?.(),
  write(slot, version, { capabilities }) {
    const { kind, name } = keyOf(slot);
    const body = bodyOf(version);
    const doc = { apiVersion: "v1", kind, metadata: { name }, spec: { version, body } };
    const entries = [{ path: "body.txt", bytes: Buffer.from(body), executable: false }];
    return ["save", scope, doc, capabilities.bundles ? { entries } : {}];
  },
  remove: (slot) => ["delete", keyOf(slot)],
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
  write(slot, version) {
    const text = `slot${slot} ${`version${version} `.repeat(3)}`;
    return ["index", [{ ...keyOf(slot), title: `${version}`, text }]];
  },
  remove: (slot) => ["delete", [keyOf(slot)]],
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
  lacks(capabilities) {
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
  write(slot, version, { context }) {
    const blank = { string: `${version}`, number: 0, boolean: false };
    const fields: { name: string; type: keyof typeof blank }[] = context.fields;
    const metadata = Object.fromEntries(fields.map(({ name, type }) => [name, blank[type]]));
    return ["upsert", [{ id: idOf(slot), vector: vectorOf(version, context.dims), metadata }]];
  },
  remove: (slot) => ["delete", [idOf(slot)]],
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

const owner = { org: scope, uid: "writer" };

const routineStore: Workload<RoutineStore> = {
  write: (slot, version) => [
    "register",
    owner,
    { id: `slot-${slot}`, goal: `${version}`, schedule: "0 9 * * *", input: bodyOf(version, 500) },
  ],
  remove: (slot) => ["cancel", owner, `slot-${slot}`],
  async read(store, slot) {
    const routine = await store.get(owner, `slot-${slot}`);
    const listed = (await store.list()).items.some(({ id }) => id === `slot-${slot}`);
    if (listed !== Boolean(routine)) return { torn: "get and list disagree" };
    if (!routine) return 0;
    const version = Number(routine.goal);
    return routine.input === bodyOf(version, 500)
      ? version
      : { torn: `part of version ${version}` };
  },
};

export const workloads: Readonly<Record<string, Workload<AnyShape>>> = {
  "record-search": recordSearch,
  "routine-store": routineStore,
  source,
  "vector-store": vectorStore,
};
