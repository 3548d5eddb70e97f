// Grades one subject and runs its confirmations, in a process of its own.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { catalog } from "@portproof/contracts/catalog";
import { type AnyContract, runContract } from "@portproof/kit";
import type { Finding } from "./finding.js";
import type { Graded } from "./page.js";
import type { Subject } from "./subject.js";

const id = process.argv[2] as string;
const { name, from, needs, contract, fixture }: Subject = (await import(`./subjects/${id}.js`))
  .subject;
if (needs && !process.env[needs]) {
  console.log(`skipped ${id}: set ${needs}`);
  process.exit(0);
}
const hasFindings = existsSync(`src/confirmations/${id}.ts`);
const findings: Finding[] = hasFindings ? (await import(`./confirmations/${id}.js`)).findings : [];

const problems: string[] = [];
for (const { reason, shows } of findings) {
  const shown = await shows().catch((error: unknown) => String(error));
  if (shown !== true) problems.push(`Not confirmed (${shown}): ${reason}`);
}
const knownFailures = Object.fromEntries(
  findings.flatMap(({ cases, reason }) => cases.map((one) => [one, reason])),
);
const report = await runContract(
  (await catalog[contract]?.()) as AnyContract,
  {
    ...fixture,
    knownFailures,
    timeoutMs: 120_000,
  } as never,
);
const failed = report.results.filter(({ status }) => status === "failed");
problems.push(...report.problems, ...failed.map(({ message }) => message as string));

const { version } = JSON.parse(readFileSync(`node_modules/${from}/package.json`, "utf8"));
const graded: Graded = {
  id,
  name,
  from,
  version,
  contract,
  results: report.results,
  findings,
  problems,
};
mkdirSync(".reports", { recursive: true });
writeFileSync(`.reports/${id}.json`, JSON.stringify(graded));
// Some drivers keep the process alive.
process.exit(0);
