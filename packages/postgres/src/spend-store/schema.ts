import { bigint, date, pgTable, primaryKey } from "drizzle-orm/pg-core";
import type { MigrationSet } from "../database/migration-set.js";
import { storeId } from "../stores/columns.js";
import { rowSecurity, scopeMigrations } from "../stores/security.js";

export const spendStoreMigrations: MigrationSet = {
  feature: "spend-store",
  requires: [scopeMigrations],
  migrations: [
    {
      name: "totals",
      sql: `
        CREATE TABLE session_spend (
          org store_id,
          uid store_id,
          session_id store_id,
          total bigint NOT NULL CHECK (total BETWEEN 0 AND 9007199254740991),
          PRIMARY KEY (org, uid, session_id)
        );
        CREATE TABLE day_spend (
          org store_id,
          day date CHECK (isfinite(day)),
          total bigint NOT NULL CHECK (total BETWEEN 0 AND 9007199254740991),
          PRIMARY KEY (org, day)
        );
        ${rowSecurity("session_spend")}
        ${rowSecurity("day_spend", { per: "org" })}`,
    },
  ],
};

export const sessionSpend = pgTable(
  "session_spend",
  {
    org: storeId().notNull(),
    uid: storeId().notNull(),
    sessionId: storeId("session_id").notNull(),
    total: bigint({ mode: "number" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.org, table.uid, table.sessionId] })],
);

export const daySpend = pgTable(
  "day_spend",
  {
    org: storeId().notNull(),
    day: date().notNull(),
    total: bigint({ mode: "number" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.org, table.day] })],
);
