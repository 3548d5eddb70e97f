import { PGVectorStore } from "@langchain/community/vectorstores/pgvector";
import { FakeEmbeddings } from "@langchain/core/utils/testing";
import { collides, finding, rejects } from "../../../shared/src/finding.js";
import { withScratchPool } from "../database.js";
import { doc } from "../documents.js";

type Count = (filter?: object) => Promise<number>;

/** A store with one row. */
function given(
  shows: (count: Count, store: PGVectorStore) => Promise<boolean>,
): () => Promise<boolean> {
  return () =>
    withScratchPool(async (pool) => {
      const store = new PGVectorStore(new FakeEmbeddings(), { pool, tableName: "rows" });
      await store.ensureTableInDatabase(2);
      await store.addVectors([[1, 0]], [doc("a", { day: "2030-01-15", price: 1e-7 })]);
      return shows(
        async (filter) =>
          (await store.similaritySearchVectorWithScore([1, 0], 5, filter as never)).length,
        store,
      );
    });
}

const UNSERVED = [
  { day: { lt: "2020-01-01" } },
  { day: { resembles: "x" } },
  { or: [{ day: "x" }] },
  { or: [] },
];

export const findings = [
  finding(
    [
      "VEC-11/range-on-text",
      "VEC-11/unknown-operator",
      "VEC-11/undeclared-operator",
      "VEC-11/empty-filter",
      "VEC-10/no-condition",
    ],
    "A delete with an empty filter, or one outside the store's types such as `lt` on a date string, deletes every row.",
    given(async (count, store) => {
      for (const filter of [...UNSERVED, {}]) {
        await store.addVectors([[1, 0]], [doc("b", { day: "2030-01-15" })]);
        await store.delete({ filter: filter as never });
        if ((await count()) > 0) return false;
      }
      return true;
    }),
  ),
  finding(
    [
      "VEC-07/range-on-text",
      "VEC-07/unknown-operator",
      "VEC-07/undeclared-operator",
      "VEC-07/empty-or",
    ],
    "A search drops a condition outside the store's types, and returns every row.",
    given(async (count) => (await Promise.all(UNSERVED.map(count))).every((hits) => hits === 1)),
  ),
  finding(
    ["VEC-05/empty-in", "VEC-05/empty-nin", "VEC-05/and-same-key", "VEC-05/generated"],
    "An empty `in` or `notIn` is a SQL syntax error. The bridge also spells two different equalities on one key as an empty `in`.",
    given(
      async (count) =>
        (await rejects(count({ day: { in: [] } }))) && rejects(count({ day: { notIn: [] } })),
    ),
  ),
  finding(
    ["VEC-11/generated"],
    "`in` and `notIn` on one key share their placeholders, and the statement fails.",
    given((_, store) => rejects(store.delete({ filter: { day: { in: ["a"], notIn: ["b"] } } }))),
  ),
  finding(
    ["VEC-05/numbers-beside-text"],
    "One row with text in a field makes a range on it throw.",
    given((count) => rejects(count({ day: { gt: 1 } }))),
  ),
  finding(
    ["VEC-05/close-numbers"],
    "Equality compares numbers as text, so 1e-7 does not find itself.",
    given(async (count) => (await count({ price: 1e-7 })) === 0),
  ),
  finding(
    ["VEC-01/id-on-document", "VEC-01/id-on-document-by-text"],
    "`Document.id` is ignored, and the row gets a new id.",
    given(async (_, store) => {
      const id = crypto.randomUUID();
      await store.addVectors([[0, 1]], [{ ...doc("b"), id }]);
      return (await store.similaritySearchVectorWithScore([0, 1], 1))[0]?.[0].id !== id;
    }),
  ),
  finding(
    ["PRB-01/string-filter-value-unstorable"],
    "A lone surrogate in a filter is sent as U+FFFD, and matches a row that holds that.",
    given(async (count, store) => {
      await store.addVectors([[0, 1]], [doc("b", { tenant: "\ufffd" })]);
      return (await count({ tenant: "\ud83d" })) === 1;
    }),
  ),
  finding(
    ["OPS-01/five-at-once"],
    "Calls of `ensureTableInDatabase` that overlap collide, and some throw.",
    () =>
      withScratchPool((pool) =>
        collides((tableName) =>
          new PGVectorStore(new FakeEmbeddings(), { pool, tableName }).ensureTableInDatabase(2),
        ),
      ),
  ),
];
