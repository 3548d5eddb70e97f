// Grades the subjects named, or all of them, and writes the docs page once all have a clean report.
import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";
import pg from "pg";
import { type Graded, renderPage } from "./page.js";

const all = readdirSync("src/subjects").map((file) => file.replace(/\.ts$/, ""));
const queue = process.argv.length > 2 ? process.argv.slice(2) : [...all];
if (!process.env.DATABASE_URL || queue.some((id) => !all.includes(id))) {
  console.error(
    `Set DATABASE_URL to a PostgreSQL with pgvector, and name none or some of: ${all.join(", ")}`,
  );
  process.exit(2);
}
const client = new pg.Client(process.env.DATABASE_URL);
await client.connect();
await client.query("CREATE EXTENSION IF NOT EXISTS vector SCHEMA public");
await client.end();

const reportPath = (id: string): string => `.reports/${id}.json`;
const read = (id: string): Graded => JSON.parse(readFileSync(reportPath(id), "utf8"));

async function grade(id: string): Promise<void> {
  rmSync(reportPath(id), { force: true });
  let problems: string[];
  try {
    const args = ["--import", "tsx", "src/grade.ts", id];
    const { stdout } = await promisify(execFile)(process.execPath, args, { maxBuffer: 2 ** 28 });
    // A subject whose server is not given says so, and writes no report.
    if (!existsSync(reportPath(id))) return console.log(stdout.trim());
    problems = read(id).problems;
  } catch (error) {
    problems = [(error as Error).message.slice(-1000)];
  }
  console.log([`${problems.length > 0 ? "FAIL" : "ok"} ${id}`, ...problems].join("\n"));
  if (problems.length > 0) process.exitCode = 1;
}

async function work(): Promise<void> {
  for (let id = queue.shift(); id; id = queue.shift()) await grade(id);
}
await Promise.all(Array.from({ length: Math.min(3, availableParallelism()) }, work));

if (all.every((id) => existsSync(reportPath(id)) && read(id).problems.length === 0)) {
  writeFileSync("../../../docs/published-adapters.md", renderPage(all.map(read)));
  console.log("Wrote docs/published-adapters.md");
}
