// Grades the three reference search providers, and then one with a bug that real adapters ship.
import { spawnSync } from "node:child_process";

function grade(subject: string, ...flags: string[]): number | null {
  const args = [
    "run",
    "record-search",
    "--subject",
    `scripts/demo/subjects.ts:${subject}`,
    ...flags,
  ];
  console.log(`$ pnpm portproof ${args.join(" ")}\n`);
  const command = ["--import", "tsx", "packages/cli/src/cli.ts", ...args];
  return spawnSync(process.execPath, command, { stdio: "inherit" }).status;
}

const references = grade("references");
console.log("\nNow a faulty provider, which has to fail.\n");
const faulty = grade("faulty", "--rule", "SRCH-09", "--rule", "SRCH-10");

const asExpected = references === 0 && faulty === 1;
console.log(
  asExpected
    ? "The reference providers pass, and the faulty one was caught."
    : "The demo did not go as it should.",
);
process.exitCode = asExpected ? 0 : 1;
