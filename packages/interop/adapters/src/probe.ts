// Checks that the fixture which `portproof probe` prints for a published store gives our findings.
import { execFile } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Finding } from "../../shared/src/finding.js";

const STORES = [
  ...["hnswlib", "lancedb", "libsql", "memory", "pgvector"].map((name) => `langchain-${name}`),
  ...["lancedb", "llamaindex-simple", "mastra-libsql", "mastra-pg", "orama", "vectra"],
];

function portproof<Answer>(id: string, ...args: string[]): Promise<Answer> {
  const command = ["--import", "tsx", "../../cli/src/cli.ts", ...args, "--json"];
  const options = { env: { ...process.env, SUBJECT: id }, maxBuffer: 2 ** 28 };
  return new Promise((done, fail) => {
    execFile(process.execPath, command, options, (error, stdout) =>
      stdout ? done(JSON.parse(stdout)) : fail(error),
    );
  });
}

mkdirSync(".reports", { recursive: true });
for (const id of process.argv.length > 2 ? process.argv.slice(2) : STORES) {
  const findings: Finding[] = (await import(`./confirmations/${id}.js`)).findings;
  const probed = await portproof<{ fixture: string; faults: { cases: string[] }[] }>(
    id,
    "probe",
    "--subject",
    resolve("src/unbridged.ts"),
  );
  if (!probed.fixture) throw new Error(`${id} was not probed: ${JSON.stringify(probed)}`);
  writeFileSync(`.reports/${id}.probe.json`, JSON.stringify(probed));
  const file = `src/probed-${id}.ts`;
  writeFileSync(file, probed.fixture);
  const ours = findings.flatMap(({ cases }) => cases);
  const { results } = await portproof<{ results: { case: string; status: string }[] }>(
    id,
    ...["run", "vector-store", "--subject", file, ...ours.flatMap((one) => ["--rule", one])],
  ).finally(() => rmSync(file));
  const isAmong = (ids: string[], one: string): boolean =>
    ids.some((id) => `${one}/`.startsWith(`${id}/`));
  const failed = results.filter(({ status }) => status === "failed").map((one) => one.case);
  const missed = findings.filter(({ cases }) => !failed.some((one) => isAmong(cases, one)));
  const further = probed.faults.flatMap(({ cases }) => cases).filter((one) => !isAmong(ours, one));
  console.log(
    `${missed.length > 0 ? "FAIL" : "ok"} ${id}: ${findings.length - missed.length} of ${findings.length} findings`,
  );
  for (const { reason } of missed) console.log(`  missed: ${reason}`);
  if (further.length > 0) console.log(`  also fails: ${further.join(", ")}`);
  if (missed.length > 0) process.exitCode = 1;
}
// Some drivers keep the process alive.
process.exit();
