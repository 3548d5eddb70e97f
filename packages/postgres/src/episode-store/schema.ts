import type { StoredEpisode } from "@portproof/core";
import { doublePrecision, integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import type { MigrationSet } from "../database/migration-set.js";
import { memoryErasureMigrations } from "../memory-erasure/schema.js";
import { instant, storeId } from "../stores/columns.js";
import { rowSecurity } from "../stores/security.js";

export const episodeStoreMigrations: MigrationSet = {
  feature: "episode-store",
  requires: [memoryErasureMigrations],
  migrations: [
    {
      name: "episodes",
      sql: `
        CREATE TABLE episodes (
          org store_id,
          uid store_id,
          id store_id,
          state text NOT NULL CHECK (state IN ('active', 'archived', 'tombstoned')),
          session_id store_id,
          at timestamptz(3) CHECK (isfinite(at)),
          kind store_id,
          summary text,
          importance double precision CHECK (importance BETWEEN 0 AND 1),
          characters integer CHECK (characters >= 0),
          words text[],
          PRIMARY KEY (org, uid, id),
          CONSTRAINT content_unless_tombstoned CHECK (
            num_nulls(at, kind, summary, importance, characters, words)
              = CASE state WHEN 'tombstoned' THEN 6 ELSE 0 END)
        );
        ALTER TABLE episodes ALTER summary SET STATISTICS 0, ALTER words SET STATISTICS 0;
        CREATE INDEX ON episodes (org, uid, at, id) WHERE state = 'active' AND isfinite(at);
        CREATE INDEX ON episodes (org, uid, at, id) WHERE state <> 'tombstoned' AND isfinite(at);
        CREATE INDEX ON episodes (org, uid, kind, at, id) WHERE kind IS NOT NULL;
        CREATE INDEX ON episodes (org, uid, session_id) WHERE session_id IS NOT NULL;
        ${rowSecurity("episodes")}`,
    },
  ],
};

export const episodes = pgTable(
  "episodes",
  {
    org: storeId().notNull(),
    uid: storeId().notNull(),
    id: storeId().notNull(),
    state: text().$type<StoredEpisode["state"]>().notNull(),
    // Outlives the content, so that a second attempt to erase a session finds its episodes.
    sessionId: storeId("session_id"),
    at: instant(),
    kind: storeId(),
    summary: text(),
    importance: doublePrecision(),
    characters: integer(),
    words: text().array(),
  },
  (table) => [primaryKey({ columns: [table.org, table.uid, table.id] })],
);
