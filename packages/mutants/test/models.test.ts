import * as contracts from "@portproof/contracts";
import * as kit from "@portproof/kit";
import { describe, expect, test } from "vitest";
import { catalog } from "../../contracts/src/catalog.js";
import { runPasted } from "../../kit/test/support/run-pasted.js";
import { specimensOf } from "../src/index.js";
import { sound as soundVectorStore } from "../src/vector-store/index.js";

const subjects = [];
const deep = [];
for (const id of Object.keys(catalog)) {
  const [contract, { specimens }] = [await catalog[id](), await specimensOf[id]()];
  for (const mutant of specimens.mutants) {
    if (mutant.breaks === "MOD-01") subjects.push({ id, contract, ...mutant });
    if (mutant.fixture.budgetMs || mutant.fixture.seed) deep.push(`${id}: ${mutant.name}`);
  }
}

test("every mutant is caught under the default budget and seed", () => {
  expect(deep).toEqual([]);
});

describe("the mutants of MOD-01", { timeout: 600_000 }, () => {
  test.each(subjects)(
    "$id: $name shrinks to six calls or fewer, and to a test that fails",
    async ({ id, contract, fixture }) => {
      const { results } = await kit.runContract(contract, fixture, { rules: ["MOD-01"] });
      const { calls, reproduction } = results.find(({ status }) => status === "failed").failure;
      expect(calls.length, calls.join("\n")).toBeLessThanOrEqual(6);
      await expect(runPasted(reproduction, { ...contracts, fixture })).rejects.toThrow(
        "the answer that is due",
      );
      const { reference, variants } = (await specimensOf[id]()).specimens;
      // The vector variants each take other rows than the mutants do.
      const others =
        id === "vector-store" ? [soundVectorStore] : variants.map((one) => one.fixture);
      const sound = [reference, ...others].find(({ reopen }) => reopen);
      await runPasted(reproduction, { ...contracts, fixture: sound });
    },
  );
});
