import { count, create, removeMultiple, search, upsertMultiple } from "@orama/orama";
import { finding, rejects } from "../../../shared/src/finding.js";

const open = () => create({ schema: { vector: "vector[2]" } as const });

async function isFound(vector: number[]): Promise<boolean> {
  const db = open();
  await upsertMultiple(db, [{ id: "odd", vector }]);
  return (
    (
      await search(db, {
        mode: "vector",
        vector: { value: [1, 0], property: "vector" },
        similarity: -1,
      })
    ).count > 0
  );
}

export const findings = [
  finding(
    ["VEC-10/1025-ids"],
    "`removeMultiple` returns with the rows past the first 1,000 still there.",
    async () => {
      const db = open();
      const rows = Array.from({ length: 1025 }, (_, at) => ({ id: `row${at}`, vector: [1, 0] }));
      await upsertMultiple(db, rows);
      await removeMultiple(
        db,
        rows.map(({ id }) => id),
      );
      return count(db) === 25;
    },
  ),
  finding(
    ["VEC-09/one-batch"],
    "A batch with a new id twice is refused, and one of the two rows is stored.",
    async () => {
      const db = open();
      const write = async () =>
        upsertMultiple(
          db,
          [1, 2].map((part) => ({ id: "a", vector: [1, part] })),
        );
      return (await rejects(write())) && count(db) === 1;
    },
  ),
  finding(
    ["VEC-12/zero-vector", "VEC-12/not-finite"],
    "A zero or NaN vector is acknowledged, and no vector search returns it.",
    async () => !(await isFound([0, 0])) && !(await isFound([Number.NaN, 1])),
  ),
  finding(
    ["MOD-01/one-handle"],
    "After another row is removed, a row whose number has changed still matches its old one.",
    async () => {
      const db = create({ schema: { price: "number" } as const });
      await upsertMultiple(db, [{ id: "a", price: -10 }]);
      await upsertMultiple(db, [{ id: "b", price: -2 }]);
      await removeMultiple(db, ["a"]);
      await upsertMultiple(db, [{ id: "b", price: -10 }]);
      return (await search(db, { where: { price: { eq: -2 } } })).count === 1;
    },
  ),
];
