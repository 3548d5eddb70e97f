import type { AccessEvent } from "@portproof/core";
import { pgTable, primaryKey } from "drizzle-orm/pg-core";
import { exactText } from "../database/columns.js";
import type { MigrationSet } from "../database/migration-set.js";
import { instant, jsonObject, storeId } from "../stores/columns.js";
import { rowSecurity, scopeMigrations } from "../stores/security.js";

export const memoryErasureMigrations: MigrationSet = {
  feature: "memory-erasure",
  requires: [scopeMigrations],
  migrations: [
    {
      name: "watermarks-and-trail",
      sql: `
        CREATE TABLE erasure_watermarks (
          org store_id,
          uid store_id,
          target text COLLATE "C" CHECK (target ~ '^(all$|episodes:.|sessions:.)'),
          at timestamptz(3) NOT NULL CHECK (isfinite(at)),
          PRIMARY KEY (org, uid, target)
        );
        CREATE TABLE access_events (
          org store_id,
          uid store_id,
          id store_id,
          at timestamptz(3) NOT NULL CHECK (isfinite(at)),
          event json NOT NULL CHECK ((event ->> 'id' = id) IS TRUE),
          PRIMARY KEY (org, uid, id)
        );
        CREATE INDEX ON access_events (org, uid, at, id);
        ${rowSecurity("erasure_watermarks")}
        ${rowSecurity("access_events")}`,
    },
  ],
};

export const watermarks = pgTable(
  "erasure_watermarks",
  {
    org: storeId().notNull(),
    uid: storeId().notNull(),
    target: exactText().notNull(),
    at: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.org, table.uid, table.target] })],
);

export const accessEvents = pgTable(
  "access_events",
  {
    org: storeId().notNull(),
    uid: storeId().notNull(),
    id: storeId().notNull(),
    at: instant().notNull(),
    event: jsonObject().$type<AccessEvent>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.org, table.uid, table.id] })],
);
