// The sound variants of the outage and set-up rules, ten runs at a time so that they load each other.
import { catalog } from "@portproof/contracts/catalog";
import { type AnyContract, type AnyShape, type Fixture, runContract } from "@portproof/kit";
import { specimensOf } from "@portproof/mutants";
import { outageVariants } from "../../../mutants/src/operations/outages.js";
import { setUpVariants } from "../../../mutants/src/operations/set-up.js";
import { atLeast, atMost, type Figure } from "../figure.js";

const RUNS = 100;
const AT_ONCE = 10;
const RULES = ["OPS-01", "OPS-02", "OPS-03", "OPS-04"];

export async function measure(): Promise<Figure[]> {
  const stores: { contract: AnyContract; sound: Fixture<AnyShape> }[] = [];
  for (const [id, load] of Object.entries(catalog)) {
    const contract = await load();
    const sound = (await specimensOf[id]?.())?.specimens.reference;
    if (contract.rules.some((rule) => rule.id === "OPS-02")) stores.push({ contract, sound });
  }
  const runs = Array.from({ length: RUNS }, (_, at) => stores[at % stores.length]).values();
  const counts = { passed: 0, failed: 0, skipped: 0 };
  const takeRuns = async (): Promise<void> => {
    for (const store of runs) {
      if (!store) continue;
      for (const { fixture } of [...outageVariants(store.sound), ...setUpVariants(store.sound)]) {
        const report = await runContract(store.contract, fixture, {
          rules: RULES,
          concurrency: 16,
        });
        for (const { status, message } of report.results) {
          if (status === "failed" || status === "skipped") console.error(message);
          if (status in counts) counts[status as keyof typeof counts]++;
        }
        counts.failed += report.problems.length;
      }
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, takeRuns));
  const { passed, failed, skipped } = counts;
  const detail = `${RUNS} runs over ${stores.length} contracts, ${skipped} cases skipped`;
  return [atMost(0, "false alarms", failed, detail), atLeast(1, "cases passed", passed)];
}
