// Grades one subject and runs its confirmations, in a process of its own.
import { readFileSync } from "node:fs";
import { catalog } from "@portproof/contracts/catalog";
import { type AnyContract, runContract } from "@portproof/kit";
import type { Finding } from "../../adapters/src/finding.js";
import { finish, type Graded } from "./reports.js";
import type { Subject } from "./subject.js";

const id = process.argv[2] as string;
const subject: Subject = (await import(`./subjects/${id}.js`)).subject;
const { name, from, needs, contract, fixture } = subject;
if (needs && !process.env[needs]) {
  console.log(`skipped ${id}: set ${needs}`);
  process.exit(0);
}

const findings: Finding[] = (await import(`./confirmations/${id}.js`)).findings;
const problems: string[] = [];
for (const { reason, shows } of findings) {
  const shown = await shows().catch(String);
  if (shown !== true) problems.push(`Not confirmed (${shown}): ${reason}`);
}

const graded = (await catalog[contract]?.()) as AnyContract;
const optIn = { strict: true, ...(contract === "checkpoint-saver" && { taskPath: true }) };
const report = await runContract(
  graded,
  {
    ...fixture,
    capabilities: { ...fixture.capabilities, ...optIn },
    knownFailures: Object.fromEntries(
      findings.flatMap(({ cases, reason }) =>
        cases.filter((one) => !fixture.skip?.[one]).map((one) => [one, reason]),
      ),
    ),
    timeoutMs: 60_000,
  } as never,
  { concurrency: needs ? 3 : 1 },
);
const failed = report.results.filter(({ status }) => status === "failed");
problems.push(...report.problems, ...failed.map(({ message }) => `${message}`));

const optInCases = graded.rules
  .flatMap(({ cases }) => cases)
  .filter((one) => one.needs.some((need) => typeof need === "string" && need in optIn))
  .map((one) => one.id);
const { version } = JSON.parse(readFileSync(`node_modules/${from}/package.json`, "utf8"));
finish<Graded>(id, problems, {
  id,
  name,
  contract,
  release: `${from}@${version}`,
  counts: report.counts,
  findings: findings.map(({ cases, reason }) => ({
    cases,
    reason,
    optIn: cases.every((one) => optInCases.includes(one)),
  })),
});
