import {
  defineContract,
  describeWith,
  modelRule,
  replacing,
  runContract,
  trustedModel,
} from "@portproof/kit";
import { expect, test, vi } from "vitest";
import { Counter, counterContract } from "./support/counter.js";

const sound = { create: () => new Counter() };

test("replacing swaps one method, and hands the fixture its own adapter", async () => {
  const dispose = vi.fn();
  const doubled = replacing({ ...sound, dispose }, (counter) => ({
    add: (n) => counter.add(2 * n),
  }));
  expect((await runContract(counterContract, doubled)).counts.failed).toBe(2);
  expect(dispose.mock.calls[0][0]).toBeInstanceOf(Counter);
});

test("a trusted implementation stands in for a model", async () => {
  const add = ({ pick }) => ({ method: "add", args: [pick([1, 2, -1])] });
  const read = () => ({ method: "add", args: [0] });
  const model = () => trustedModel(sound.create, { writes: [add], reads: [read], unscoped: true });
  const contract = defineContract({
    id: "c",
    title: "",
    rules: [modelRule({ model, contract: {} })],
  });
  const lax = replacing(sound, (counter) => ({ add: (n) => counter.add(Math.abs(n)) }));
  expect((await runContract(contract, sound)).ok).toBe(true);
  const [{ failure }] = (await runContract(contract, lax)).results;
  expect(failure).toMatchObject({
    calls: ["first.add(-1) → 1"],
    expected: 'due.refusal("invalid_input")',
  });
});

test("describeWith registers each case at once, and a second try cannot change a verdict", async () => {
  const tests = new Map();
  const afterAll = vi.fn();
  let made = 0;
  const create = () => (made++ === 0 ? { add: async () => 0 } : new Counter());
  const runner = { describe: (_, register) => register(), it: (name, run) => tests.set(name, run) };
  describeWith(runner)(counterContract, "Mine", { create, afterAll });
  expect([...tests.keys()].map((name) => name.split(":")[0])).toEqual([
    "CNT-01/once",
    "CNT-01/twice",
    "CNT-02/negative",
  ]);
  const [once, twice, negative] = tests.values();
  await expect(once()).rejects.toThrow("One add is its own total");
  await expect(once()).rejects.toThrow("One add is its own total");
  await twice();
  const skip = vi.fn();
  await negative({ skip });
  expect(skip).toHaveBeenCalledWith("unsupported: needs strict");
  expect(afterAll).toHaveBeenCalledOnce();
});

test("an error is told as what happened, with the method that threw it", async () => {
  const create = () => ({ add: () => Promise.reject(new Error("not connected")) });
  const { results } = await runContract(counterContract, { create });
  expect(results[0].failure.summary).toBe("add threw Error: not connected");
});
