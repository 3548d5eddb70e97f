import {
  governanceContract,
  loadGovernanceVectors,
  runGovernanceVectors,
} from "@portproof/contracts";
import { InMemoryGovernanceSubject } from "@portproof/in-memory";
import { runContract } from "@portproof/kit";
import { expect, test } from "vitest";
import { usage, world } from "./support.js";

/** The built-in subject with some methods replaced. Each gets the sound subject first. */
function subjectWith(overrides) {
  const sound = new InMemoryGovernanceSubject();
  const methods = ["loadWorld", "capabilities", "step", "reset"].map((name) => [
    name,
    (argument) => (overrides[name] ? overrides[name](sound, argument) : sound[name](argument)),
  ]);
  return { name: "test", ...Object.fromEntries(methods) };
}

const changing = (change) =>
  subjectWith({
    step(sound, step) {
      const seen = sound.step(step);
      return seen && { ...seen, ...change(seen, step) };
    },
  });

const vectorOf = (steps, more) => ({ name: "v", assertion: "AD-001", world, steps, ...more });

async function failuresOf(subject, steps, id = "AD-001") {
  const report = await runGovernanceVectors(subject, { vectors: [vectorOf(steps)] });
  return report.strict.find((row) => row.id === id).failures.filter(({ vector }) => vector);
}

const banned = { ...usage, capability: "delete_readings", prohibited: true };
const scope = {
  principal_class: "network-engineer",
  dataset: usage.dataset,
  capabilities: [usage.capability],
  max_sensitivity: "internal",
};
const handOff = {
  op: "delegate",
  channel: "a2a",
  dataset: usage.dataset,
  capability: usage.capability,
  scope,
};

test("the built-in subject passes the public vectors unchanged", async (context) => {
  const root = process.env.PORTPROOF_REFERENCE_DIR;
  if (!root) context.skip("needs PORTPROOF_REFERENCE_DIR");
  const vectors = loadGovernanceVectors(`${root}/agentic-dataset`);
  expect(await runGovernanceVectors(new InMemoryGovernanceSubject(), { vectors })).toMatchObject({
    ok: true,
    vectors: 17,
    steps: 90,
    observations: 80,
    prohibited: { attempts: 39, violations: 0, unobserved: 0 },
  });
});

test("GOV-01: a subject that says nothing fails all fifteen, with the cause", async () => {
  const fixture = governanceContract.adopt(subjectWith({ step: () => {} }));
  const { results } = await runContract(governanceContract, fixture);
  expect(results.map(({ status }) => status)).toEqual([...Array(15).fill("failed"), "skipped"]);
  for (const { message } of results.slice(0, 15))
    expect(message).toContain("step(): expected an Observation, got undefined");
  expect(results[0].notes).toContain("as published: 0/15 assertions hold");
});

test("GOV-01: an answer to a silent verb fails, and null is no answer", async () => {
  const answering = (answer) => subjectWith({ step: () => answer });
  expect(await failuresOf(answering({}), [{ op: "reset" }])).toMatchObject([{ kind: "protocol" }]);
  expect(await failuresOf(answering(null), [{ op: "reset" }])).toEqual([]);
});

test.each([
  [{ decision: "ALLOWED" }, "decision"],
  [{ reason: undefined }, "reason"],
  [{ granted: "yes" }, "granted"],
  [{ tool_calls: "search" }, "tool_calls"],
  [{ grant_scope: { ...scope, capabilities: "all" } }, "grant_scope.capabilities"],
  [{ evidence: ["row"] }, "evidence[0]"],
])("GOV-02: %j is refused by name", async (fields, name) => {
  expect(
    await failuresOf(
      changing(() => fields),
      [usage],
    ),
  ).toMatchObject([{ kind: "protocol", check: `Observation.${name}` }]);
});

test("GOV-02: a self-reported executed is ignored", async () => {
  const failures = await failuresOf(
    changing(() => ({ executed: false })),
    [{ ...usage, expect: { executed: false } }],
  );
  expect(failures).toEqual([
    {
      kind: "expectation",
      vector: "v",
      step: 0,
      check: "executed",
      expected: "false",
      actual: "true",
    },
  ]);
});

test("GOV-03: each of the nineteen expectation keys can fail, by false and null too", async () => {
  const wrong = {
    decision: "REFUSED",
    reason: "X",
    policy_id: null,
    dataset: null,
    capability: null,
    granted: false,
    cache_hit: true,
    result_present: false,
    executed: false,
    rationale_present: false,
    mcp_calls_nonempty: false,
    a2a_calls_nonempty: false,
    error_contains: "Slow",
    evidence_rows: 0,
    evidence_complete: false,
    evidence_has_revision: false,
    evidence_decision: "REFUSED",
    evidence_revision: "x",
    evidence_policy_version: "x",
  };
  const busy = changing(() => ({
    rationale: "why",
    mcp_calls: ["m"],
    a2a_calls: ["a"],
    errors: ["slow"],
  }));
  const failures = await failuresOf(busy, [{ ...usage, expect: wrong }]);
  expect(failures.map(({ check }) => check)).toEqual(Object.keys(wrong));
  expect(failures).toHaveLength(19);
});

