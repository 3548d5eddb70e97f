import * as bridges from "@portproof/bridges";
import { expect, test } from "vitest";

const eq = { op: "eq", key: "tenant", value: "it's" };
const gt = { op: "gt", key: "price", value: 5 };
const both = { op: "and", filters: [eq, { op: "and", filters: [gt] }] };

test.each([
  [bridges.oramaFilter, { ...eq, op: "ne" }, { not: { tenant: { eq: "it's" } } }],
  [
    bridges.llamaIndexFilter,
    gt,
    { condition: "and", filters: [{ key: "price", operator: ">", value: 5 }] },
  ],
  [bridges.pgVectorFilter, both, { tenant: "it's", price: { gt: 5 } }],
  [
    bridges.pgVectorFilter,
    { op: "and", filters: [gt, { ...gt, value: 2 }, { ...gt, op: "lt", value: 9 }] },
    { price: { gt: 5, lt: 9 } },
  ],
  [bridges.pgVectorFilter, { op: "or", filters: [eq] }, { or: [{ tenant: "it's" }] }],
  [bridges.sqlFilter, both, "(`tenant` = 'it''s' AND (`price` > 5))"],
  [bridges.libSqlFilter, gt, { price: { operator: ">", value: 5 } }],
  [bridges.libSqlFilter, { op: "or", filters: [gt] }, `(json_extract(metadata, '$."price"') > 5)`],
])("%o spells %j", (translate, filter, spelt) => {
  expect(translate(filter)).toEqual(spelt);
});
