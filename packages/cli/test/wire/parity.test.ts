import { catalog } from "@portproof/contracts/catalog";
import { runContract } from "@portproof/kit";
import { runMutant } from "@portproof/kit/internal";
import { specimensOf } from "@portproof/mutants";
import { expect, test } from "vitest";
import { isSlow } from "../../../kit/src/plan.js";
import { overPipes } from "../../../kit/test/wire/serve.js";

const SERVED =
  /store$|inbox$|^(embedding|govern|market|memory-erasure|message-log|record-search|source)/;
const timeoutMs = 120_000;

async function load(id) {
  return { contract: await catalog[id](), ...(await specimensOf[id]()).specimens };
}

test.for(Object.keys(catalog).filter((id) => SERVED.test(id)))(
  "the %s reference passes its quick cases over the wire",
  async (id) => {
    const { contract, reference } = await load(id);
    const cases = contract.rules.flatMap((rule) => rule.cases);
    const rules = cases.filter(({ tags }) => !isSlow(tags)).map((one) => one.id);
    const report = await runContract(contract, await overPipes(contract, reference), {
      rules,
      timeoutMs,
    });
    report.throwIfFailed();
    expect(report.counts.passed).toBeGreaterThan(rules.length * 0.7);
  },
);

// The contracts' own proofs show that in process each mutant is caught by the rule that it names.
test.for(["message-log", "session-store", "spend-store"])(
  "over the wire, each %s mutant is caught by its own rule, unless it needs aliasing",
  async (id) => {
    const { contract, mutants } = await load(id);
    for (const mutant of mutants) {
      const { cases } = contract.rules.find((rule) => rule.id === mutant.breaks);
      const fixture = await overPipes(contract, mutant.fixture);
      const result = await runMutant(
        contract,
        { ...mutant, fixture },
        { targetOnly: true, timeoutMs },
      );
      const needsAliasing = cases.every(({ tags }) => tags.includes("aliasing"));
      expect(result.caught, `${mutant.name}: ${result.message}`).toBe(!needsAliasing);
    }
  },
);
