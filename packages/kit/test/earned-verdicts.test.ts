import { setTimeout as sleep } from "node:timers/promises";
import { defineContract, due, historyRule, modelRule, rule, runContract } from "@portproof/kit";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { Counter, contractOf, counterContract } from "./support/counter.js";

const sound = { create: () => new Counter() };
const holds = async (t) => t.ok(true, "It holds");
const breaks = async (t) => t.fail("It holds");
const statuses = ({ results }) => results.map(({ status }) => status);

describe("built-in cases", () => {
  const builtIn = rule({ id: "B-01", title: "", mistake: "", builtIn: true, cases: { holds } });
  const withOwn = (own) => {
    const contract = contractOf({ own });
    return { ...contract, rules: [builtIn, ...contract.rules] };
  };

  test("are counted apart from the subject's", async () => {
    const { counts, results } = await runContract(withOwn(holds), sound);
    expect(counts).toMatchObject({ passed: 1, builtIn: 1 });
    expect(results.map((result) => result.builtIn)).toEqual([true, undefined]);
  });

  test("do not make a run ok, unless they alone were asked for", async () => {
    const contract = withOwn(async (t) => t.unsupported("more"));
    expect((await runContract(contract, sound)).ok).toBe(false);
    expect((await runContract(contract, sound, { rules: ["B-01"] })).ok).toBe(true);
  });
});

describe("an optional method", () => {
  const contract = contractOf(
    { holds, resets: { needs: ["reset"], check: breaks } },
    {
      capabilities: z.object({ reset: z.boolean().default(false) }),
      optionalMethods: { reset: ["reset"] },
    },
  );
  const BRIDGE = Symbol.for("portproof.bridge");

  test.each([
    ["present", { reset() {} }, {}, "failed"],
    ["absent", {}, {}, "unsupported"],
    ["declined", { reset() {} }, { capabilities: { reset: false } }, "unsupported"],
    ["under rule set 1", { reset() {} }, { ruleSet: 1 }, "unsupported"],
    ["promised by a bridge", { [BRIDGE]: { capabilities: { reset: true } } }, {}, "failed"],
  ])("%s", async (_, adapter, members, status) => {
    const report = await runContract(contract, { create: () => adapter, ...members });
    expect(statuses(report)).toEqual(["passed", status]);
  });

  test("a failure behind a bridge shows the framework's calls", async () => {
    const create = () => {
      let inner = { increase: async () => 0 };
      const traceWith = (trace) => (inner = trace("store", inner));
      return { add: (amount) => inner.increase({ by: amount }), [BRIDGE]: { traceWith } };
    };
    const { results } = await runContract(counterContract, { create });
    expect(results[0].failure.calls).toEqual([
      "create() → adapter",
      "store.increase({ by: 2 }) → 0",
    ]);
  });
});

describe("known failures", () => {
  const contract = contractOf({ holds, race: { tags: ["race"], check: holds } });

  test.each([
    ["T-01/race", "known-failure"],
    ["T-01", "passed"],
  ])("a race under %s that does not show is no fix", async (id, status) => {
    const report = await runContract(contract, { ...sound, knownFailures: { [id]: "racy" } });
    expect([report.ok, ...statuses(report)]).toEqual([true, "passed", status]);
  });

  test("nor is a generated case that passes under another seed", async () => {
    const generated = contractOf({ holds, drawn: { tags: ["generated"], check: holds } });
    const fixture = { ...sound, knownFailures: { "T-01/drawn": "stale cache" } };
    expect((await runContract(generated, fixture, { seed: 2 })).ok).toBe(true);
    expect((await runContract(generated, fixture)).ok).toBe(false);
  });

  test("an entry for a rule names each case that it absorbed", async () => {
    const fixture = { ...sound, knownFailures: { "T-01": "later" } };
    const { results } = await runContract(contractOf({ holds, a: breaks, b: breaks }), fixture);
    expect(
      results.flatMap(({ notes = [] }) => /absorbed (\S+)\./.exec(notes[0])?.[1] ?? []),
    ).toEqual(["T-01/a", "T-01/b"]);
  });
});

