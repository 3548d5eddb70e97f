import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { runContract } from "@portproof/kit";
import { expect, test, vi } from "vitest";
import { Counter, contractOf, counterContract } from "./support/counter.js";

const never = () => new Promise(() => {});
const kinds = ({ results }) => results.map(({ failure, status }) => failure?.kind ?? status);

test("a hang fails its case, names the call, and is cleaned up", async () => {
  const contexts = [];
  const dispose = vi.fn();
  const create = (context) => {
    contexts.push(context);
    return { add: contexts.length === 1 ? never : Counter.prototype.add.bind(new Counter()) };
  };
  const report = await runContract(counterContract, { create, dispose, timeoutMs: 2000 });
  expect(kinds(report)).toEqual(["timeout", "passed", "unsupported"]);
  expect(report.results[0].message).toContain("no answer from add()");
  expect(dispose).toHaveBeenCalledTimes(2);
  expect(contexts.map(({ signal, tmpDir }) => [signal.aborted, existsSync(tmpDir)])).toEqual([
    [true, false],
    [true, false],
  ]);
  expect(contexts[0].namespace).not.toBe(contexts[1].namespace);
});

test("an adapter that arrives after the time-out is still disposed of", async () => {
  const dispose = vi.fn();
  const create = async ({ signal }) => {
    await new Promise((resolve) => signal.addEventListener("abort", resolve));
    return new Counter();
  };
  await runContract(counterContract, { create, dispose, timeoutMs: 20 });
  await vi.waitFor(() => expect(dispose).toHaveBeenCalledTimes(2));
});

test.each([
  [
    "create throws",
    { create: () => Promise.reject("refused") },
    "setup",
    "create failed: 'refused'",
  ],
  ["create returns nothing", { create() {} }, "setup", "must return the adapter"],
  ["a method is missing", { create: () => ({}) }, "setup", "has no method add"],
  [
    "beforeAll throws",
    { beforeAll: () => Promise.reject(new Error("no server")) },
    "setup",
    "no server",
  ],
  [
    "dispose throws",
    { dispose: () => Promise.reject(new Error("busy")) },
    "cleanup",
    "dispose failed: Error: busy",
  ],
  ["dispose hangs", { dispose: never, timeoutMs: 1000 }, "cleanup", "no answer within 1000 ms"],
])("when %s, each case says so", async (_, members, kind, message) => {
  const report = await runContract(counterContract, { create: () => new Counter(), ...members });
  expect(kinds(report)).toEqual([kind, kind, "unsupported"]);
  expect(report.results[1].message).toContain(message);
});

test("clean-up goes on past a failure, handles first and in reverse", async () => {
  const steps = [];
  const contract = contractOf({
    async two(t) {
      await t.reopen(await t.create());
      t.fail("It breaks");
    },
  });
  const report = await runContract(contract, {
    create({ defer }) {
      defer(() => steps.push("deferred"));
      return { name: "created" };
    },
    reopen: () => ({ name: "reopened" }),
    dispose({ name }) {
      steps.push(name);
      throw new Error("busy");
    },
    afterAll: () => steps.push("afterAll"),
  });
  expect(steps).toEqual(["reopened", "created", "deferred", "afterAll"]);
  expect(kinds(report)).toEqual(["assertion"]);
});

test("an unhandled rejection fails the case that left it", async () => {
  let made = 0;
  const create = () => {
    if (made++ === 0) Promise.reject(new Error("forgotten"));
    return new Counter();
  };
  const listeners = process.listenerCount("unhandledRejection");
  const report = await runContract(counterContract, { create });
  expect(kinds(report)).toEqual(["unhandled", "passed", "unsupported"]);
  expect(process.listenerCount("unhandledRejection")).toBe(listeners);
});

test("a stray that comes during a later case is charged to the run, naming its own", async () => {
  let release: (error: Error) => void;
  const contract = contractOf({
    async early(t) {
      new Promise((_, reject) => (release = reject)).then(() => {});
      t.ok(true, "It passes");
    },
    async late(t) {
      release(new Error("late"));
      await sleep(5);
      t.ok(true, "It passes");
    },
  });
  const report = await runContract(contract, { create: () => ({}) });
  expect(kinds(report)).toEqual(["passed", "passed"]);
  expect(report.problems).toEqual([
    "Nothing handled this, after T-01/early had ended: Error: late",
  ]);
});

test("frozen adapters, private fields and functions can be traced", async () => {
  const frozen = () => Object.freeze({ add: Counter.prototype.add.bind(new Counter()) });
  expect((await runContract(counterContract, { create: frozen })).ok).toBe(true);
  const contract = contractOf({ call: async (t) => t.equal((await t.create())(2), 5, "It adds") });
  const { results } = await runContract(contract, { create: () => (n) => n + 2 });
  expect(results[0].failure.calls).toEqual(["create() → adapter", "call(2) → 4"]);
});
