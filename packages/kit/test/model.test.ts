import {
  defineContract,
  due,
  expectDue,
  historyRule,
  modelRule,
  replayCalls,
  runContract,
} from "@portproof/kit";
import { describe, expect, test } from "vitest";
import { runPasted } from "./support/run-pasted.js";
import { model, tallyContract } from "./support/tally-model.js";

const sound = (totals) => ({
  add: async (name, amount) => ({
    total: totals.set(name, (totals.get(name) ?? 0) + amount).get(name),
  }),
  read: async (name) => totals.get(name) ?? 0,
});

function tallies(alter = () => ({})) {
  const stores = new Map();
  const open = ({ namespace }) => {
    const totals = stores.set(namespace, stores.get(namespace) ?? new Map()).get(namespace);
    return { ...sound(totals), ...alter(totals) };
  };
  return { create: open, reopen: open, timeoutMs: 60_000, stores };
}

const fixtureOf = (alter) => {
  const { stores: _, ...fixture } = tallies(alter);
  return fixture;
};

const cachesReads = (totals) => {
  const cache = new Map();
  return {
    read: async (name) => cache.set(name, cache.get(name) ?? totals.get(name) ?? 0).get(name),
    add: (name, amount) =>
      sound(totals)
        .add(name, amount)
        .finally(() => cache.delete(name)),
  };
};

const losesUpdates = (totals) => ({
  async add(name, amount) {
    const total = (await (totals.get(name) ?? 0)) + amount;
    totals.set(name, total);
    return { total };
  },
});

const resultOf = async (fixture, id, options = {}, contract = tallyContract) =>
  (await runContract(contract, fixture, { rules: [id], ...options })).results[0];

describe("modelRule", { timeout: 120_000 }, () => {
  test("passes a sound adapter, with one create per case", async () => {
    const { stores, ...fixture } = tallies();
    expect((await runContract(tallyContract, fixture)).counts.passed).toBe(4);
    expect(stores.size).toBe(4);
  });

  test("shrinks a failure to the fewest calls, the same for the same seed", async () => {
    const fixture = fixtureOf(cachesReads);
    expect((await resultOf(fixture, "MOD-01/one-handle")).status).toBe("passed");
    const { failure } = await resultOf(fixture, "MOD-01/two-handles", { seed: 7 });
    expect(failure.kind).toBe("assertion");
    expect(failure.calls.map((line) => /\.(\w+)/.exec(line)[1])).toEqual(["read", "add", "read"]);
    expect((await resultOf(fixture, "MOD-01/two-handles", { seed: 7 })).failure).toEqual(failure);
  });

  test("prints a test that fails until the fault is fixed", async () => {
    const { failure } = await resultOf(fixtureOf(cachesReads), "MOD-01/two-handles");
    await expect(
      runPasted(failure.reproduction, { tallyContract, fixture: fixtureOf(cachesReads) }),
    ).rejects.toThrow("the answer that is due");
    await runPasted(failure.reproduction, { tallyContract, fixture: fixtureOf() });
  });

  test("an error that the model does not allow is a failed assertion, without its password", async () => {
    const read = () => Promise.reject(new Error("no postgres://me:hunter2@db"));
    const { failure, message } = await resultOf(
      fixtureOf(() => ({ read })),
      "MOD-01/one-handle",
    );
    expect([failure.kind, failure.calls.length]).toEqual(["assertion", 1]);
    expect(message).not.toContain("hunter2");
  });

  test("a budget tries further seeds, and names one that fails in the quick pass", async () => {
    // Sound for the first adapter only, so that the failure comes in a later pass.
    let made = 0;
    const later = fixtureOf(() => (made++ > 0 ? { read: async () => 0 } : {}));
    const { failure } = await resultOf(later, "MOD-01/one-handle", { budgetMs: 600_000 });
    const seed = Number(/seed (\d+)/.exec(failure.summary)[1]);
    expect(seed).not.toBe(1);
    expect((await resultOf(later, "MOD-01/one-handle", { seed })).failure).toEqual(failure);
  });

  test("a model that gives no call is no pass", async () => {
    const idle = () => ({
      initial: () => ({}),
      writes: [() => undefined],
      reads: [() => undefined],
    });
    const rules = [modelRule({ model: idle, contract: {} }), historyRule({ model: idle })];
    const report = await runContract(defineContract({ id: "idle", title: "", rules }), fixtureOf());
    expect(report.counts.failed).toBe(4);
  });
});

describe("historyRule", { timeout: 120_000 }, () => {
  test("shows the overlapping calls that no order explains", async () => {
    const fixture = fixtureOf(losesUpdates);
    expect((await resultOf(fixture, "MOD-01/two-handles")).status).toBe("passed");
    const { failure, message } = await resultOf(fixture, "LIN-01/one-handle");
    const [one, other] = failure.history;
    expect(failure.kind).toBe("assertion");
    expect(other.start).toBeLessThan(one.end);
    expect(message).toMatch(/client 1: first\.add\(/);
  });

  test("a search that was given up is no pass", async () => {
    const rules = [historyRule({ model, maxSteps: 2 })];
    const contract = defineContract({ id: "hasty", title: "", rules });
    const { status, failure } = await resultOf(fixtureOf(), "LIN-01/one-handle", {}, contract);
    expect([status, failure.kind]).toEqual(["failed", "error"]);
    expect(failure.summary).toContain("nothing is proved");
  });
});

describe("due", () => {
  const refuse = (code) => () => Promise.reject(Object.assign(new Error("no"), { code }));
  test.each([
    [true, () => ({ a: 1, more: 2 }), { a: 1 }],
    [false, () => ({ a: 1, more: 2 }), due.exactly({ a: 1 })],
    [false, () => ({ a: "1" }), { a: 1 }],
    [true, () => null, undefined],
    [false, () => new Date(1), new Date(2)],
    [false, () => new Map(), new Map([["a", 1]])],
    [false, () => 0, undefined],
    [false, () => [1, 2], [1]],
    [false, () => [2, 1], [1, 2]],
    [true, () => [2, 1], due.anyOrder([1, 2])],
    [false, () => [1, 1], due.anyOrder([1], [2])],
    [false, () => [2], due.anyOrder([1], [2])],
    [true, () => [{ a: 1, b: 1 }, { a: 1 }], due.anyOrder([{ a: 1 }, { a: 1, b: 1 }])],
    [true, refuse("gone"), due.oneOf([], due.refusal("gone"))],
    [true, refuse("other"), due.refusal()],
    [false, refuse("other"), due.refusal("gone")],
    [false, refuse("gone"), due.anything()],
    [false, () => "gone", due.refusal("gone")],
  ])("allows: %s, for %s and %j", async (allowed, call, answer) => {
    const outcome = replayCalls(tallyContract, fixtureOf(), (t) => expectDue(t, call, answer));
    expect(
      await outcome.then(
        () => true,
        () => false,
      ),
    ).toBe(allowed);
  });
});