test("noSkips fails on a skipped case, but not on one that is newer than the pin", async () => {
  const contract = contractOf({ holds, newer: { since: 2, check: holds } });
  const run = (members) => runContract(contract, { ...sound, ...members }, { noSkips: true });
  const { problems } = await run({ skip: { "T-01/newer": "no server" } });
  expect(problems).toEqual([expect.stringContaining("T-01/newer: no server")]);
  expect((await run({ ruleSet: 1 })).ok).toBe(true);
});

test("the likely mistake is given for a wrong answer, and not for an error", async () => {
  const down = () => Promise.reject(new Error("not connected"));
  const cases = { breaks, throws: down, refuses: (t) => t.resolves(down, "It is answered") };
  const { results } = await runContract(contractOf(cases), sound);
  expect(results.map(({ message }) => message.includes("Likely"))).toEqual([true, false, false]);
});

describe("generated cases", () => {
  const contractFor = (model) =>
    defineContract({
      id: "queue",
      title: "",
      rules: [modelRule({ model: () => model, contract: {} }), historyRule({ model: () => model })],
    });

  test("that are cut short are skipped, with the count and the remedy", async () => {
    const read = () => ({ method: "read", args: [], apply: () => due.anything() });
    const write = () => ({ method: "read", args: [], apply: () => due.anything() });
    const contract = contractFor({ initial: () => ({}), writes: [write], reads: [read] });
    const fixture = { create: () => ({ read: () => sleep(30) }), timeoutMs: 500 };
    const { results } = await runContract(contract, fixture);
    for (const { status, message } of [results[0], results[2]]) {
      expect(status).toBe("skipped");
      expect(message).toMatch(/after \d+ of about \d+ (calls|histories).*timeoutMs to \d+/);
    }
  });

  test.each([
    ["a given id", (items, item) => items.filter(({ id }) => id !== item.id)],
    ["an item", (items, item) => items.filter((other) => other !== item)],
  ])("let a model compare %s by identity", async (_, without) => {
    const push = () => ({
      method: "push",
      args: [],
      apply(state, given) {
        state.items.push({ id: given() });
        return due.anything();
      },
    });
    const remove = (draw, { items }) => {
      const item = draw.pick(items);
      const apply = (state) => {
        state.items = without(state.items, item);
        return state.items.length;
      };
      return item && { method: "remove", args: [item.id], apply };
    };
    const size = () => ({ method: "size", args: [], apply: ({ items }) => items.length });
    const initial = () => ({ items: [] });
    const create = () => {
      let [ids, last] = [[], 0];
      return {
        push: () => ids[ids.push(++last) - 1],
        remove(id) {
          ids = ids.filter((one) => one !== id);
          return ids.length;
        },
        size: () => ids.length,
      };
    };
    const model = { unscoped: true, initial, writes: [push, remove], reads: [size] };
    const report = await runContract(contractFor(model), { create, timeoutMs: 60_000 });
    expect(report.counts).toMatchObject({ passed: 2, failed: 0 });
  });
});

test("time limits hold under fake timers", async ({ onTestFinished }) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const contract = contractOf({ holds, hangs: () => new Promise(() => {}) });
  const report = await runContract(contract, { ...sound, timeoutMs: 200 });
  expect(statuses(report)).toEqual(["passed", "failed"]);
});

test("concurrency keeps the verdicts, their order and its bound", async () => {
  let [running, most] = [0, 0];
  const after = (milliseconds, check) => async (t) => {
    most = Math.max(most, ++running);
    await sleep(milliseconds);
    running--;
    await check(t);
  };
  const cases = {
    a: after(30, holds),
    b: after(1, breaks),
    c: after(10, holds),
    d: after(1, holds),
  };
  const report = await runContract(contractOf(cases), { ...sound, concurrency: 3 });
  expect([most, ...statuses(report)]).toEqual([3, "passed", "failed", "passed", "passed"]);
});
