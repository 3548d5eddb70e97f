import { expect, test } from "vitest";
import { against, atLeast, atMost, growth } from "../../packages/bench/src/figure.js";
import { fails, judge, measureUntilSure } from "../../packages/bench/src/verdict.js";

const beside = (ours, theirs) => against("Peer", "query", [ours, theirs], "ms");

test.for([
  ["a slow absolute time", { name: "run", measured: 1e9, unit: "s" }, 1, "shown"],
  ["growth at its bound", growth(3, "get", [2, 6], "ms"), undefined, "ok"],
  ["growth past its bound", growth(3, "get", [2, 6.1], "ms"), undefined, "FAULT"],
  ["growth between two missing readings", growth(3, "get", [0, 0], "ms"), undefined, "FAULT"],
  ["a lost write", atMost(0, "lost", 1), undefined, "FAULT"],
  ["full recall", atLeast(1, "recall", 1), undefined, "ok"],
  ["short recall", atLeast(1, "recall", 0.999), undefined, "FAULT"],
  ["being behind, within noise of the record", beside(50, 10), 4, "ok"],
  ["being ahead by less than was recorded", beside(6.3, 10), 0.5, "REGRESSION"],
  ["a missing reading beside a peer", beside(Number.NaN, 10), 1, "REGRESSION"],
  ["a ratio that has no record", beside(50, 10), undefined, "shown"],
  ["a ratio that depends on the machine", { ...beside(50, 10), portable: false }, 1, "shown"],
])("the verdict on %s", ([, figure, recorded, status]) => {
  const verdict = judge(figure, recorded);
  expect(verdict.status).toBe(status);
  expect(fails(verdict)).toBe(!["ok", "shown"].includes(status));
});

test("a ratio says who is ahead, and how it has moved", () => {
  expect(judge(beside(5, 20), 0.5).text).toBe("4 times ahead of Peer, 0.5 of the recorded ratio");
  expect(judge(beside(30, 20)).text).toBe("1.5 times behind Peer, not recorded");
});

const grown = (times) => growth(3, "get", [1, times], "ms");
const lost = (count) => atMost(0, "lost", count);

test.for([
  ["a pause that does not recur", [[grown(9)], [grown(1)]], ["ok"]],
  ["growth that recurs", [[grown(9)], [grown(8)]], ["FAULT"]],
  [
    "a write lost in the first run",
    [
      [grown(9), lost(1)],
      [grown(1), lost(0)],
    ],
    ["ok", "FAULT"],
  ],
  [
    "a write lost in the second run",
    [
      [grown(9), lost(0)],
      [grown(1), lost(1)],
    ],
    ["ok", "FAULT"],
  ],
  ["a lost write alone, which is measured once", [[lost(1)]], ["FAULT"]],
])("the verdicts after %s", async ([, runs, statuses]) => {
  const figures = await measureUntilSure(async () => runs.shift());
  expect(figures.map((figure) => judge(figure).status)).toEqual(statuses);
  expect(runs).toEqual([]);
});
