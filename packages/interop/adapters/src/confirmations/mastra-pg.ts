import { PgVector } from "@mastra/pg";
import { withScratchPool } from "../database.js";
import { finding, rejects } from "../finding.js";

const indexName = "items";
type Search = (filter?: object) => Promise<string>;

/** A store with one row. */
function given(
  shows: (search: Search, store: PgVector) => Promise<boolean>,
): () => Promise<boolean> {
  return () =>
    withScratchPool(async (_, schemaName) => {
      const store = new PgVector({
        id: "store",
        connectionString: process.env.DATABASE_URL as string,
        schemaName,
      });
      await store.createIndex({ indexName, dimension: 2, buildIndex: false });
      await store.upsert({
        indexName,
        ids: ["best"],
        vectors: [[1, 0]],
        metadata: [{ price: 1e-7 }],
      });
      const search: Search = async (filter) =>
        (await store.query({ indexName, queryVector: [1, 0], filter: filter as never }))
          .map(({ id }) => id)
          .join();
      return shows(search, store).finally(() => store.disconnect());
    });
}

export const findings = [
  finding(
    ["VEC-11/empty-filter"],
    "A delete whose filter is an empty `$and` deletes every row.",
    given(
      async (search, store) =>
        !(await rejects(store.deleteVectors({ indexName, filter: { $and: [] } }))) &&
        (await search()) === "",
    ),
  ),
  finding(
    ["VEC-12/zero-vector"],
    "A zero vector ranks above an exact match.",
    given(async (search, store) => {
      await store.upsert({ indexName, ids: ["zero"], vectors: [[0, 0]] });
      return (await search()) === "zero,best";
    }),
  ),
  finding(
    ["VEC-05/close-numbers"],
    "Equality compares numbers as text, so 1e-7 does not find itself.",
    given(async (search) => (await search({ price: { $eq: 1e-7 } })) === ""),
  ),
];
