import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type {
  AccessEvents,
  EpisodeStore,
  ErasableEpisodes,
  ErasableProfile,
  ErasureWatermarks,
  ProfileStore,
  RecordSearchProvider,
  VectorStore,
  WritableSource,
} from "@portproof/core";
import * as memory from "@portproof/in-memory";
import * as postgres from "@portproof/postgres";
import { createDisposableSchema } from "@portproof/postgres/testing";
import * as sqlite from "@portproof/sqlite";
import pg from "pg";

export interface Adapters {
  search: RecordSearchProvider;
  source: WritableSource;
  vectors: VectorStore;
  episodes: EpisodeStore & ErasableEpisodes;
  profile: ProfileStore & ErasableProfile;
  watermarks: ErasureWatermarks;
  accessEvents: AccessEvents;
}

/** Empty adapters on one backend. */
export interface Site {
  adapters: Adapters;
  /** The CPU time that a server has spent on them so far. */
  serverMs?(): number;
  /** Where it is given, another scope is loaded and this is called before the measured one is. */
  analyze?(): Promise<unknown>;
  close?(): Promise<unknown>;
}

async function inMemory(): Promise<Site> {
  const watermarks = new memory.InMemoryWatermarks();
  return {
    adapters: {
      search: new memory.InMemorySearchProvider(),
      source: new memory.InMemorySource() as WritableSource,
      vectors: new memory.InMemoryVectorStore({ dims: 2 }),
      episodes: new memory.InMemoryEpisodeStore({ watermarks }),
      profile: new memory.InMemoryProfileStore({ watermarks }),
      watermarks,
      accessEvents: new memory.InMemoryAccessEvents(),
    },
  };
}

async function onSqlite(): Promise<Site> {
  const directory = mkdtempSync(join(tmpdir(), "portproof-bench-"));
  const path = join(directory, "agent.db");
  const adapters = {
    search: new sqlite.SqliteSearchProvider({ directory }),
    source: new sqlite.SqliteSource({ path }),
    vectors: new sqlite.SqliteVectorStore({ path, dims: 2 }),
    episodes: new sqlite.SqliteEpisodeStore({ path }),
    profile: new sqlite.SqliteProfileStore({ path }),
    watermarks: new sqlite.SqliteWatermarks({ path }),
    accessEvents: new sqlite.SqliteAccessEvents({ path }),
  };
  async function close(): Promise<void> {
    for (const adapter of Object.values(adapters)) await adapter.close();
    rmSync(directory, { recursive: true });
  }
  return { adapters, close };
}

async function onPostgres(oldStatistics: boolean): Promise<Site> {
  // One backend does all the work, so that its CPU time is the server's.
  const pool = new pg.Pool({
    connectionString: process.env.DATABASE_URL,
    max: 1,
    idleTimeoutMillis: 0,
    options: "-c max_parallel_workers_per_gather=0",
  });
  const { schema, drop } = await createDisposableSchema(pool, [
    postgres.recordSearchMigrations,
    postgres.sourceMigrations,
    postgres.vectorStoreMigrations,
    postgres.episodeStoreMigrations,
    postgres.profileStoreMigrations,
  ]);
  const { rows } = await pool.query<{ name: string; pid: number }>(
    "SELECT schemaname || '.' || tablename AS name, pg_backend_pid() AS pid FROM pg_tables WHERE schemaname = $1",
    [schema],
  );
  const tables = rows.map(({ name }) => name);
  for (const table of tables) {
    await pool.query(`ALTER TABLE ${table} SET (autovacuum_enabled = false)`);
  }
  const at = { pool, schema };
  return {
    adapters: {
      search: new postgres.PostgresSearchProvider(at),
      source: new postgres.PostgresSource(at),
      vectors: new postgres.PostgresVectorStore({ ...at, dims: 2 }),
      episodes: new postgres.PostgresEpisodeStore(at),
      profile: new postgres.PostgresProfileStore(at),
      watermarks: new postgres.PostgresWatermarks(at),
      accessEvents: new postgres.PostgresAccessEvents(at),
    },
    serverMs: () =>
      Number.parseInt(readFileSync(`/proc/${rows[0]?.pid}/schedstat`, "utf8"), 10) / 1e6,
    ...(oldStatistics && { analyze: () => pool.query(`ANALYZE ${tables}`) }),
    close: () => drop().finally(() => pool.end()),
  };
}

export const sites: Record<string, () => Promise<Site>> = {
  "in memory": inMemory,
  "on SQLite": onSqlite,
  "on Postgres with no statistics": () => onPostgres(false),
  "on Postgres with old statistics": () => onPostgres(true),
};
