// Grades one subject of the part that the process runs in. Each failed case must belong to a finding.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { catalog } from "@portproof/contracts/catalog";
import { type AnyContract, type CaseResult, runContract } from "@portproof/kit";
import { finish } from "./reports.js";
import { loadSubject } from "./subject.js";

export interface Graded {
  name: string;
  contract: string;
  release: string;
  /** The file that holds its findings, from packages/interop. */
  source: string;
  results: CaseResult[];
  /** `optIn`: only a fixture that opts in is told of it. */
  findings: { cases: string[]; reason: string; optIn: boolean }[];
}

/** What these contracts' adapters never promised, and are graded on all the same. */
const OPT_IN: Record<string, object> = {
  "checkpoint-saver": { strict: true, taskPath: true },
  "graph-store": { strict: true },
};

const [part, id] = [basename(process.cwd()), process.argv[2] as string];
const { name, from, contract, fixture, findings, source } = await loadSubject(id);
const problems: string[] = [];

if (findings.length > 0) {
  const args = [...process.execArgv, `${import.meta.dirname}/confirm.ts`, id];
  const { status } = spawnSync(process.execPath, args, { stdio: "inherit" });
  if (status !== 0) problems.push("Not every finding was confirmed.");
}

const suite = (await catalog[contract]?.()) as AnyContract;
const optIn = OPT_IN[contract] ?? {};
const report = await runContract(suite, {
  timeoutMs: 60_000,
  ...fixture,
  capabilities: { ...fixture.capabilities, ...optIn },
  knownFailures: Object.fromEntries(
    findings.flatMap(({ cases, reason }) => cases.map((one) => [one, reason])),
  ),
} as never);
const failed = report.results.filter(({ status }) => status === "failed");
problems.push(...report.problems, ...failed.map(({ message }) => `${message}`));

const optInCases = suite.rules
  .flatMap(({ cases }) => cases)
  .filter(({ needs }) => needs.some((need) => typeof need === "string" && need in optIn))
  .map((one) => one.id);
const manifest = JSON.parse(readFileSync(`node_modules/${from}/package.json`, "utf8"));
finish<Graded>(`${part}/${id}`, problems, {
  name,
  contract,
  release: `${manifest.name}@${manifest.version}`,
  source: `${part}/${source}`,
  results: report.results,
  findings: findings.map(({ cases, reason }) => ({
    cases,
    reason,
    optIn: cases.every((one) => optInCases.includes(one)),
  })),
});
