import { LocalIndex, type MetadataFilter } from "vectra";
import { finding, scratchDir } from "../../../shared/src/finding.js";

async function search(
  rows: [string, number[]][],
  filter?: MetadataFilter,
  query = [1, 0],
): Promise<{ id: string; score: number }[]> {
  const index = new LocalIndex(`${scratchDir()}/index`);
  await index.createIndex();
  for (const [id, vector] of rows)
    await index.upsertItem({ id, vector, metadata: { price: 5, tenant: "acme" } });
  return (await index.queryItems(query, "", 5, filter)).map(({ item, score }) => ({
    id: item.id,
    score,
  }));
}

const matches = async (filter: MetadataFilter): Promise<boolean> =>
  (await search([["a", [1, 0]]], filter)).length === 1;
const lastBeside = async (odd: number[]): Promise<unknown> =>
  (
    await search([
      ["a", [1, 1]],
      ["odd", odd],
      ["best", [1, 0]],
    ])
  ).at(-1)?.id;

export const findings = [
  finding(
    ["VEC-03/rewritten"],
    "An id upserted again keeps its old norm: with a vector five times as long, its cosine is 5.",
    async () =>
      (
        await search([
          ["a", [1, 0]],
          ["a", [5, 0]],
        ])
      )[0]?.score === 5,
  ),
  finding(
    [
      "VEC-05/in",
      "VEC-05/nin",
      "VEC-05/and-same-key",
      "VEC-05/missing-key",
      "VEC-05/close-numbers",
      "VEC-05/generated",
      "MOD-01/one-handle",
    ],
    "`$in` never matches a number, and `$nin` never excludes one.",
    async () => !(await matches({ price: { $in: [5] } })) && matches({ price: { $nin: [5] } }),
  ),
  finding(
    ["VEC-05/text-is-data", "VEC-05/empty-text"],
    "`$nin` also excludes any substring of a listed value.",
    async () => !(await matches({ tenant: { $nin: ["acme corp"] } })),
  ),
  finding(
    ["VEC-07/range-on-text"],
    "A range on text matches nothing, with no error.",
    async () => !(await matches({ tenant: { $gt: "a" } })),
  ),
  finding(
    ["VEC-12/zero-vector", "VEC-12/not-finite"],
    "One zero or NaN vector between two rows puts the best match last.",
    async () =>
      (await lastBeside([0, 0])) === "best" && (await lastBeside([Number.NaN, 0])) === "best",
  ),
  finding(
    ["VEC-12/wrong-width", "VEC-12/wrong-width-query"],
    "Vectors of different widths are stored and compared.",
    async () =>
      (await search([["a", [1]]])).length === 1 &&
      (await search([["a", [1, 0]]], undefined, [1])).length === 1,
  ),
  finding(
    ["VEC-07/undeclared-not"],
    "`$not` is read as a key, and matches nothing, with no error.",
    async () => !(await matches({ $not: { tenant: { $eq: "other" } } })),
  ),
];
