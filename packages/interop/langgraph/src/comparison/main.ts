// Runs our contract and LangGraph's validation kit on the same mutants.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { checkpointSaverContract as contract } from "@portproof/contracts";
import { runMatrix } from "@portproof/kit";
import { scratchDir } from "../../../shared/src/finding.js";
import { finish } from "../../../shared/src/reports.js";
import type { Comparison } from "../reports.js";
import { mutants } from "../specimens.js";
import { COVERAGE } from "./coverage.js";

interface TestResult {
  ancestorTitles: string[];
  fullName: string;
  status: string;
}

const file = join(scratchDir(), "results.json");
const vitest = ["node_modules/vitest/vitest.mjs", "run", "src/comparison/", "--reporter=json"];
spawnSync(process.execPath, [...vitest, `--outputFile=${file}`], { stdio: "ignore" });
const results: TestResult[] = JSON.parse(readFileSync(file, "utf8")).testResults[0]
  .assertionResults;
const resultsOf = (saver: string): TestResult[] =>
  results.filter(({ ancestorTitles }) => ancestorTitles[0] === saver);

const control = resultsOf("reference");
const ourCases = contract.rules.flatMap(({ cases }) => cases).map(({ id }) => id);
const problems = control.length > 0 ? [] : ["The validation kit ran no case."];
for (const { fullName, status } of control) {
  const covered = COVERAGE.find(({ titles }) => titles.test(fullName));
  if (!covered) problems.push(`coverage.ts says nothing of: ${fullName}`);
  if (status === "failed" && covered?.ours) problems.push(`The sound saver fails: ${fullName}`);
}
for (const id of COVERAGE.flatMap(({ ours = [] }) => ours)) {
  if (!ourCases.includes(id)) problems.push(`coverage.ts names ${id}, which is no case.`);
}

// A hook that throws skips its cases, which is a catch too.
const theyCatch = (mutant: string): boolean =>
  resultsOf(mutant).some(
    ({ status }, at) => status !== "passed" && control[at]?.status === "passed",
  );

const rows = await runMatrix(contract, mutants, { targetOnly: true });
problems.push(...rows.flatMap(({ mutant, caught }) => (caught ? [] : `We miss ${mutant}.`)));

finish<Comparison>("langgraph/comparison", problems, {
  ourCases: ourCases.length,
  theirCases: control.length,
  mutants: rows.map(({ mutant, mistake, target, caught }) => ({
    name: mutant,
    mistake,
    rule: target,
    ours: caught,
    theirs: theyCatch(mutant),
  })),
});
