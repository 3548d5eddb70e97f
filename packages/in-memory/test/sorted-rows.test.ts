import fc from "fast-check";
import { expect, test } from "vitest";
import { SortedRows } from "../src/stores/sorted-rows.js";

const step = fc.record({
  op: fc.constantFrom("add", "add", "delete"),
  list: fc.constantFrom("a", "b"),
  row: fc.integer({ min: 0, max: 40 }),
});

test.each(["ascending", "descending"] as const)("%s lists agree with a sort", (direction) => {
  const sign = direction === "ascending" ? 1 : -1;
  const property = fc.property(fc.array(step, { maxLength: 200, size: "max" }), (steps) => {
    const sorted = new SortedRows<number>((row) => ["same", row], direction);
    const model = { a: new Set<number>(), b: new Set<number>() };
    for (const { op, list, row } of steps) {
      sorted[op](list, row);
      model[list][op](row);
      const following = [...model[list]]
        .filter((one) => sign * (one - row) > 0)
        .sort((a, b) => sign * (a - b));
      expect(sorted.first(list, 5, { cursor: ["same", row] })).toEqual(following.slice(0, 5));
    }
    expect(sorted.all("a")).toEqual([...model.a].sort((a, b) => sign * (a - b)));
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});
