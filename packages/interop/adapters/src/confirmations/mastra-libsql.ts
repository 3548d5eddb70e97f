import { LibSQLVector } from "@mastra/libsql";
import { finding } from "../finding.js";

const indexName = "items";

async function hitsAfter(change: (store: LibSQLVector) => Promise<unknown>): Promise<number> {
  const store = new LibSQLVector({ id: "store", url: ":memory:" });
  await store.createIndex({ indexName, dimension: 2 });
  await store.upsert({ indexName, vectors: [[1, 0]] });
  await change(store);
  return (await store.query({ indexName, queryVector: [1, 0] })).length;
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
];
