import * as postgres from "@portproof/postgres";
import { createDisposableSchema } from "@portproof/postgres/testing";
import pg from "pg";
import { DIMS, recordSearch, source, vectors } from "./document-workloads.js";
import { executions, inbox, RESULT_POLICY, results, settlements } from "./paid-call-workloads.js";
import * as stores from "./store-workloads.js";
import type { Subject } from "./subject.js";
import type { Port } from "./workload.js";

const READS = `
  SELECT sum(seq_tup_read + heap_blks_hit + heap_blks_read + idx_blks_hit + idx_blks_read)
    + (SELECT sum(idx_tup_read) FROM pg_stat_user_indexes WHERE schemaname = $1) AS reads
  FROM pg_stat_user_tables JOIN pg_statio_user_tables io USING (relid) WHERE io.schemaname = $1`;

function onPostgres<Adapter>(
  port: Port<Adapter>,
  migrations: postgres.MigrationSet,
  create: (options: { pool: pg.Pool; schema: string }) => NoInfer<Adapter>,
): Subject {
  return {
    backend: "Postgres",
    port: port as Port<unknown>,
    usualSize: port.batch ? 1_000 : 200,
    keepsRowsInProcess: false,
    async open() {
      // One connection, since only a connection itself can be made to report its reads at once.
      const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, max: 1 });
      const { schema, drop } = await createDisposableSchema(pool, [migrations]);
      const { rows } = await pool.query<{ name: string }>(
        "SELECT schemaname || '.' || tablename AS name FROM pg_tables WHERE schemaname = $1",
        [schema],
      );
      const tables = rows.map(({ name }) => name);
      // Its reads would be counted too.
      for (const table of tables) {
        await pool.query(`ALTER TABLE ${table} SET (autovacuum_enabled = false)`);
      }
      return {
        adapter: create({ pool, schema }),
        analyze: () => pool.query(`VACUUM ANALYZE ${tables}`),
        async serverReads() {
          await pool.query("SELECT pg_stat_force_next_flush()");
          return Number((await pool.query(READS, [schema])).rows[0].reads);
        },
        close: () => drop().finally(() => pool.end()),
      };
    },
  };
}

const { paidCallMigrations, memoryErasureMigrations } = postgres;

export const postgresSubjects: Subject[] = [
  onPostgres(source, postgres.sourceMigrations, (at) => new postgres.PostgresSource(at)),
  onPostgres(
    recordSearch,
    postgres.recordSearchMigrations,
    (at) => new postgres.PostgresSearchProvider(at),
  ),
  onPostgres(
    vectors,
    postgres.vectorStoreMigrations,
    (at) => new postgres.PostgresVectorStore({ ...at, dims: DIMS }),
  ),
  onPostgres(
    stores.sessions,
    postgres.sessionStoreMigrations,
    (at) => new postgres.PostgresSessionStore(at),
  ),
  onPostgres(
    stores.episodes,
    postgres.episodeStoreMigrations,
    (at) => new postgres.PostgresEpisodeStore(at),
  ),
  onPostgres(
    stores.profile,
    postgres.profileStoreMigrations,
    (at) => new postgres.PostgresProfileStore(at),
  ),
  onPostgres(
    stores.spend,
    postgres.spendStoreMigrations,
    (at) => new postgres.PostgresSpendStore(at),
  ),
  onPostgres(
    stores.routines,
    postgres.routineStoreMigrations,
    (at) => new postgres.PostgresRoutineStore(at),
  ),
  onPostgres(
    stores.routineRuns,
    postgres.routineRunStoreMigrations,
    (at) => new postgres.PostgresRoutineRunStore(at),
  ),
  onPostgres(
    stores.watermarks,
    memoryErasureMigrations,
    (at) => new postgres.PostgresWatermarks(at),
  ),
  onPostgres(
    stores.accessEvents,
    memoryErasureMigrations,
    (at) => new postgres.PostgresAccessEvents(at),
  ),
  onPostgres(
    stores.messageLog,
    postgres.messageLogMigrations,
    (at) => new postgres.PostgresMessageLog(at),
  ),
  onPostgres(executions, paidCallMigrations, (at) => new postgres.PostgresExecutionStore(at)),
  onPostgres(
    results,
    paidCallMigrations,
    (at) => new postgres.PostgresExecutionResultStore({ ...at, policy: RESULT_POLICY }),
  ),
  onPostgres(inbox, paidCallMigrations, (at) => new postgres.PostgresUsageInbox(at)),
  onPostgres(settlements, paidCallMigrations, (at) => new postgres.PostgresCostSettlementStore(at)),
];
