import { catalog } from "@portproof/contracts/catalog";
import { runContract } from "@portproof/kit";
import { runMutant } from "@portproof/kit/internal";
import { specimensOf } from "@portproof/mutants";
import { expect, test } from "vitest";
import { isSlow } from "../../../kit/src/plan.js";
import { overPipes } from "../../../kit/test/wire/serve.js";

// Their ports pass functions, streams or a framework's objects. Every other contract is tried.
const IN_PROCESS_ONLY = `analyzer checkpoint-saver contradiction-scribe eval-target graph-store
  key-value-store language-model market memory memory-scoring merge-scribe reader-writer
  thread-store`.split(/\s+/);
const timeoutMs = 120_000;

async function load(id) {
  return { contract: await catalog[id](), ...(await specimensOf[id]()).specimens };
}

test.for(Object.keys(catalog).filter((id) => !IN_PROCESS_ONLY.includes(id)))(
  "the %s reference passes its quick cases over the wire",
  async (id) => {
    const { contract, reference } = await load(id);
    // Of the probes, those on text and numbers are the ones that a wire could upset.
    const cases = contract.rules
      .filter(({ id, proved }) => !proved || ["PRB-02", "PRB-03"].includes(id))
      .flatMap((rule) => rule.cases);
    const quick = cases.filter(({ tags }) => !isSlow(tags) && !tags.includes("aliasing"));
    const rules = quick.map((one) => one.id);
    const report = await runContract(contract, await overPipes(contract, reference), {
      rules,
      timeoutMs,
    });
    report.throwIfFailed();
    const inProcess = await runContract(contract, reference, { rules, timeoutMs });
    expect(report.counts.passed).toBeGreaterThan(inProcess.counts.passed * 0.9);
  },
);

// The contracts' own proofs show that in process each mutant is caught by the rule that it names.
test.for(["governance", "message-log", "session-store", "spend-store", "vector-store"])(
  "over the wire, each %s mutant is caught by its own rule, but for aliasing, depth and LIN-01",
  async (id) => {
    const { contract, mutants } = await load(id);
    expect(mutants.length).toBeGreaterThan(20);
    // LIN-01's mutants are wrong for one turn of the event loop, which is less than a round trip.
    // Those of the probes are generated around a fixture in this process.
    for (const mutant of mutants.filter(({ breaks }) => !/^(LIN|PRB|OPS)-/.test(breaks))) {
      const fixture = await overPipes(contract, mutant.fixture);
      const result = await runMutant(
        contract,
        { ...mutant, fixture },
        { targetOnly: true, timeoutMs },
      );
      if (result.caught) continue;
      const copying = {
        ...mutant.fixture,
        skip: {
          ...mutant.fixture.skip,
          aliasing: "a wire copies",
          ...(id === "vector-store" && { "VEC-16/deep-filters": "a wire limits nesting" }),
        },
      };
      const local = await runMutant(
        contract,
        { ...mutant, fixture: copying },
        { targetOnly: true },
      );
      expect(local.caught, `${mutant.name}: ${result.message}`).toBe(false);
    }
  },
);

test("a subject's own eraser is graded over the wire", async () => {
  const { contract, mutants, variants } = await load("memory-erasure");
  const options = { rules: ["ERA-03"], targetOnly: true, timeoutMs };
  for (const mutant of mutants.filter(({ breaks }) => breaks === "ERA-03")) {
    const fixture = await overPipes(contract, mutant.fixture);
    const { caught, message } = await runMutant(contract, { ...mutant, fixture }, options);
    expect(caught, message).toBe(true);
  }
  for (const { fixture } of variants) {
    const { counts } = await runContract(contract, await overPipes(contract, fixture), options);
    expect(counts).toMatchObject({ failed: 0, unsupported: 0 });
  }
});
