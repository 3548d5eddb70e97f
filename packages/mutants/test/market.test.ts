import { marketContract } from "@portproof/contracts";
import { describeMarketContract } from "@portproof/contracts/suites";
import { runContract } from "@portproof/kit";
import { describeProof } from "@portproof/kit/vitest";
import { composePrompt, scan, writeBundle } from "@portproof/runtime";
import { expect, test } from "vitest";
import { specimens } from "../src/market/index.js";

describeMarketContract("the market pipeline", specimens.reference);
describeProof(marketContract, specimens);

const run = (pipeline, rules) => runContract(marketContract, { create: () => pipeline }, { rules });

test("only the cases that grade a step of the user's can pass", async () => {
  expect(await run({})).toMatchObject({ ok: false, counts: { passed: 0, failed: 0 } });
  const { ok, results } = await run({ writeBundle, close() {} });
  const passed = results.filter(({ status }) => status === "passed").map(({ rule }) => rule);
  expect([ok, [...new Set(passed)]]).toEqual([true, ["MKT-10", "MKT-12"]]);
  expect(results[0]).toMatchObject({
    status: "unsupported",
    message: expect.stringContaining("readers"),
  });
});

test.each([
  [{ reader: [] }, "readers"],
  [{ scan, composePromt: composePrompt }, "composePrompt"],
  [{ writeBundle, scanDirectory: scan }, "scan"],
])("a misspelt member is an error that suggests the right one (%#)", async (pipeline, meant) => {
  const { ok, results } = await run(pipeline, ["MKT-12/deletion"]);
  expect([ok, results[0].message]).toEqual([false, expect.stringContaining(`mean "${meant}"`)]);
});
