import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Source } from "@portproof/core";
import { PostgresSource, sourceMigrations } from "@portproof/postgres";
import { createDisposableSchema, openTestDatabase } from "@portproof/postgres/testing";
import { SqliteSource } from "@portproof/sqlite";
import { openDatabase } from "../../../sqlite/src/database/open.js";
import { type Figure, growth } from "../figure.js";
import { medianMs } from "../timing.js";

const [SMALL, LARGE] = [10_000, 100_000];
const RUNS = 300;
const MAX_RATIO = 3;
const FIRST = 1_000_000;

// Straight into the table, since 100,000 durable saves would take minutes. Every 50th is an overlay.
function insertSql(from: number, to: number, cast: string): string {
  return `WITH RECURSIVE numbers (n) AS (
      SELECT ${FIRST + from} UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < ${FIRST + to})
    INSERT INTO source_documents (scope, tenant, kind, name, api_version, etag, body)
    SELECT 's', CASE WHEN n % 50 = 0 THEN 'acme' ELSE '' END, 'Note', 'n' || n, 'v1', 'etag',
      ('{"apiVersion":"v1","kind":"Note","metadata":{"name":"n' || n || '"},"spec":{"n":' || n
        || ',"text":"${"lorem ipsum ".repeat(20)}"}}')${cast}
    FROM numbers`;
}

async function timings(source: Source, size: number): Promise<Map<string, number>> {
  const page = async (query: object): Promise<boolean> =>
    (await source.query("s", "Note", { ...query, limit: 20 })).length === 20;
  const reads: Record<string, (run: number) => Promise<unknown>> = {
    get: (run) =>
      source.get({
        scope: "s",
        kind: "Note",
        name: `n${FIRST + ((run * 7919) % size)}`,
        tenant: "acme",
      }),
    query: () => page({}),
    "query with a tenant": () => page({ tenant: "acme" }),
    "query by name": () => page({ orderBy: ["name"] }),
  };
  const times = new Map<string, number>();
  for (const [name, read] of Object.entries(reads)) {
    const checked = async (run: number): Promise<void> => {
      if (!(await read(run))) throw new Error(`${name} missed documents.`);
    };
    await medianMs(RUNS, checked);
    times.set(name, await medianMs(RUNS, checked));
  }
  return times;
}

async function scaling(
  backend: string,
  source: Source,
  fill: (from: number, to: number) => unknown,
): Promise<Figure[]> {
  await fill(0, SMALL);
  const small = await timings(source, SMALL);
  await fill(SMALL, LARGE);
  return [...(await timings(source, LARGE))].map(([read, ms]) => {
    const name = `${backend} ${read}, ${SMALL} to ${LARGE} documents`;
    return growth(MAX_RATIO, name, [small.get(read) as number, ms], "ms");
  });
}

async function onSqlite(): Promise<Figure[]> {
  const dir = mkdtempSync(join(tmpdir(), "portproof-bench-"));
  const path = join(dir, "documents.db");
  const [source, db] = [new SqliteSource({ path }), openDatabase(path, () => {})];
  try {
    return await scaling("SQLite", source, (from, to) => db.exec(insertSql(from, to, "")));
  } finally {
    db.close();
    await source.close();
    rmSync(dir, { recursive: true });
  }
}

async function onPostgres(): Promise<Figure[]> {
  const { pool, embedded, close } = await openTestDatabase();
  const { schema, drop } = await createDisposableSchema(pool, [sourceMigrations]);
  try {
    return await scaling(
      embedded ? "PGlite" : "Postgres",
      new PostgresSource({ pool, schema }),
      (from, to) =>
        pool.query(`SET LOCAL search_path TO ${schema}; ${insertSql(from, to, "::jsonb")}`),
    );
  } finally {
    await drop().finally(close);
  }
}

export async function measure(): Promise<Figure[]> {
  return [...(await onSqlite()), ...(await onPostgres())];
}
