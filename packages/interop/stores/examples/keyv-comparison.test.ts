// Runs this suite and Keyv's own on the same faulty adapters. docs/key-value-stores.md has the result.
import { readFileSync } from "node:fs";
import keyvTestSuite, { keyvIteratorTests } from "@keyv/test-suite";
import { Keyv } from "keyv";
import { fromKeyv } from "portproof/bridges";
import { keyValueStoreContract } from "portproof/contracts";
import { runContract } from "portproof/kit";
import { expect, test, vi } from "vitest";
import { saveReport } from "../../shared/src/reports.js";
import { MISTAKES, RowAdapter } from "./keyv-adapters.js";

function storesOf(mistake) {
  const rows = new Map();
  return () => Object.assign(new RowAdapter(rows), mistake);
}

async function failsOurs(mistake) {
  const store = storesOf(mistake);
  const create = ({ space }) => fromKeyv(new Keyv({ store: store(), namespace: space }));
  // One failure settles it.
  const onResult = ({ status, failure }) => {
    if (status === "failed" && failure.kind === "assertion") throw new Error("caught");
  };
  return runContract(keyValueStoreContract, { create }, { onResult }).then(
    (report) => report.throwIfFailed() ?? false,
    (error) => (error.message === "caught" ? true : Promise.reject(error)),
  );
}

/** Its tests are handed what vitest would give them, and are run in turn. */
async function failsTheirs(mistake) {
  const [before, tests, after] = [[], [], []];
  const runner = {
    beforeEach: (hook) => before.push(hook),
    it: (_, body) => tests.push(body),
    afterEach: (hook) => after.push(hook),
  };
  const store = storesOf(mistake);
  for (const suite of [keyvTestSuite, keyvIteratorTests]) suite(runner, Keyv, store);
  const RealDate = Date;
  for (const body of tests) {
    const counted = vi.fn(expect);
    let due = -1;
    counted.assertions = (count) => {
      due = count;
    };
    try {
      for (const step of [...before, body, ...after]) await step({ expect: counted });
      if (due >= 0) expect(counted).toHaveBeenCalledTimes(due);
    } catch {
      // One of its tests freezes the time, and a failure leaves it so.
      globalThis.Date = RealDate;
      return true;
    }
  }
  return false;
}

test("both suites pass the correct adapter", async () => {
  expect([await failsOurs({}), await failsTheirs({})]).toEqual([false, false]);
});

test("the page gives each suite's catches", async () => {
  const [ours, theirs] = [[], []];
  for (const [name, mistake] of Object.entries(MISTAKES)) {
    if (await failsOurs(mistake)) ours.push(name);
    if (await failsTheirs(mistake)) theirs.push(name);
  }
  expect(ours).toEqual(Object.keys(MISTAKES));
  const page = readFileSync(
    new URL("../../../../docs/key-value-stores.md", import.meta.url),
    "utf8",
  );
  const all = ours.length;
  expect(page.split("\n")).toEqual(
    expect.arrayContaining([
      `| This suite | ${ours.length} of ${all} |`,
      `| \`@keyv/test-suite\` 2.1.2, with its iterator tests | ${theirs.length} of ${all}: ${theirs.join("; ")} |`,
    ]),
  );
  saveReport(
    "stores/examples",
    ours.map((mistake) => ({ mistake, ours: true, theirs: theirs.includes(mistake) })),
  );
}, 600_000);
