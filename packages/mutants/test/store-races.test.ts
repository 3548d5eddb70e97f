import { catalog } from "@portproof/contracts/catalog";
import { runContract } from "@portproof/kit";
import { expect, test } from "vitest";
import { specimensOf } from "../src/index.js";

// STORE_RACE_RUNS=100 is the full measurement.
const RUNS = Number(process.env.STORE_RACE_RUNS ?? 5);
// Some races of these are about other mistakes than a read and then a write.
const LEFT_OUT = ["key-value-store", "thread-store"];
const IDS = [];
for (const [id, load] of Object.entries(specimensOf)) {
  if (LEFT_OUT.includes(id)) continue;
  const { mutants } = (await load()).specimens;
  if (mutants.some(({ name }) => name.startsWith("read-then-write"))) IDS.push(id);
}

test.for(IDS)("%s: each racing rule catches a read-then-write mutant, every time", async (id) => {
  const contract = await catalog[id]();
  const { reference, mutants } = (await specimensOf[id]()).specimens;
  for (const rule of contract.rules) {
    const written = rule.cases.filter(({ tags }) => !tags.includes("generated"));
    const rules = written.filter(({ tags }) => tags.includes("race")).map((one) => one.id);
    // The probes' races have generated mutants.
    if (rules.length === 0 || /^(PRB|OPS)-/.test(rule.id)) continue;
    const racing = mutants.filter(
      ({ breaks, name }) => breaks === rule.id && /^read-then-write|^(lock|guard)-per-/.test(name),
    );
    // STO-08 runs the other rules' races again, and not every store has a lock to misplace.
    if (rule.id !== "STO-08") expect(racing.length, rule.id).toBeGreaterThan(0);
    for (let run = 0; run < RUNS; run++) {
      (await runContract(contract, reference, { rules })).throwIfFailed();
      for (const { name, fixture } of racing) {
        const { results } = await runContract(contract, fixture, { rules });
        expect(
          results.map(({ failure }) => failure?.kind),
          name,
        ).toContain("assertion");
      }
    }
  }
});
