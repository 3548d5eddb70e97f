import { once } from "node:events";
import { PgVector } from "@mastra/pg";
import { collides, finding, rejects } from "../../../shared/src/finding.js";
import { withScratchPool } from "../database.js";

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
  finding(
    ["VEC-05/short-two-keys-in-or", "VEC-11/short-spellings", "VEC-20/short-spellings"],
    "The keys of one branch of `$or` are joined by OR, so a search returns, and a delete removes, rows that match only one of them.",
    given(async (search, store) => {
      await store.upsert({
        indexName,
        ids: ["other"],
        vectors: [[0, 1]],
        metadata: [{ tenant: "b", kind: "note" }],
      });
      const filter = { $or: [{ tenant: "a", kind: "note" }, { tenant: "c" }] };
      const leaked = (await search(filter)) === "other";
      await store.deleteVectors({ indexName, filter });
      return leaked && (await search()) === "best";
    }),
  ),
  finding(
    ["VEC-20/empty-filter", "VEC-21/empty-filter"],
    "With an empty `$and`, an update rewrites every row, and `deleteFilter` removes every row.",
    given(async (search, store) => {
      await store.updateVector({ indexName, filter: { $and: [] }, update: { metadata: { n: 1 } } });
      const rewritten = (await search({ n: 1 })) === "best";
      await store.upsert({
        indexName,
        ids: ["new"],
        vectors: [[0, 1]],
        deleteFilter: { $and: [] },
      });
      return rewritten && (await search()) === "new";
    }),
  ),
  finding(
    ["PRB-01/row-id-unstorable", "PRB-01/string-filter-value-unstorable"],
    "A lone surrogate in an id or a filter is sent as U+FFFD, and so names another row.",
    given(async (search, store) => {
      await store.upsert({
        indexName,
        ids: ["\ud83d"],
        vectors: [[0, 1]],
        metadata: [{ tenant: "\ufffd" }],
      });
      return (await search({ tenant: "\ud83d" })) === "\ufffd";
    }),
  ),
  finding(
    ["OPS-01/five-at-once"],
    "When several instances call `createIndex` at once, some throw.",
    () =>
      withScratchPool((_, schemaName) =>
        collides((name) => {
          const store = new PgVector({
            id: "store",
            connectionString: process.env.DATABASE_URL as string,
            schemaName,
          });
          return store
            .createIndex({ indexName: name, dimension: 2, buildIndex: false })
            .finally(() => store.disconnect());
        }),
      ),
  ),
  finding(
    [
      ...[
        "write-request",
        "write-reply",
        "delete-request",
        "delete-reply",
        "query-reply",
        "a-query-s-metadata-reply",
      ].map((what) => `OPS-02/${what}-lost`),
      "OPS-03/many-cuts",
    ],
    "A connection that is lost during a call raises an uncaught exception, which ends the process.",
    given(async (search, store) => {
      const uncaught = once(process, "uncaughtException", { signal: AbortSignal.timeout(10_000) });
      store.pool.once("acquire", (client) =>
        setImmediate(() => Object(client).connection.stream.destroy()),
      );
      await rejects(search());
      return /terminated unexpectedly/.test((await uncaught)[0].message);
    }),
  ),
];
