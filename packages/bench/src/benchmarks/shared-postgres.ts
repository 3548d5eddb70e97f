// A dozen processes grade adapters at once, in a new database, so they also race to install pgvector.
import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { openTestDatabase } from "@portproof/postgres/testing";
import type { Pool } from "pg";
import { atLeast, atMost, type Figure } from "../figure.js";

/** Each is graded by two workers, which run the same cases at about the same time. */
const SUBJECTS = {
  "record-search": "recordSearch",
  "vector-store": "vectorStore",
  "session-store": "sessionStore",
  "usage-inbox": "usageInbox",
  "routine-run-store": "routineRunStore",
  "spend-store": "spendStore",
};
// By default a server takes 100, and keeps 3 of them for superusers.
const MAX_CONNECTIONS = 97;
const SAMPLE_MS = 50;

interface Report {
  ok: boolean;
  results?: { status: string }[];
}

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

async function grade(url: string, contract: string, fixture: string): Promise<Report> {
  const subject = `${pathOf("../shared-postgres/subjects.ts")}:${fixture}`;
  const command = [pathOf("../../../cli/src/cli.ts"), "run", contract, "--subject", subject];
  const worker = spawn(process.execPath, ["--import", "tsx", ...command, "--json"], {
    env: { ...process.env, DATABASE_URL: url },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const report = (await json(worker.stdout)) as Report;
  const failures = report.results?.filter(({ status }) => status === "failed");
  if (!report.ok) console.error(contract, failures ?? report);
  return report;
}

async function peakConnections(pool: Pool, database: string, work: Promise<unknown>) {
  const ended = Promise.allSettled([work]).then(() => true);
  let peak = 0;
  while (!(await Promise.race([ended, sleep(SAMPLE_MS, false)]))) {
    const { rowCount } = await pool.query(
      "SELECT FROM pg_stat_activity WHERE datname = $1 AND backend_type = 'client backend'",
      [database],
    );
    peak = Math.max(peak, rowCount ?? 0);
  }
  return peak;
}

/** Every schema of the database, and every role of the server. */
async function namesAt(url: string): Promise<string[]> {
  const { pool, close } = await openTestDatabase(url);
  const { rows } = await pool
    .query("SELECT nspname AS name FROM pg_namespace UNION ALL SELECT rolname FROM pg_roles")
    .finally(close);
  return rows.map(({ name }) => name);
}

export const needsPostgres = true;

export async function measure(): Promise<Figure[]> {
  const server = await openTestDatabase();
  const database = `pp_${randomBytes(8).toString("hex")}`;
  const { href } = Object.assign(new URL(server.url), { pathname: database });
  try {
    await server.pool.query(`CREATE DATABASE ${database}`);
    const before = await namesAt(href);
    const workers = [...Object.entries(SUBJECTS), ...Object.entries(SUBJECTS)];
    const grading = Promise.all(workers.map((subject) => grade(href, ...subject)));
    const peak = await peakConnections(server.pool, database, grading);
    const reports = await grading;
    const cases = reports.flatMap(({ results = [] }) => results);
    const passed = cases.filter(({ status }) => status === "passed").length;
    const left = (await namesAt(href)).filter((name) => !before.includes(name));
    if (left.length > 0) console.error("Left behind:", left);
    return [
      atLeast(1, "cases passed", passed),
      atMost(0, "failed runs", reports.filter(({ ok }) => !ok).length),
      atMost(0, "schemas and roles left behind", left.length),
      atMost(MAX_CONNECTIONS, "most connections at once", peak),
    ];
  } finally {
    await server.pool.query(`DROP DATABASE IF EXISTS ${database} (FORCE)`).finally(server.close);
  }
}
