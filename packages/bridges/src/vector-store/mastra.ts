import type { BridgedVectorStore, VectorHit, VectorIndex, WideVectorRow } from "@portproof/core";
import { mongoFilter } from "../filters/mongo.js";
import { type FilterTranslator, untranslatable } from "../filters/translator.js";
import type { OpeningContext } from "../fixtures.js";
import { type Bridged, bridged, hasOwnMethod, type Way } from "./bridged.js";

export interface MastraVectorLike {
  upsert(params: unknown): Promise<unknown>;
  query(params: unknown): Promise<VectorHit[]>;
}

type Call<Answer = unknown> = (...args: unknown[]) => Promise<Answer>;

interface Store extends MastraVectorLike {
  createIndex: Call;
  listIndexes: Call<string[]>;
  describeIndex: Call<{ dimension: number; count: number; metric?: keyof typeof METRICS }>;
  deleteIndex: Call;
  updateVector: Call;
  deleteVector: Call;
  deleteVectors: Call;
  // Before @mastra/core 0.10.
  updateIndexById: Call;
  deleteIndexById: Call;
}

type Has = (method: keyof Store) => boolean;

const METRICS = { cosine: "cosine", euclidean: "l2", dotproduct: "dot" } as const;

/** Members that only `MastraVector` itself defines, in one version or another. */
const LANDMARKS = ["validateExistingIndex", "indexSeparator", "normalizeArgs"];

function indexMembers(
  { store, route }: Way<Store>,
  has: Has,
  indexName: string,
): Partial<BridgedVectorStore> {
  // Versions that have `normalizeArgs` take the bare name here.
  const named = "normalizeArgs" in store() ? indexName : { indexName };
  const index: VectorIndex = {
    create: async (dimension) =>
      store().createIndex({
        indexName,
        dimension,
        ...(route === "l2-index" && { metric: "euclidean" }),
      }),
    drop: async () => store().deleteIndex(named),
    exists: async () => (await store().listIndexes()).includes(indexName),
    async describe() {
      const { dimension, metric } = await store().describeIndex(named);
      return { dims: dimension, metric: metric && (METRICS[metric] ?? metric) };
    },
  };
  return {
    ...(has("describeIndex") && { count: async () => (await store().describeIndex(named)).count }),
    ...((["createIndex", "deleteIndex", "listIndexes", "describeIndex"] as const).every(has) && {
      index,
    }),
  };
}

function port(way: Way<Store>, has: Has, indexName: string): BridgedVectorStore {
  const { store, spell, route } = way;
  const batch = (rows: WideVectorRow[]): object => ({
    indexName,
    ...(route !== "no-ids" && { ids: rows.map(({ id }) => id) }),
    vectors: rows.map(({ vector }) => vector),
    metadata: rows.map(({ metadata }) => metadata),
  });
  async function deleteEach(ids: string[]): Promise<void> {
    for (const id of ids) {
      await (has("deleteIndexById")
        ? store().deleteIndexById(indexName, id)
        : store().deleteVector({ indexName, id }));
    }
  }
  const deleteAtOnce = async (ids: string[]): Promise<unknown> =>
    store().deleteVectors({ indexName, ...(route !== "no-condition" && { ids }) });
  return {
    ...indexMembers(way, has, indexName),
    sibling: (suffix, length = 0) =>
      port(way, has, indexName.padEnd(length - suffix.length, "x") + suffix),
    upsert: async (rows) => store().upsert(batch(rows)),
    query: async ({ vector, k, filter, ...options }) =>
      store().query({ indexName, queryVector: vector, topK: k, filter: spell(filter), ...options }),
    list: async ({
      filter = untranslatable("a listing with no filter, which Mastra has none of"),
      limit,
    }) => store().query({ indexName, topK: limit, filter: spell(filter) }),
    ...((has("deleteVector") || has("deleteIndexById")) && { delete: deleteEach }),
    ...(has("updateVector") && {
      update: async (id, update) => store().updateVector({ indexName, id, update }),
    }),
    ...(has("updateIndexById") && {
      update: async (id, update) => store().updateIndexById(indexName, id, update),
    }),
    // Deletes, updates and replacements by filter came in one release.
    ...(has("deleteVectors") && {
      delete: route === "one-by-one" ? deleteEach : deleteAtOnce,
      deleteWhere: async (filter) =>
        store().deleteVectors({ indexName, filter: route === "no-condition" ? {} : spell(filter) }),
    }),
    ...(has("deleteVectors") &&
      has("updateVector") && {
        updateWhere: async (filter, update) =>
          store().updateVector({ indexName, filter: spell(filter), update }),
        replaceWhere: async (filter, rows) =>
          store().upsert({ deleteFilter: spell(filter), ...batch(rows) }),
      }),
  };
}

/**
 * One index of a `MastraVector`, which must exist already. `count` is that of `describeIndex`, and
 * `replaceWhere` is `upsert` with `deleteFilter`.
 */
export function fromMastraVector<Inner extends MastraVectorLike>(
  inner: Inner,
  { indexName, filter = mongoFilter }: { indexName: string; filter?: FilterTranslator },
): Bridged<Inner> {
  const has: Has = (method) => hasOwnMethod(inner, method, LANDMARKS);
  return bridged(
    inner,
    filter,
    {
      // The operators of Mastra's `BaseFilterTranslator`, and the values that its types give them.
      filters: [
        ...["eq", "ne", "gt", "gte", "lt", "lte", "in", "nin", "and", "or"],
        ...["not", "exists", "isNull", "hasAny", "hasAll"],
      ],
      valueTypes: ["string", "number", "boolean", "null", "array", "object", "date"],
      score: "similarity",
      repeatedId: "replace",
      metadata: true,
      nestedMetadata: true,
      includeVector: true,
      // Mastra says that a store may refuse a query with no vector.
      list: false,
      routes: [
        "no-ids",
        "l2-index",
        has("deleteVectors") && "no-condition",
        has("deleteVectors") && has("deleteVector") && "one-by-one",
      ],
    },
    (way) => port(way as Way<Inner & Store>, has, indexName),
  );
}

/** Makes an index that is named after the case's namespace, and drops it when the case ends. */
export async function fromNewMastraIndex<Inner extends MastraVectorLike>(
  inner: Inner,
  { namespace, dims, defer }: Pick<OpeningContext, "namespace" | "defer"> & { dims: number },
): Promise<Bridged<Inner>> {
  // Stores differ in the separators that they allow.
  const store = fromMastraVector(inner, { indexName: namespace.replace(/[\W_]/g, "") });
  await store.index?.create(dims);
  // A case may have dropped it already.
  defer(async () => (await store.index?.exists()) && store.index?.drop());
  return store;
}
