// The released contracts on their in-memory adapters, on today's code and on that of the release.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { checkOutRelease } from "../../../../scripts/released.js";
import { median, type Target } from "../target.js";

const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
const ROUNDS = 3;

// It runs in either tree, whose tsconfig.json says where the packages are.
const PROGRAM = `
import { catalog } from "@portproof/contracts/catalog";
import { runContract } from "@portproof/kit";
import { specimensOf } from "@portproof/mutants";
const times = {};
for (const id of process.argv[1] ? process.argv[1].split(",") : Object.keys(catalog)) {
  const [contract, { specimens }] = await Promise.all([catalog[id](), specimensOf[id]()]);
  const started = performance.now();
  (await runContract(contract, specimens.reference)).throwIfFailed();
  times[id] = (performance.now() - started) / 1000;
}
console.log(JSON.stringify(times));`;

function secondsIn(cwd: string, ids: string[] = []): Record<string, number> {
  const args = ["--import", "tsx", "--input-type=module", "--eval", PROGRAM, ids.join()];
  return JSON.parse(execFileSync(process.execPath, args, { cwd, encoding: "utf8" }));
}

const total = (times: Record<string, number>): number =>
  Object.values(times).reduce((sum, one) => sum + one, 0);

export async function measure(): Promise<Target[]> {
  const release = checkOutRelease();
  const rounds = Array.from({ length: ROUNDS }, () => {
    const before = secondsIn(release);
    return { before, today: secondsIn(ROOT, Object.keys(before)) };
  });
  const [{ before, today }] = rounds as [(typeof rounds)[number]];
  for (const id of Object.keys(before)) {
    console.error(`  ${id}: ${before[id]?.toFixed(2)} s, now ${today[id]?.toFixed(2)} s`);
  }
  const then = median(rounds.map((round) => total(round.before)));
  const now = median(rounds.map((round) => total(round.today)));
  const name = `time of the ${Object.keys(before).length} released contracts, ${now.toFixed(1)} s against the release's ${then.toFixed(1)} s`;
  return [{ name, measured: now / then, target: "at most 2 times", met: now <= 2 * then }];
}
