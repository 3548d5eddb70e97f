// Runs real graphs on the saver's mutants and sound variants.
import { setMaxListeners } from "node:events";
import { inspect, isDeepStrictEqual } from "node:util";
import { type CheckpointSaverFixture, checkpointSaverContract } from "@portproof/contracts";
import { finish } from "../../../shared/src/reports.js";
import type { GraphRuns } from "../reports.js";
import { fixtureOf, mutants, opener, variants } from "../specimens.js";
import { checkpointScenarios } from "./checkpoint-scenarios.js";
import type { Scenario } from "./parts.js";
import { writeScenarios } from "./write-scenarios.js";

const scenarios = [...checkpointScenarios, ...writeScenarios];
const problems: string[] = [];

// Parallel nodes share one signal.
setMaxListeners(100);
// A graph does not await every call, so a saver's error may also surface on its own.
let stray: unknown;
process.on("unhandledRejection", (error) => {
  stray = error;
});

/** What the user saw, if it was not what is due. */
async function wrongOn(
  fixture: CheckpointSaverFixture,
  { run, due }: Scenario,
): Promise<string | undefined> {
  stray = undefined;
  const seen = await run(opener(fixture)).catch(String);
  return !stray && isDeepStrictEqual(seen, due) ? undefined : inspect(stray ?? seen);
}

const sound = [{ name: "reference", fixture: fixtureOf() }, ...variants];
for (const { name, fixture } of sound) {
  for (const scenario of scenarios) {
    if (scenario.history && fixture.capabilities?.history === "latest") continue;
    const seen = await wrongOn(fixture, scenario);
    if (seen) problems.push(`On the sound ${name}: ${scenario.symptom}: ${seen}`);
  }
}

const rules = checkpointSaverContract.rules
  .filter(
    ({ id, cases }) => id.startsWith("SAV") && cases.some((one) => !one.needs.includes("strict")),
  )
  .map(({ id }) => id);
const runs: GraphRuns["mutants"] = [];
for (const rule of rules) {
  for (const { name, fixture } of mutants.filter(({ breaks }) => breaks === rule)) {
    let seen: string | undefined;
    for (const scenario of scenarios.filter((one) => one.rules.includes(rule))) {
      if (!seen && (await wrongOn(fixture, scenario))) seen = scenario.symptom;
    }
    runs.push({ name, rule, seen });
  }
  if (!runs.some((run) => run.rule === rule && run.seen)) {
    problems.push(`No graph goes wrong on a mutant of ${rule}.`);
  }
}

finish<GraphRuns>("langgraph/graphs", problems, {
  scenarios: scenarios.length,
  variants: sound.map(({ name }) => name),
  mutants: runs,
});
