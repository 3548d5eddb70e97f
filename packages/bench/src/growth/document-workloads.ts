import type {
  DocumentRef,
  RecordSearchProvider,
  SearchRecord,
  Source,
  SourceDocument,
  VectorRow,
  VectorStore,
} from "@portproof/core";
import { done, idOf, PAGE, type Port, range, textOf } from "./workload.js";

export const DIMS = 64;
const BATCH = 100;

const documentOf = (row: number, kind = "Note"): SourceDocument => ({
  apiVersion: "v1",
  kind,
  metadata: { name: idOf(row) },
  spec: { row, text: textOf(row) },
});
const refOf = (row: number): DocumentRef => ({ scope: "s", kind: "Note", name: idOf(row) });

type FullSource = Required<Omit<Source, "migrate">>;

const sourceListings: Port<FullSource>["flat"] = {
  "query a page": async (source) =>
    (await source.query("s", "Note", { ...PAGE, tenant: "acme" })).length === PAGE.limit,
  listScopes: async (source) => (await source.listScopes()).length === 1,
  listDrafts: async (source) => (await source.listDrafts("s")).length === 0,
};

const sourceScans: Port<FullSource>["flat"] = {
  list: async (source, { size }) => (await source.list("s")).length === size,
  "query by a field": async (source, { row }) =>
    (await source.query("s", "Note", { filter: { row } })).length === 1,
  count: async (source, { size }) => (await source.count("s", "Note")).total === size,
};

const sourcePoints: Port<FullSource>["flat"] = {
  get: (source, { row }) => source.get({ ...refOf(row), tenant: "acme" }),
  "list a rare kind": async (source) => (await source.list("s", { kinds: ["Rare"] })).length === 0,
  save: (source, { row }) => source.save("s", documentOf(row)),
  "read a version": async (source, { row }) =>
    source.getVersion(refOf(row), (await source.listVersions(refOf(row)))[1]?.id ?? ""),
  "write and read an entry": async (source, { row }) => {
    await source.writeEntry(refOf(row), { path: "a.txt", bytes: textOf(row) });
    return source.readEntry(refOf(row), "a.txt");
  },
  "draft and publish": async (source, { row }) => {
    await source.saveDraft("s", documentOf(row));
    return source.publish(refOf(row));
  },
  delete: (source, { row }) => source.delete(refOf(row)).then(done),
};

export const source: Port<FullSource> = {
  name: "Source",
  load: (source, row) => source.save("s", documentOf(row)),
  linear: sourceScans,
  flat: { ...sourceListings, ...sourcePoints },
};

/** People edit the files, so there can be no index, and a listing has to read the folders. */
export const sourceInFiles: Port<FullSource> = {
  ...source,
  linear: { ...sourceScans, ...sourceListings },
  flat: sourcePoints,
};

const recordOf = (row: number): SearchRecord => ({
  scope: "s",
  kind: "note",
  name: idOf(row),
  text: textOf(row),
});

export const recordSearch: Port<RecordSearchProvider> = {
  name: "RecordSearchProvider",
  batch: BATCH,
  load: (search, row) => search.index(range(row, BATCH).map(recordOf)),
  linear: {
    search: async (search, { row }) =>
      (await search.search({ scope: "s", query: textOf(row), k: 10 })).length === 10,
    "search as a tenant": async (search, { row }) =>
      (await search.search({ scope: "s", tenant: "acme", query: textOf(row), k: 10 })).length > 0,
  },
  flat: {
    index: (search, { row }) => search.index([{ ...recordOf(row), text: "new" }]).then(done),
    delete: (search, { row }) => search.delete([recordOf(row)]).then(done),
  },
};

const vectorRow = (row: number): VectorRow => ({
  id: idOf(row),
  vector: range(row * DIMS, DIMS).map((n) => Math.sin(n * n + 1)),
  metadata: { group: row % 10, row },
});

export const vectors: Port<VectorStore & Required<Pick<VectorStore, "delete" | "deleteWhere">>> = {
  name: "VectorStore",
  batch: BATCH,
  load: (store, row) => store.upsert(range(row, BATCH).map(vectorRow)),
  linear: {
    query: async (store, { row }) =>
      (await store.query({ vector: vectorRow(row).vector, k: 10 }))[0]?.id === idOf(row),
    "query under a filter": async (store, { row }) => {
      const filter = { op: "eq", key: "group", value: row % 10 } as const;
      return (await store.query({ vector: vectorRow(row).vector, k: 10, filter })).length === 10;
    },
    deleteWhere: (store, { row }) =>
      store.deleteWhere({ op: "eq", key: "row", value: row }).then(done),
  },
  flat: {
    upsert: (store, { row }) => store.upsert([vectorRow(row)]).then(done),
    delete: (store, { row }) => store.delete([idOf(row)]).then(done),
  },
};
