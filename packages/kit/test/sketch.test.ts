import { inspect } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { sketch } from "../src/sketch.js";

const bounds = { depth: 4, items: 3, characters: 60 };
const options = {
  depth: 4,
  compact: true,
  breakLength: Number.POSITIVE_INFINITY,
  maxArrayLength: 3,
  maxStringLength: 60,
};

test("whatever is sketched reads as util.inspect prints it", () => {
  const key = fc.constantFrom("a", "scope", "_b1", "a-b", "1", "__proto__");
  const values = fc.anything({
    key,
    maxDepth: 6,
    maxKeys: 4,
    withSparseArray: true,
    withDate: true,
  });
  let sketched = 0;
  for (const value of fc.sample(values, { seed: 1, numRuns: 3000 })) {
    const text = sketch(value, bounds);
    if (text === undefined) continue;
    sketched++;
    // Past the items that are shown, inspect counts a run of holes as one.
    if (!/empty item/.test(inspect(value, { depth: 9 })))
      expect(text).toBe(inspect(value, options));
  }
  expect(sketched).toBeGreaterThan(1000);
});

test("it runs no getter and no trap, and leaves cycles and long texts to inspect", () => {
  const refuse = () => {
    throw new Error("ran");
  };
  const cycle = { self: {} };
  cycle.self = cycle;
  const getter = Object.defineProperty({}, "a", { get: refuse, enumerable: true });
  const proxy = new Proxy({}, { getPrototypeOf: refuse, ownKeys: refuse });
  for (const value of [getter, proxy, cycle, ["x".repeat(61)]]) {
    expect(sketch(value, bounds)).toBeUndefined();
  }
});
