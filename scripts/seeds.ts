// Runs the generated rules on the reference adapters and the sound variants, over many seeds.
// Usage: tsx scripts/seeds.ts [seeds = 200] [contract id…] [--only <part of a subject's name>]
// The Postgres adapters need DATABASE_URL.
import { parseArgs } from "node:util";
import { catalog } from "../packages/contracts/src/catalog.js";
import { runContract } from "../packages/kit/src/index.js";
import { specimensOf } from "../packages/mutants/src/index.js";
import durable from "./subjects/durable.js";

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string", default: "" } },
});
const [count = "200", ...named] = positionals;
const seeds = Number(count);
const unknown = named.find((id) => !Object.hasOwn(specimensOf, id));
if (!Number.isInteger(seeds) || seeds < 1 || unknown !== undefined) {
  const ids = Object.keys(specimensOf).join(" | ");
  console.error(`Usage: seeds.ts [number of seeds] [${ids}]… [--only <part of a name>]`);
  process.exit(2);
}

let subjectsRun = 0;
for (const [id, loadSpecimens] of Object.entries(specimensOf)) {
  const contract = named.length === 0 || named.includes(id) ? await catalog[id]?.() : undefined;
  const rules = contract?.rules
    .flatMap(({ cases }) => cases)
    .filter(({ tags }) => tags.includes("generated"))
    .map((one) => one.id);
  if (!contract || !rules?.length) continue;
  const { reference, variants } = (await loadSpecimens()).specimens;
  const stored = (durable[id] ?? []).map((fixture) => ({ name: fixture.name, fixture }));
  for (const { name, fixture } of [
    { name: "in memory", fixture: reference },
    ...variants,
    ...stored,
  ]) {
    if (!name.includes(values.only)) continue;
    if (name.startsWith("Postgres") && !process.env.DATABASE_URL) {
      console.log(`${id} / ${name}: skipped, without DATABASE_URL`);
      continue;
    }
    subjectsRun++;
    const started = performance.now();
    let passed = 0;
    const failures: string[] = [];
    for (let seed = 1; seed <= seeds; seed++) {
      const { results, counts } = await runContract(contract, fixture, { rules, seed });
      passed += counts.passed;
      failures.push(
        ...results.flatMap((one) => (one.status === "failed" ? [`${one.message}`] : [])),
      );
    }
    const outcome =
      passed + failures.length ? `${passed} passed, ${failures.length} failed` : "unsupported";
    console.log(
      `${id} / ${name}: ${outcome} (${Math.round((performance.now() - started) / 1000)} s)`,
    );
    if (failures.length === 0) continue;
    console.log(failures[0]);
    process.exitCode = 1;
  }
}
if (subjectsRun === 0) {
  console.error('Nothing ran. Name a contract with a model, and a subject such as "in memory".');
  process.exit(2);
}