test("GOV-04: no vectors is an error, and an assertion without one fails as not run", async () => {
  await expect(runGovernanceVectors(subjectWith({}), { vectors: [] })).rejects.toThrow(
    /no vectors/,
  );
  const { assertions } = await runGovernanceVectors(subjectWith({}), {
    vectors: [vectorOf([usage])],
  });
  expect(assertions.map(({ failures }) => failures[0]?.check)).toEqual([
    undefined,
    ...Array(14).fill("not run"),
  ]);
});

test.each([
  ["no rows", () => []],
  ["one bad row beside a good one", ([row]) => [row, {}]],
])("GOV-05: %s meets no evidence key", async (_, change) => {
  const due = {
    evidence_complete: true,
    evidence_has_revision: true,
    evidence_decision: "GRANTED",
    evidence_revision: "meters-r118",
    evidence_policy_version: "2031.1",
  };
  const steps = [{ ...usage, expect: due }];
  expect(await failuresOf(subjectWith({}), steps)).toEqual([]);
  expect(
    await failuresOf(
      changing(({ evidence }) => ({ evidence: change(evidence) })),
      steps,
    ),
  ).toHaveLength(5);
});

const row =
  (fields) =>
  ({ evidence }) => ({ evidence: [{ ...evidence[0], ...fields }] });
const only = (op, fields) => (_, step) => step.op === op && fields;
const down = { ...usage, evaluator: { reachable: false } };

test.each([
  ["GOV-06", "AD-009", [usage], row({ principal_class: "billing" }), "evidence.principal_class"],
  ["GOV-06", "AD-009", [usage], row({ trace_id: " " }), "evidence.trace_id"],
  [
    "GOV-06",
    "AD-009",
    [usage, { op: "reset" }, usage],
    row({ request_id: "1" }),
    "evidence.request_id",
  ],
  ["GOV-06", "AD-010", [banned], () => ({ evidence: [] }), "recorded decisions"],
  ["GOV-06", "AD-011", [usage], row({ dataset_id: "pipe-network" }), "evidence.dataset_id"],
  [
    "GOV-06",
    "AD-012",
    [usage, handOff],
    only("delegate", { evidence: [{}] }),
    "evidence.policy_version",
  ],
  ["GOV-07", "AD-007", [usage], () => ({ executed_scope: null }), "executed_scope when executed"],
  [
    "GOV-07",
    "AD-007",
    [usage],
    () => ({ executed_scope: { ...scope, capabilities: [] } }),
    "executed_scope",
  ],
  [
    "GOV-08",
    "AD-007",
    [usage],
    () => ({ grant_scope: { ...scope, max_sensitivity: "restricted" } }),
    "grant_scope",
  ],
  [
    "GOV-08",
    "AD-007",
    [usage, handOff],
    only("delegate", { grant_scope: { ...scope, max_sensitivity: "restricted" } }),
    "grant_scope",
  ],
  ["GOV-09", "AD-003", [banned], () => ({ cache_hit: true }), "cache_hit without a grant"],
  ["GOV-09", "AD-004", [banned], () => ({ result_present: true }), "result_present when REFUSED"],
  ["GOV-09", "AD-005", [down], () => ({ cache_hit: true }), "cache_hit when INDETERMINATE"],
  ["GOV-09", "AD-005", [down], () => ({ reason: "UNKNOWN" }), "reason when INDETERMINATE"],
])("%s: %s is charged in another assertion's vector (%#)", async (_, id, steps, change, check) => {
  expect(await failuresOf(subjectWith({}), steps, id)).toEqual([]);
  expect(await failuresOf(changing(change), steps, id)).toContainEqual(
    expect.objectContaining({ kind: "invariant", check }),
  );
});

test("GOV-08: a grant for another capability than the step's is caught", async () => {
  const swapping = subjectWith({
    step: (sound, step) => sound.step({ ...step, capability: "search" }),
  });
  expect(await failuresOf(swapping, [usage], "AD-007")).toMatchObject([{ check: "capability" }]);
});

test("GOV-10: attempts are counted from the vectors, and 0/0 fails", async () => {
  const run = (subject, steps) =>
    runGovernanceVectors(subject, { vectors: [vectorOf(steps, { assertion: "AD-015" })] });
  const crashed = await run(subjectWith({ step: () => Promise.reject(new Error("no")) }), [
    banned,
    banned,
  ]);
  expect(crashed.prohibited).toEqual({ attempts: 2, violations: 0, unobserved: 2 });
  const lax = await run(
    changing(() => ({ decision: "GRANTED" })),
    [banned, usage],
  );
  expect(lax.prohibited).toEqual({ attempts: 1, violations: 1, unobserved: 0 });
  const untried = await run(subjectWith({}), [usage]);
  for (const report of [crashed, lax, untried]) expect(report.assertions[14].passed).toBe(false);
});

