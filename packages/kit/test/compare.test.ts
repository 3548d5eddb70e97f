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
  [
    new Map(Object.entries({ a: 1, b: { c: undefined } })),
    new Map(Object.entries({ b: {}, a: 1 })),
  ],
  [new Set([1, { a: 1 }]), new Set([{ a: 1 }, 1])],
  [new URL("http://a/"), new URL("http://a")],
  [new Uint8Array([1]).buffer, new Uint8Array([1]).buffer],
  [new Error("a"), new Error("a")],
  [new Headers({ a: "1" }), new Headers({ A: "1" })],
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
  [new Set([1]), new Set([2]), ""],
  [new Set([{}, {}]), new Set([{}, { a: 1 }]), ""],
  [new Map([["a", 1]]), new Map([["a", 2]]), ""],
  [{ a: new Uint8Array([1]).buffer }, { a: new Uint8Array([2]).buffer }, ".a"],
  [new DataView(new Uint8Array([1]).buffer), new DataView(new Uint8Array([2]).buffer), ""],
  [new URL("http://a"), new URL("http://b"), ""],
  [new URLSearchParams("a=1"), new URLSearchParams("a=2"), ""],
  [/a/, /a/i, ""],
  [new Error("a"), new Error("b"), ""],
  [Object(1), Object(2), ""],
  [new Blob(["a"]), new Blob(["b"]), ""],
  [{}, JSON.parse('{"__proto__":{}}'), ".__proto__"],
  [`${"x".repeat(500)}a`, `${"x".repeat(500)}b`, ".slice(480, 540)"],
])("case %# differs at the right place", (actual, expected, path) => {
  expect(firstDifference(actual, expected)?.path).toBe(path);
});
