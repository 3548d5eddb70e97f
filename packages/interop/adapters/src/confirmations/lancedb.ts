import { connect, type Table } from "@lancedb/lancedb";
import { finding, scratchDir } from "../../../shared/src/finding.js";

const open = async (): Promise<Table> =>
  (await connect(scratchDir())).createTable("rows", [{ id: "first", vector: [1, 0] }]);
const upsert = (table: Table, ...vectors: number[][]): Promise<unknown> =>
  table
    .mergeInsert("id")
    .whenMatchedUpdateAll()
    .whenNotMatchedInsertAll()
    .execute(vectors.map((vector) => ({ id: "new", vector })));

async function hitsAfter(vector: number[]): Promise<number> {
  const table = await open();
  await upsert(table, vector);
  return (await table.vectorSearch([1, 0]).distanceType("cosine").toArray()).length;
}

export const findings = [
  finding(
    ["VEC-09/concurrent"],
    "Concurrent merge-inserts of one new id each add a row.",
    async () => {
      const table = await open();
      await Promise.allSettled([1, 2, 3, 4].map((part) => upsert(table, [1, part])));
      return (await table.countRows("id = 'new'")) > 1;
    },
  ),
  finding(["VEC-09/one-batch"], "A new id twice in one merge-insert gives two rows.", async () => {
    const table = await open();
    await upsert(table, [1, 1], [1, 2]);
    return (await table.countRows("id = 'new'")) === 2;
  }),
  finding(
    ["VEC-12/wrong-width"],
    "A vector of the wrong width is padded or cut, with no error.",
    async () => (await hitsAfter([1, 0, 1])) === 2,
  ),
  finding(
    ["VEC-12/zero-vector", "VEC-12/not-finite"],
    "A zero or NaN vector is acknowledged, and no cosine search returns it.",
    async () => (await hitsAfter([0, 0])) === 1 && (await hitsAfter([NaN, 1])) === 1,
  ),
  finding(
    ["PRB-01/row-id-unstorable", "PRB-01/string-filter-value-unstorable"],
    "A lone surrogate in a value or a filter becomes U+FFFD, and so names another row.",
    async () => {
      const table = await open();
      await table.add([{ id: "\ud83d", vector: [0, 1] }]);
      return (
        (await table.countRows("id = '\ufffd'")) === 1 &&
        (await table.countRows("id = '\udc00'")) === 1
      );
    },
  ),
];
