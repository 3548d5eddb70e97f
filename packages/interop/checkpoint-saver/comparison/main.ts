// Runs our contract and LangGraph's validation kit on the same planted bugs.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runMatrix } from "portproof/kit";
import { saverContract } from "../src/contract.js";
import { plantedBugs } from "../src/planted-bugs.js";
import { mutantOf } from "../src/proof.js";
import { SoundSaver } from "../src/sound-saver.js";

interface TestResult {
  ancestorTitles: string[];
  status: string;
}

function runValidationKit(): TestResult[] {
  const folder = mkdtempSync(join(tmpdir(), "portproof-savers-"));
  const file = join(folder, "results.json");
  try {
    const vitest = ["node_modules/vitest/vitest.mjs", "run", "comparison/", "--reporter=json"];
    spawnSync(process.execPath, [...vitest, `--outputFile=${file}`], {
      stdio: ["ignore", "ignore", "inherit"],
    });
    return JSON.parse(readFileSync(file, "utf8")).testResults[0].assertionResults;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const results = runValidationKit();
const statusesOf = (saver: string): string[] =>
  results.filter(({ ancestorTitles }) => ancestorTitles[0] === saver).map(({ status }) => status);

const control = statusesOf(SoundSaver.name);
if (!control.includes("passed") || control.includes("failed")) {
  throw new Error(
    "The validation kit does not pass the saver that has no bug, so its failures prove nothing.",
  );
}

const rows = (await runMatrix(saverContract, plantedBugs.map(mutantOf))).map((ours) => ({
  ...ours,
  failing: statusesOf(ours.mutant).filter((status) => status === "failed").length,
}));
const caught = rows.filter((row) => row.caught).length;
const theirs = rows.filter(({ failing }) => failing > 0).length;
const cases = saverContract.rules.flatMap((rule) => rule.cases).length;
console.log(
  [
    `| The saver | This contract, ${cases} cases | The validation kit, ${control.length} cases |`,
    "| --- | --- | --- |",
    ...rows.map(
      ({ mistake, caught, target, failing }) =>
        `| ${mistake} | ${caught ? target : "missed"} | ${failing > 0 ? `${failing} failed` : "missed"} |`,
    ),
    `| **Caught** | **${caught} of ${rows.length}** | **${theirs} of ${rows.length}** |`,
  ].join("\n"),
);
if (caught < rows.length) process.exitCode = 1;
