import fc from "fast-check";
import { test } from "vitest";
import { properties } from "../fuzz/wire-properties.js";

test.for(Object.entries(properties))("%s", ([, property]) => {
  fc.assert(property, { seed: 1, numRuns: 200 });
});
