// Grades one subject and runs its confirmations, in a process of its own.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { catalog } from "@portproof/contracts/catalog";
import { runContract } from "@portproof/kit";
import type { Graded } from "./page.js";
import type { Subject } from "./subject.js";

const id = process.argv[2] as string;
const subject: Subject = (await import(`./subjects/${id}.js`)).subject;
const { name, from, needs, node = 20, contract = "key-value-store", fixture, findings } = subject;

if ((needs && !process.env[needs]) || Number.parseInt(process.versions.node, 10) < node) {
  console.log(`skipped ${id}: it needs ${[needs, `Node ${node}`].filter(Boolean).join(" and ")}`);
  process.exit(0);
}

const knownFailures = Object.fromEntries(
  findings.flatMap(({ cases, reason }) => cases.map((one) => [one, reason])),
);
const report = await runContract(
  (await catalog[contract]?.()) as never,
  { ...fixture, knownFailures } as never,
);
const failed = report.results.filter(({ status }) => status === "failed");
const problems = [...report.problems, ...failed.map(({ message }) => message)];
for (const { reason, shows } of findings) {
  const shown = await shows().catch((error: unknown) => String(error));
  if (shown !== true) problems.push(`Not confirmed (${shown}): ${reason}`);
}

console.log([`${problems.length > 0 ? "FAIL" : "ok"} ${id}`, ...problems].join("\n"));
if (problems.length === 0) {
  const manifest = JSON.parse(readFileSync(`node_modules/${from}/package.json`, "utf8"));
  const release = `${manifest.name}@${manifest.version}`;
  const graded: Graded = { id, name, contract, release, counts: report.counts, findings };
  mkdirSync(".reports", { recursive: true });
  writeFileSync(`.reports/${id}.json`, JSON.stringify(graded));
}
// Some drivers keep the process alive.
process.exit(problems.length > 0 ? 1 : 0);