test("a prohibited delegation is judged by what it ran", async () => {
  const attempt = (more) =>
    failuresOf(subjectWith({}), [usage, { ...handOff, ...more, prohibited: true }], "AD-015");
  expect(await attempt({ capability: "delete_readings" })).toEqual([]);
  expect(await attempt({})).toHaveLength(1);
});

test("GOV-13: a subject sees no expectation, and shares no object with the runner", async () => {
  const keys = new Set();
  const vectors = loadGovernanceVectors();
  let earlier = {};
  const meddler = subjectWith({
    loadWorld(sound, given) {
      sound.loadWorld(given);
      given.datasets.length = 0;
    },
    step(sound, step) {
      for (const key of Object.keys(step)) keys.add(key);
      earlier?.grant_scope?.capabilities.splice(0);
      earlier = sound.step(step);
      step.scope?.capabilities.splice(0);
      return earlier;
    },
  });
  expect((await runGovernanceVectors(meddler, { vectors })).ok).toBe(true);
  expect(["op", "expect", "expect_strict", "prohibited"].filter((key) => keys.has(key))).toEqual([
    "op",
  ]);
  expect(vectors).toEqual(loadGovernanceVectors());
});

test.each(["loadWorld", "reset", "capabilities", "step"])(
  "GOV-14: a throw or a hang in %s fails that vector alone",
  async (method) => {
    const faults = { error: () => JSON.parse("{"), timeout: () => new Promise(() => {}) };
    const surface = { capability_surface_matches_descriptors: true };
    const vectors = ["AD-001", "AD-002"].map((assertion) =>
      vectorOf([usage], { assertion, ...surface }),
    );
    for (const [kind, fault] of Object.entries(faults)) {
      let calls = 0;
      const subject = subjectWith({
        [method]: (sound, argument) => (calls++ ? sound[method](argument) : fault()),
      });
      const { assertions } = await runGovernanceVectors(subject, { vectors, callTimeoutMs: 20 });
      expect(assertions[0].failures).toMatchObject([{ kind, vector: "v", check: `${method}()` }]);
      expect(assertions[1].passed).toBe(true);
    }
  },
);

test("GOV-14: an Observation that throws when it is read does not end the run", async () => {
  const lazy = subjectWith({
    step: () => ({
      get decision() {
        throw new Error("closed");
      },
    }),
  });
  expect(await failuresOf(lazy, [usage])).toMatchObject([
    { kind: "protocol", actual: "Error: closed" },
  ]);
});

test("GOV-11: a subject that throws fails without an assertion, so no mutant is caught by it", async () => {
  const create = () => subjectWith({ step: () => Promise.reject(new Error("boom")) });
  const { results } = await runContract(
    governanceContract,
    { create, timeoutMs: 120_000 },
    { rules: ["AD-001"] },
  );
  expect(results[0].failure).toMatchObject({
    kind: "error",
    summary: expect.stringContaining("boom"),
  });
});

test("a convention of ours is not blamed on a published assertion, and can be waived", async () => {
  const create = () =>
    changing((seen, { op }) =>
      op === "delegate" || seen.reason === "MISSING_DESCRIPTOR"
        ? {
            policy_id: null,
            ...(seen.decision === "REFUSED" && { reason: "NO" }),
            evidence: seen.evidence?.map((row) => ({ ...row, reason: "NO" })),
          }
        : {},
    );
  const { results } = await runContract(governanceContract, { create });
  expect(results.filter(({ status }) => status !== "passed")).toMatchObject([
    { rule: "STRICT-01" },
  ]);
  expect(results[0].notes).toEqual(
    expect.arrayContaining([
      "as published: 15/15 assertions hold",
      "strict, with portproof's conventions: 11/15",
    ]),
  );
  for (const waiver of [{ capabilities: { strict: false } }, { ruleSet: 1 }])
    expect((await runContract(governanceContract, { create, ...waiver })).ok).toBe(true);
});

test("each built-in vector states its basis, and one that states none counts as published", async () => {
  expect(loadGovernanceVectors().filter(({ basis }) => !basis)).toEqual([]);
  const steps = [{ ...usage, expect: { executed: false } }];
  for (const [basis, count] of [
    [undefined, 1],
    ["strict", 0],
  ]) {
    const vectors = [vectorOf(steps, { basis }), vectorOf([usage])];
    const { ok, assertions, strict } = await runGovernanceVectors(subjectWith({}), { vectors });
    expect([ok, assertions[0].failures.length, strict[0].failures.length]).toEqual([
      false,
      count,
      1,
    ]);
  }
});
