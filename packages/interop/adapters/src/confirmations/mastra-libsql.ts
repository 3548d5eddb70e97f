import { LibSQLVector } from "@mastra/libsql";
import { finding } from "../../../shared/src/finding.js";

const indexName = "items";

async function hitsAfter(
  change: (store: LibSQLVector) => Promise<unknown>,
  filter?: Record<string, string | number>,
): Promise<number> {
  const store = new LibSQLVector({ id: "store", url: ":memory:" });
  await store.createIndex({ indexName, dimension: 2 });
  await store.upsert({ indexName, vectors: [[1, 0]], metadata: [{ tenant: "a" }] });
  await change(store);
  return (await store.query({ indexName, queryVector: [1, 0], filter })).length;
}

export const findings = [
  finding(
    ["VEC-11/empty-filter"],
    "An empty `$and` is refused, but a delete with one nested in another deletes every row.",
    async () =>
      (await hitsAfter((store) =>
        store.deleteVectors({ indexName, filter: { $and: [{ $and: [] }] } }),
      )) === 0,
  ),
  finding(
    ["VEC-12/zero-vector"],
    "A zero vector is acknowledged, and no query returns it.",
    async () => (await hitsAfter((store) => store.upsert({ indexName, vectors: [[0, 0]] }))) === 1,
  ),
  finding(
    ["VEC-20/empty-filter"],
    "An update whose filter is an empty `$and` nested in another rewrites every row.",
    async () => {
      const filter = { $and: [{ $and: [] }] };
      return (
        (await hitsAfter(
          (store) => store.updateVector({ indexName, filter, update: { metadata: { n: 1 } } }),
          { n: 1 },
        )) === 1
      );
    },
  ),
  finding(
    ["VEC-21/each-operator", "VEC-21/unserved-filters", "VEC-21/other-store", "VEC-21/same-ids"],
    "`upsert` ignores `deleteFilter`, so the rows that it should replace stay.",
    async () =>
      (await hitsAfter((store) =>
        store.upsert({ indexName, vectors: [[1, 1]], deleteFilter: { tenant: "a" } }),
      )) === 2,
  ),
  finding(
    ["PRB-01/row-id-unstorable"],
    "An id with U+0000 comes back cut at that character.",
    async () => {
      let id: unknown;
      await hitsAfter(async (store) => {
        await store.upsert({ indexName, ids: ["c\0d"], vectors: [[0, 1]] });
        id = (await store.query({ indexName, queryVector: [0, 1] }))[0]?.id;
      });
      return id === "c";
    },
  ),
  finding(
    ["PRB-01/string-filter-value-unstorable"],
    "A lone surrogate in a filter is sent as U+FFFD, and matches a row that holds that.",
    async () =>
      (await hitsAfter(
        (store) => store.upsert({ indexName, vectors: [[1, 1]], metadata: [{ tenant: "\ufffd" }] }),
        { tenant: "\ud83d" },
      )) === 1,
  ),
  finding(
    ["VEC-29/other-metric"],
    "A `euclidean` index is accepted, and is made as a cosine one.",
    async () => {
      const store = new LibSQLVector({ id: "store", url: ":memory:" });
      await store.createIndex({ indexName, dimension: 2, metric: "euclidean" });
      return (await store.describeIndex({ indexName })).metric === "cosine";
    },
  ),
];
