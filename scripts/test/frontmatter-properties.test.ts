import fc from "fast-check";
import { test } from "vitest";
import { properties } from "../fuzz/frontmatter-properties.js";

test.each(Object.entries(properties))("%s", (_name, property) => {
  fc.assert(property, { seed: 1, numRuns: 200 });
});
