import type { SessionMessage } from "@portproof/core";
import { integer, pgTable, primaryKey } from "drizzle-orm/pg-core";
import type { MigrationSet } from "../database/migration-set.js";
import { instant, jsonObject, storeId } from "../stores/columns.js";
import { rowSecurity, scopeMigrations } from "../stores/security.js";

export const sessionStoreMigrations: MigrationSet = {
  feature: "session-store",
  requires: [scopeMigrations],
  migrations: [
    {
      name: "sessions",
      sql: `
        CREATE TABLE sessions (
          org store_id,
          uid store_id,
          session_id store_id,
          length integer NOT NULL CHECK (length > 0),
          updated_at timestamptz(3) NOT NULL CHECK (isfinite(updated_at)),
          PRIMARY KEY (org, uid, session_id)
        );
        CREATE INDEX ON sessions (org, uid, updated_at, session_id) WHERE isfinite(updated_at);
        CREATE TABLE session_messages (
          org store_id,
          uid store_id,
          session_id store_id,
          place integer CHECK (place > 0),
          id store_id NOT NULL,
          message json NOT NULL CHECK ((message ->> 'id' = id) IS TRUE),
          PRIMARY KEY (org, uid, session_id, place),
          UNIQUE (org, uid, session_id, id),
          FOREIGN KEY (org, uid, session_id) REFERENCES sessions ON DELETE CASCADE
        );
        ${rowSecurity("sessions")}
        ${rowSecurity("session_messages")}`,
    },
  ],
};

export const sessions = pgTable(
  "sessions",
  {
    org: storeId().notNull(),
    uid: storeId().notNull(),
    sessionId: storeId("session_id").notNull(),
    length: integer().notNull(),
    updatedAt: instant("updated_at").notNull(),
  },
  (table) => [primaryKey({ columns: [table.org, table.uid, table.sessionId] })],
);

export const sessionMessages = pgTable(
  "session_messages",
  {
    org: storeId().notNull(),
    uid: storeId().notNull(),
    sessionId: storeId("session_id").notNull(),
    place: integer().notNull(),
    id: storeId().notNull(),
    message: jsonObject().$type<SessionMessage>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.org, table.uid, table.sessionId, table.place] })],
);
