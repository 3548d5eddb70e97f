import type { RoutineRun } from "@portproof/core";
import { pgTable, primaryKey } from "drizzle-orm/pg-core";
import type { MigrationSet } from "../database/migration-set.js";
import { instant, jsonObject, storeId } from "../stores/columns.js";
import { rowSecurity, scopeMigrations } from "../stores/security.js";

export const routineRunStoreMigrations: MigrationSet = {
  feature: "routine-run-store",
  requires: [scopeMigrations],
  migrations: [
    {
      name: "runs",
      sql: `
        CREATE TABLE routine_runs (
          org store_id,
          uid store_id,
          routine_id store_id,
          run_id store_id,
          started_at timestamptz(3) NOT NULL CHECK (isfinite(started_at)),
          run json NOT NULL CHECK ((run ->> 'routineId' = routine_id AND run ->> 'runId' = run_id
            AND run ->> 'state' IN
              ('running', 'submitted', 'collecting', 'delivered', 'failed', 'skipped')) IS TRUE),
          PRIMARY KEY (org, uid, routine_id, run_id)
        );
        CREATE INDEX ON routine_runs (org, uid, routine_id, started_at, run_id)
          WHERE isfinite(started_at);
        ${rowSecurity("routine_runs")}`,
    },
  ],
};

export const runs = pgTable(
  "routine_runs",
  {
    org: storeId().notNull(),
    uid: storeId().notNull(),
    routineId: storeId("routine_id").notNull(),
    runId: storeId("run_id").notNull(),
    startedAt: instant("started_at").notNull(),
    run: jsonObject().$type<RoutineRun>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.org, table.uid, table.routineId, table.runId] })],
);
