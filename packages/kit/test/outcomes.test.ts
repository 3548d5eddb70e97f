import { defineContract, rule, runContract, runMatrix } from "@portproof/kit";
import { describe, expect, test } from "vitest";
import { Counter, contractOf, counterContract } from "./support/counter.js";

const sound = { create: () => new Counter() };
const forgetful = { create: () => ({ add: async (amount) => amount }) };
const statuses = async (fixture, options?) =>
  (await runContract(counterContract, fixture, options)).results.map(({ status }) => status);

describe("outcomes", () => {
  test("an undeclared capability is unsupported, by name", async () => {
    const report = await runContract(counterContract, sound);
    expect(report.ok).toBe(true);
    expect(report.results.at(-1)).toMatchObject({ status: "unsupported", message: "needs strict" });
    expect(() => report.throwIfFailed()).not.toThrow();
  });

  test("a failure gives the rule, the calls, both values, the mistake and the way back", async () => {
    const report = await runContract(counterContract, forgetful, { name: "Forgetful" });
    expect(report.results[1].message).toBe(
      [
        "CNT-01/twice: adds add up",
        "  Failed:   Two adds are summed",
        "  Expected: 5",
        "  Actual:   3",
        "  Calls:    create() → adapter",
        "            add(2) → 2",
        "            add(3) → 3",
        "  Likely:   The total is replaced.",
        '  Rerun:    runContract(contract, fixture, { rules: ["CNT-01/twice"], seed: 1 })',
      ].join("\n"),
    );
    expect(() => report.throwIfFailed()).toThrow(/Forgetful fails the counter.*CNT-01\/twice/s);
  });

  test.each(["CNT-01", "CNT-01/twice"])("%s can be a known failure until it passes", async (id) => {
    const knownFailures = { [id]: "not fixed yet" };
    expect(await statuses({ ...forgetful, knownFailures })).toEqual([
      "passed",
      "known-failure",
      "unsupported",
    ]);
    const fixed = await runContract(counterContract, { ...sound, knownFailures });
    expect(fixed.ok).toBe(false);
    expect(fixed.results[1].message).toContain(`${id} is in knownFailures, but passes`);
  });

  test("one passing case of a rule does not make the rule's entry stale", async () => {
    const fixture = { ...forgetful, knownFailures: { "CNT-01": "not fixed yet" } };
    expect(await statuses(fixture, { rules: ["CNT-01/once"] })).toEqual(["passed"]);
  });

  test.each(["CNT-02", "CNT-02/negative", "race"])("skip takes %s", async (id) => {
    const fixture = { ...sound, capabilities: { strict: true }, skip: { [id]: "it aborts" } };
    const { results } = await runContract(counterContract, fixture);
    expect(results[2]).toMatchObject({ status: "skipped", message: "it aborts" });
  });

  test("a pinned rule set reports newer cases as skipped", async () => {
    const fixture = { ...sound, capabilities: { strict: true } };
    expect(await statuses({ ...fixture, ruleSet: 1 })).toEqual(["passed", "passed", "skipped"]);
    expect(await statuses(fixture)).toEqual(["passed", "passed", "passed"]);
  });

  test("a run in which nothing passed fails", async () => {
    const report = await runContract(counterContract, { ...sound, skip: { "CNT-01": "later" } });
    expect(report.ok).toBe(false);
    expect(report.problems).toEqual([expect.stringContaining("Nothing passed")]);
  });

  test("a case that asserts nothing fails", async () => {
    const { results } = await runContract(contractOf({ idle: async () => {} }), sound);
    expect(results[0].failure.summary).toBe("The case asserted nothing");
  });

  test("an adapter may declare its own capabilities", async () => {
    const contract = { ...counterContract, declaredBy: (adapter) => adapter.capabilities };
    const create = () => Object.assign(new Counter(), { capabilities: { strict: true } });
    expect((await runContract(contract, { create })).counts.passed).toBe(3);
  });

  test("shared work runs once per run", async () => {
    let runs = 0;
    const check = async (t) =>
      t.equal(await t.once("subject", async () => ++runs), 1, "It is shared");
    expect((await runContract(contractOf({ a: check, b: check }), sound)).counts.passed).toBe(2);
  });
});

describe("a fixture that cannot be used", () => {
  test.each([
    [{ ...sound, dispse() {} }, 'Unknown fixture member "dispse". Did you mean "dispose"?'],
    [{ ...sound, capabilities: { strikt: true } }, 'Did you mean "strict"?'],
    [{ ...sound, capabilities: { strict: "yes" } }, "capabilities.strict:"],
    [{ ...sound, knownFailures: { "CNT-1": "x" } }, 'Did you mean "CNT-01"?'],
    [{ ...sound, knownFailures: ["CNT-01"] }, "must be an object"],
    [{ ...sound, skip: { "CNT-01": " " } }, "needs a reason"],
    [{ ...sound, ruleSet: 3 }, "ruleSet must be an integer from 1 to 2"],
    [{ ...sound, timeoutMs: 0 }, "timeoutMs must be an integer"],
    [{}, "create must be a function"],
    [{ ...sound, name: 1 }, "The fixture's name must be a string, not 1."],
    [{ ...sound, backend: 5432 }, "backend must be a URL or a function"],
    [{ ...sound, previous: {} }, "previous.create must be a function, not undefined"],
    [{ ...sound, previous: { ...sound, setup() {} } }, "Unknown member of previous"],
    [{ ...sound, namespaces: { maxLength: 3 } }, "maxLength must be an integer from 12 to 10000"],
    [{ ...sound, namespaces: { dash: "no" } }, "namespaces.dash must be true or false"],
    [new Counter(), "That is an adapter"],
    [undefined, "The fixture must be an object"],
  ])("%j is refused", async (fixture, message) => {
    await expect(runContract(counterContract, fixture)).rejects.toThrow(message);
  });

  test("an unknown rule is refused", async () => {
    await expect(statuses(sound, { rules: ["cnt-01"] })).rejects.toThrow('Did you mean "CNT-01"?');
  });

  test("a contract cannot list a rule twice, or a rule have no case", () => {
    const [first] = counterContract.rules;
    expect(() => defineContract({ id: "x", title: "X", rules: [first, first] })).toThrow("twice");
    expect(() => rule({ id: "X-01", title: "x", mistake: "x", cases: {} })).toThrow("no case");
  });
});

test("a mutant is caught only by an assertion of its own rule", async () => {
  const crashing = { create: () => ({ add: () => Promise.reject(new Error("boom")) }) };
  const lax = { ...forgetful, capabilities: { strict: true } };
  const strictButForgetful = {
    create: () => ({ add: (n) => new Counter().add(n) }),
    capabilities: { strict: true },
  };
  const results = await runMatrix(counterContract, [
    { name: "lax", breaks: "CNT-01", mistake: "", fixture: lax },
    { name: "crashing", breaks: "CNT-01", mistake: "", fixture: crashing },
    { name: "mislabelled", breaks: "CNT-02", mistake: "", fixture: strictButForgetful },
  ]);
  expect(results.map(({ caught, caughtBy }) => [caught, caughtBy])).toEqual([
    [true, ["CNT-01", "CNT-02"]],
    [false, []],
    [false, ["CNT-01"]],
  ]);
});

test("a failure thrown by another copy of the kit is still an assertion", async () => {
  const { CaseFailure } = await import("../src/failure.js?copy");
  const check = () => Promise.reject(new CaseFailure({ kind: "assertion", summary: "It broke" }));
  const { results } = await runContract(contractOf({ check }), sound);
  expect(results[0].failure).toMatchObject({ kind: "assertion", summary: "It broke" });
});
