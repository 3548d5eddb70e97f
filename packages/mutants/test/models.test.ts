import * as contracts from "@portproof/contracts";
import * as kit from "@portproof/kit";
import { describe, expect, test } from "vitest";
import { catalog } from "../../contracts/src/catalog.js";
import { runPasted } from "../../kit/test/support/run-pasted.js";
import { specimensOf } from "../src/index.js";
import { storeFixture } from "../src/vector-store/store.js";

const MODELLED = [
  "message-log",
  "spend-store",
  "routine-run-store",
  "episode-store",
  "profile-store",
  "session-store",
  "usage-inbox",
  "cost-settlement-store",
  "execution-store",
  "vector-store",
  "record-search",
  "source",
];

const subjects = [];
for (const id of MODELLED) {
  const [contract, { specimens }] = [await catalog[id](), await specimensOf[id]()];
  for (const mutant of specimens.mutants.filter(({ breaks }) => breaks === "MOD-01")) {
    subjects.push({ id, contract, ...mutant });
  }
}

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
      const sound =
        id === "vector-store"
          ? storeFixture(() => ({}))
          : [reference, variants[0].fixture].find(({ reopen }) => reopen);
      await runPasted(reproduction, { ...contracts, fixture: sound });
    },
  );

  test("ten or more pass every written rule", async () => {
    let missed = 0;
    for (const { contract, fixture } of subjects) {
      const rules = contract.rules
        .map(({ id }) => id)
        .filter((id) => !["MOD-01", "LIN-01"].includes(id));
      if (missed < 10 && (await kit.runContract(contract, fixture, { rules })).ok) missed++;
    }
    expect(missed).toBe(10);
  });
});
