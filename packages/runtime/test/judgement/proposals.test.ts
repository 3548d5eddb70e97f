import type { ContradictionScribe, MergeScribe } from "@portproof/core";
import { type ConsolidateOptions, createMemory } from "@portproof/runtime";
import { expect, test, vi } from "vitest";
import { clock, MISBEHAVING, sourceOf } from "./support.js";

async function pass(memories: Record<string, object>, options?: ConsolidateOptions) {
  const source = await sourceOf(
    Object.fromEntries(
      Object.entries(memories).map(([name, x]) => [`Memory/${name}`, { summary: name, ...x }]),
    ),
  );
  const before = await source.list("s");
  const result = await createMemory({ source, clock, timeoutMs: 20 }).consolidate("s", {
    apply: true,
    ...options,
  });
  expect(await source.list("s"), "PRP-01: a proposal writes nothing").toEqual(before);
  return result;
}

const claiming = (claim: object, fields = {}) => ({
  area: "C/x",
  claims: [{ predicate: "plan", ...claim }],
  ...fields,
});
const denies = { polarity: "denies" };

test.for<[object, object, string?]>([
  [{ object: "free" }, { object: "pro" }, "object"],
  [{ object: 1 }, { object: "1" }, "object"],
  [{ object: true }, { object: 1, subject: " c/X ", predicate: "PLAN" }, "object"],
  [{ object: "a", validTo: "soon" }, { object: "b" }, "object"],
  [{ object: "Café" }, { object: " cafe\u0301", ...denies }, "polarity"],
  [{}, denies, "polarity"],
  [{ object: "Pro" }, { object: "pro " }],
  [
    { object: "a", validTo: "2030-01-01" },
    { object: "b", validFrom: "2030-01-01" },
  ],
  [
    { object: "a", ...denies },
    { object: "b", ...denies },
  ],
  [{ object: "a" }, { object: "b", ...denies }],
  [{}, { object: "a" }],
  [{ object: "a" }, denies],
  [{ object: "a" }, { object: "b", note: "malformed" }],
])("CON-01, CON-02: %j against %j", async ([a, b, reason]) => {
  const { contradictions } = await pass({ a: claiming(a), b: claiming(b) });
  expect(contradictions[0]?.pairs[0]?.reason).toBe(reason);
});

test("CON-03, MRG-02: the latest is kept, and rivals are not proposed for a merge", async () => {
  const summary = "acme billing plan";
  const result = await pass({
    a: claiming({ object: "free" }, { summary }),
    b: claiming({ object: "pro" }, { summary, createdAt: "2030-01-01" }),
  });
  const proposal = { strategy: "awaitConfirmation", keep: "b", supersede: ["a"] };
  expect(result).toMatchObject({
    contradictions: [
      { subject: "C/x", predicate: "plan", names: ["a", "b"], decidedBy: "rule", proposal },
    ],
    undecided: [],
    mergeCandidates: [],
  });
});

const GROUPS = {
  b: { area: "Z/one", sourceRefs: ["A/one"] },
  a: { area: "Z/one", sourceRefs: ["A/one"] },
  c: { area: "B/two" },
  d: { area: "general", claims: [{ subject: "B/two", predicate: "p" }] },
  e: { area: "general" },
};

test("CON-04..06, HST-03: a scribe rules on each undecided group, on a copy", async () => {
  expect((await pass(GROUPS)).undecided).toEqual([
    { referent: "A/one", names: ["a", "b"] },
    { referent: "B/two", names: ["c", "d"] },
  ]);
  const contradictionScribe: ContradictionScribe = (group) => {
    const reason = group.map(({ name }) => name).join();
    for (const memory of group.splice(0)) memory.sourceRefs?.push("X/y");
    return { contradicts: reason === "a,b", reason, decidedBy: "rule" };
  };
  expect(await pass(GROUPS, { contradictionScribe })).toMatchObject({
    contradictions: [
      { subject: "A/one", names: ["a", "b"], pairs: [], decidedBy: "scribe", reason: "a,b" },
    ],
    cleared: [{ referent: "B/two", decidedBy: "scribe", reason: "c,d" }],
    undecided: [],
  });
});

const CHAIN = {
  a: { summary: "one two six", tags: ["z"] },
  b: { summary: "two six ten and the", confidenceScore: 2, tags: ["y", "z"] },
  c: { summary: "six ten red", confidenceScore: 2, createdAt: "2030-01-01" },
  d: { summary: "one is it" },
};

test("MRG-01..05: connected memories form one group, the canonical first", async () => {
  expect((await pass(CHAIN)).mergeCandidates).toEqual([
    {
      names: ["a", "b", "c"],
      pairs: [
        { names: ["a", "b"], score: 0.5, sharedTerms: ["six", "two"] },
        { names: ["b", "c"], score: 0.5, sharedTerms: ["six", "ten"] },
      ],
      canonical: "c",
      superseded: ["a", "b"],
      strategy: "supersede",
      proposed: { ...CHAIN.c, tags: ["y", "z"] },
    },
  ]);
  expect((await pass(CHAIN, { overlapFloor: 0.51 })).mergeCandidates).toEqual([]);
  await expect(pass(CHAIN, { overlapFloor: 0 })).rejects.toMatchObject({ code: "invalid_input" });
  const mergeScribe: MergeScribe = (group) => ({
    summary: group.map(({ name }) => name).join(),
    extra: 1,
  });
  expect((await pass(CHAIN, { mergeScribe })).mergeCandidates).toMatchObject([
    { strategy: "synthesize", canonical: "c", proposed: { summary: "c,a,b", extra: 1 } },
  ]);
});

test.for(MISBEHAVING)(
  "HST-01..04, CON-07, MRG-06: a scribe that %s gives no verdict",
  async ([, code, scribe]) => {
    const memories = { ...GROUPS, x: CHAIN.a, y: CHAIN.a };
    const plain = await pass(memories);
    const failed = (entry: object) => ({
      ...entry,
      scribeError: { code, message: expect.any(String) },
    });
    expect(await pass(memories, { contradictionScribe: scribe, mergeScribe: scribe })).toEqual({
      ...plain,
      undecided: plain.undecided.map(failed),
      mergeCandidates: plain.mergeCandidates.map(failed),
    });
  },
);

test("HST-02: a late call is aborted, and its rejection is handled", async () => {
  const contradictionScribe: ContradictionScribe = (_, { signal }) =>
    new Promise((_, reject) => signal.addEventListener("abort", () => reject(new Error("late"))));
  const { undecided } = await pass(GROUPS, { contradictionScribe });
  expect(undecided.map(({ scribeError }) => scribeError?.code)).toEqual(["timeout", "timeout"]);
});

test("HST-05: the caller's abort is passed on, and no more calls start", async () => {
  const caller = new AbortController();
  const contradictionScribe = vi.fn<ContradictionScribe>(
    () => new Promise(() => caller.abort(new Error("stop"))),
  );
  await expect(pass(GROUPS, { contradictionScribe, signal: caller.signal })).rejects.toThrow(
    "stop",
  );
  expect(contradictionScribe.mock.calls.map(([, { signal }]) => signal.aborted)).toEqual([true]);
});
