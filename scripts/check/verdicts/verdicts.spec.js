import { defineContract, due, modelRule, rule } from "portproof/kit";
import { describeContract } from "portproof/kit/vitest";
import { beforeEach, describe, expect, test, vi } from "vitest";

const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const reads = async (t) => t.equal(await (await t.create()).read(), 1, "It reads 1");
const contractOf = (cases, more) =>
  defineContract({
    id: "trial",
    title: "A trial",
    rules: [rule({ id: "T-01", title: "it holds", mistake: "A slip.", cases, ...more })],
  });
const trial = contractOf({ reads });
const sound = { create: () => ({ read: () => sleep(2).then(() => 1) }) };

let made = 0;
describeContract(trial, "wrong only once", {
  create: () => ({ read: () => Math.min(made++, 1) }),
});
describeContract(trial, "fixed", { ...sound, knownFailures: { "T-01": "not yet" } });
describeContract(trial, "waits on a timer", sound);
describe("in beforeEach", () => {
  beforeEach(() => {
    vi.useFakeTimers({ now: 5_000 });
  });
  describeContract(trial, "waits on a timer", sound);
});
test("fake timers are back", () => expect(vi.isFakeTimers()).toBe(true));

const noted = async (t) => {
  t.note("a measured figure");
  await reads(t);
};
describeContract(contractOf({ noted, left: reads }), "skips one", {
  ...sound,
  skip: { "T-01/left": "no server" },
});
describeContract(contractOf({ reads }, { builtIn: true }), "only built in", sound);

const read = () => ({ method: "read", args: [], apply: () => due.anything() });
const model = () => ({ initial: () => ({}), writes: [read], reads: [read] });
const rules = [...trial.rules, modelRule({ model, contract: {} })];
describeContract(defineContract({ ...trial, rules }), "slow", {
  create: () => ({ read: () => sleep(50).then(() => 1) }),
  timeoutMs: 1_000,
});

// Each waits until all eight have begun.
const waiting = [];
const meet = () =>
  new Promise((resolve) => {
    if (waiting.push(resolve) === 8) for (const release of waiting) release(1);
  });
const eight = Object.fromEntries([..."abcdefgh"].map((name) => [name, reads]));
describeContract(contractOf(eight), "eight at once", {
  create: () => ({ read: meet }),
  concurrency: 8,
});
