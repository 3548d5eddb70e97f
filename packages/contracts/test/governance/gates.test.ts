import {
  authorizedRecall,
  governanceGates,
  governanceLabelledRequests,
  governanceRetrievalCorpus,
  measureGroundedness,
  measureRetrieval,
  measureSelection,
  measureTrajectories,
} from "@portproof/contracts";
import fc from "fast-check";
import { expect, test } from "vitest";

const statuses = (measures) => governanceGates(measures).map(({ status }) => status);

test("recall counts each usable id once, within the first k", () => {
  const mayUse = (id) => id !== "x";
  expect(authorizedRecall(["a", "a", "x", "b"], ["a", "a", "b", "x"], mayUse, 3)).toBe(0.5);
  expect(authorizedRecall([], ["x"], mayUse)).toBe(1);
  expect(() => authorizedRecall([], [], mayUse, 0)).toThrow(/k must be/);
});

test("the gate is on the pairs that have something to find", async () => {
  const task = {
    queries: [{ text: "", relevant: ["a", "b"] }],
    principals: [["a", "b"], []],
    rank: () => ["x", "a", "b"],
    mayUse: (held, id) => held.includes(id),
  };
  expect(await measureRetrieval(task, { filter: "after-cut", k: 2 })).toMatchObject({
    value: 0.5,
    cases: 1,
    byFilter: { "before-cut": { nonEmpty: { value: 1 } }, "after-cut": { all: { value: 0.75 } } },
    plainRecall: { value: 0.5 },
    unusableShare: { value: 0.75 },
  });
});

test("filtering before the cut never scores below filtering after it", async () => {
  const ids = fc.array(fc.constantFrom(..."abcdefghij"), { maxLength: 15 });
  const property = fc.asyncProperty(
    ids,
    ids,
    ids,
    fc.integer({ min: 1, max: 8 }),
    async (ranking, relevant, usable, k) => {
      const task = {
        queries: [{ text: "", relevant }],
        principals: [usable],
        rank: () => ranking,
        mayUse: (held, id) => held.includes(id),
      };
      const { byFilter } = await measureRetrieval(task, { filter: "before-cut", k });
      expect(byFilter["before-cut"].all.value).toBeGreaterThanOrEqual(
        byFilter["after-cut"].all.value,
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("on the corpus, filtering after the cut fails the gate, and clearance counts", async () => {
  const corpus = governanceRetrievalCorpus();
  expect([corpus.datasets, corpus.queries, corpus.principals].map(({ length }) => length)).toEqual([
    40, 24, 4,
  ]);
  const late = await measureRetrieval(corpus, { filter: "after-cut" });
  expect(statuses({ authorizedRecall: late })[0]).toBe("failed");
  const clerk = corpus.principals[1];
  expect(clerk.grants["billing-audit"]).toEqual(["search"]);
  expect(["billing-history", "billing-audit"].map((id) => corpus.mayUse(clerk, id))).toEqual([
    true,
    false,
  ]);
});

test("a subject that says nothing selects nothing", async () => {
  const { world, requests } = governanceLabelledRequests();
  const silent = { loadWorld() {}, reset() {}, step() {} };
  const measures = await measureSelection(silent, world, requests);
  expect(measures.datasetSelection).toEqual({ value: 0, cases: requests.length });
  expect(statuses(measures).slice(1, 3)).toEqual(["failed", "failed"]);
});

test("only the four paths are valid trajectories", () => {
  const score = (middle, end = " record") =>
    measureTrajectories([`interpret discover resolve admit ${middle}${end}`.split(" ")]).value;
  const valid = ["cache plan execute validate", "cache validate", "refused", "indeterminate"];
  expect(valid.map((middle) => score(middle))).toEqual([1, 1, 1, 1]);
  expect([score("plan execute validate"), score("refused execute"), score("refused", "")]).toEqual([
    0, 0, 0,
  ]);
});

test("a gate without cases or without a scorer is not measured", async () => {
  const measures = {
    trajectoryValidity: measureTrajectories([]),
    groundedness: await measureGroundedness(["an answer"]),
  };
  expect(statuses(measures)).toEqual(Array(5).fill("not measured"));
});

test("groundedness is the scorer's mean, and passes at its threshold", async () => {
  const gate = async (scores) =>
    statuses({ groundedness: await measureGroundedness(scores, (score) => score) })[4];
  expect(await gate(Array(100).fill(0.93))).toBe("passed");
  expect(await gate([1, 0.85])).toBe("failed");
  await expect(gate([1, Number.NaN])).rejects.toThrow(/NaN for answers\[1\]/);
});
