import type { RoutineDefinition } from "@portproof/core";
import { pgTable, primaryKey } from "drizzle-orm/pg-core";
import type { MigrationSet } from "../database/migration-set.js";
import { instant, jsonObject, storeId } from "../stores/columns.js";
import { rowSecurity, scopeMigrations } from "../stores/security.js";

export const routineStoreMigrations: MigrationSet = {
  feature: "routine-store",
  requires: [scopeMigrations],
  migrations: [
    {
      name: "routines",
      sql: `
        CREATE TABLE routines (
          org store_id,
          uid store_id,
          id store_id,
          registered_at timestamptz(3) NOT NULL CHECK (isfinite(registered_at)),
          definition json NOT NULL CHECK ((definition ->> 'id' = id
            AND json_typeof(definition -> 'goal') = 'string'
            AND definition ->> 'schedule' <> '') IS TRUE),
          PRIMARY KEY (org, uid, id)
        );
        ${rowSecurity("routines", { operator: true })}`,
    },
  ],
};

export const routines = pgTable(
  "routines",
  {
    org: storeId().notNull(),
    uid: storeId().notNull(),
    id: storeId().notNull(),
    registeredAt: instant("registered_at").notNull(),
    definition: jsonObject().$type<RoutineDefinition>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.org, table.uid, table.id] })],
);
