import { firstDifference } from "@portproof/kit";
import { expect, test } from "vitest";

test.each([
  [{ a: 1, b: undefined }, { a: 1 }],
  [Object.assign(Object.create(null), { a: 1 }), { a: 1 }],
  [Buffer.from([1, 2]), new Uint8Array([1, 2])],
  [
    [-0, Number.NaN],
    [0, Number.NaN],
  ],
  [new Date(5), new Date(5)],
])("%o equals %o", (actual, expected) => {
  expect(firstDifference(actual, expected)).toBeUndefined();
});

test.each([
  [{ a: [1, { b: "1" }] }, { a: [1, { b: 1 }] }, ".a[1].b"],
  [{ a: null }, {}, ".a"],
  [[1], [1, 2], ".length"],
  [[], {}, ""],
  [[1, 2], new Uint8Array([1, 2]), ""],
  [new Date(5), new Date(6), ""],
  [new Set([1]), new Set([2]), "[0]"],
  [{}, JSON.parse('{"__proto__":{}}'), ".__proto__"],
  [`${"x".repeat(500)}a`, `${"x".repeat(500)}b`, ".slice(480, 540)"],
])("case %# differs at the right place", (actual, expected, path) => {
  expect(firstDifference(actual, expected)?.path).toBe(path);
});
