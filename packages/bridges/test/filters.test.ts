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

const lt = { op: "lt", key: "price", value: 9 };
const exists = { op: "exists", key: "price" };

test.each([
  [both, { tenant: "it's", price: { $gt: 5 } }],
  [{ op: "and", filters: [] }, {}],
  [{ op: "and", filters: [gt, lt] }, { price: { $gt: 5, $lt: 9 } }],
  [{ op: "and", filters: [{ ...gt, op: "eq" }, lt] }, { price: { $eq: 5, $lt: 9 } }],
  [{ op: "and", filters: [gt, gt] }, { $and: [{ price: { $gt: 5 } }, { price: { $gt: 5 } }] }],
  [
    { op: "or", filters: [both, lt] },
    { $or: [{ tenant: "it's", price: { $gt: 5 } }, { price: { $lt: 9 } }] },
  ],
  [{ op: "not", filter: gt }, { price: { $not: { $gt: 5 } } }],
  [{ op: "not", filter: exists }, { price: { $exists: false } }],
])("the short Mongo spelling of %j is %j", (filter, spelt) => {
  expect(bridges.mongoFilter.short(filter)).toEqual(spelt);
});

test.each([
  [bridges.llamaIndexFilter, { op: "or", filters: [both, lt] }],
  [bridges.llamaIndexFilter, { op: "not", filter: gt }],
  [bridges.pgVectorFilter, { op: "not", filter: gt }],
  [bridges.oramaFilter, exists],
  [bridges.sqlFilter, { op: "hasAny", key: "tags", values: ["a"] }],
  [bridges.libSqlFilter, { op: "eq", path: ["loc", "page"], value: 1 }],
])("translator %# has no spelling of a filter, and says so", (translate, filter) => {
  expect(() => translate(filter)).toThrow(expect.objectContaining({ code: "untranslatable" }));
});
