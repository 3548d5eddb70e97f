import * as pg from "@portproof/postgres";
import {
  probedSurfaces,
  RESULT_POLICY,
} from "../../../mutants/src/memory-erasure/probed-surfaces.js";

export const storeSets = [
  pg.sessionStoreMigrations,
  pg.episodeStoreMigrations,
  pg.profileStoreMigrations,
  pg.spendStoreMigrations,
  pg.routineStoreMigrations,
  pg.routineRunStoreMigrations,
];

export function openStores(options) {
  return {
    sessions: new pg.PostgresSessionStore(options),
    episodes: new pg.PostgresEpisodeStore(options),
    profile: new pg.PostgresProfileStore(options),
    spend: new pg.PostgresSpendStore(options),
    routines: new pg.PostgresRoutineStore(options),
    runs: new pg.PostgresRoutineRunStore(options),
    watermarks: new pg.PostgresWatermarks(options),
    accessEvents: new pg.PostgresAccessEvents(options),
  };
}

export function erasureSubject(options, search) {
  const stores = openStores(options);
  const results = new pg.PostgresExecutionResultStore({ ...options, policy: RESULT_POLICY });
  return { ...stores, options, surfaces: probedSurfaces({ ...stores, search, results }) };
}

export async function tablesOf({ pool, schema }): Promise<string[]> {
  const { rows } = await pool.query("SELECT tablename FROM pg_tables WHERE schemaname = $1", [
    schema,
  ]);
  return rows.map(({ tablename }) => tablename).sort();
}

/** Every row of every table in the schema, as text. */
export async function dumpTables(options) {
  const selects = (await tablesOf(options)).map(
    (table) => `SELECT whole::text AS line FROM ${options.schema}.${table} whole`,
  );
  const { rows } = await options.pool.query(`${selects.join(" UNION ALL ")} ORDER BY 1`);
  return rows.map(({ line }) => line).join("\n");
}
