import { randomBytes } from "node:crypto";
import pg from "pg";
import { migrate } from "../database/migrate.js";
import type { MigrationSet } from "../database/migration-set.js";
import { quoteIdentifier } from "../database/options.js";
import { startEmbeddedServer } from "./embedded.js";

export interface TestDatabase {
  url: string;
  pool: pg.Pool;
  /** PGlite runs one transaction at a time, so no race or lock can be proved on it. */
  embedded: boolean;
  close(): Promise<void>;
}

export interface DisposableSchema {
  pool: pg.Pool;
  schema: string;
  drop(): Promise<void>;
}

// A dozen workers then fit a server's default of 100, with some to spare.
const CONNECTIONS = 7;

/** Why a test that needs overlapping transactions cannot run, or `undefined` if it can. */
export function whyNoRealServer(
  url: string | undefined = process.env.DATABASE_URL,
): string | undefined {
  return url ? undefined : "needs a real server (DATABASE_URL): PGlite has one backend";
}

/** Connects to the server at `url`, or with none starts an embedded one. */
export async function openTestDatabase(
  url: string | undefined = process.env.DATABASE_URL,
): Promise<TestDatabase> {
  const server = url ? { url, stop: async () => {} } : await startEmbeddedServer();
  // PGlite's connections share one session, and the statements of two would interleave.
  const pool = new pg.Pool({ connectionString: server.url, max: url ? CONNECTIONS : 1 });
  // An idle connection that is lost is replaced; the next query reports a server that is gone.
  pool.on("error", () => {});
  const close = async (): Promise<void> => {
    await pool.end();
    await server.stop();
  };
  await pool.query("SELECT 1").catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return { url: server.url, pool, embedded: !url, close };
}

/** A schema with a random name, brought up by the real `migrate()`. With no sets it is empty. */
export async function createDisposableSchema(
  pool: pg.Pool,
  sets: readonly MigrationSet[] = [],
  schema = `pp_${randomBytes(8).toString("hex")}`,
): Promise<DisposableSchema> {
  if (sets.length > 0) await migrate({ pool, schema }, sets);
  else await pool.query(`CREATE SCHEMA ${quoteIdentifier(schema)}`);
  const drop = async (): Promise<void> => {
    await pool.query(`DROP SCHEMA IF EXISTS ${quoteIdentifier(schema)} CASCADE`);
  };
  return { pool, schema, drop };
}
