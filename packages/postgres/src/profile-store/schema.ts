import type { ProfileFact } from "@portproof/core";
import { boolean, doublePrecision, integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import type { MigrationSet } from "../database/migration-set.js";
import { memoryErasureMigrations } from "../memory-erasure/schema.js";
import { type Boxed, instant, jsonObject, storeId } from "../stores/columns.js";
import { rowSecurity } from "../stores/security.js";

// Row-level security keeps a GIN index on the array from being used, so sources get a table. A
// trigger fills it, also for a process of an earlier release that is still running.
const FACTS_BY_SOURCE = `
  CREATE TABLE profile_sources (
    org store_id,
    uid store_id,
    episode_id store_id,
    key_digest store_id,
    version integer,
    PRIMARY KEY (org, uid, episode_id, key_digest, version)
  );
  ALTER TABLE profile_facts NO FORCE ROW LEVEL SECURITY;
  INSERT INTO profile_sources SELECT DISTINCT org, uid, unnest(sources), key_digest, version
    FROM profile_facts WHERE state <> 'invalidated';
  ALTER TABLE profile_facts FORCE ROW LEVEL SECURITY;
  ${rowSecurity("profile_sources")}
  CREATE FUNCTION profile_note_sources() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    EXECUTE format('INSERT INTO %I.profile_sources
      SELECT org, uid, unnest(sources), key_digest, version FROM written WHERE state <> %L
      ON CONFLICT DO NOTHING', TG_TABLE_SCHEMA, 'invalidated');
    RETURN NULL;
  END $$;
  CREATE TRIGGER note_new_sources AFTER INSERT ON profile_facts
    REFERENCING NEW TABLE AS written EXECUTE FUNCTION profile_note_sources();
  CREATE TRIGGER note_added_sources AFTER UPDATE ON profile_facts
    REFERENCING NEW TABLE AS written EXECUTE FUNCTION profile_note_sources();
  DO $$ DECLARE granted record; BEGIN
    FOR granted IN SELECT (aclexplode(relacl)).* FROM pg_class WHERE oid = 'profile_facts'::regclass LOOP
      EXECUTE format('GRANT %s ON profile_sources TO %s', granted.privilege_type,
        CASE granted.grantee WHEN 0 THEN 'PUBLIC' ELSE granted.grantee::regrole::text END);
    END LOOP;
  END $$;`;

export const profileStoreMigrations: MigrationSet = {
  feature: "profile-store",
  requires: [memoryErasureMigrations],
  migrations: [
    {
      name: "facts",
      sql: `
        CREATE TABLE profile_facts (
          org store_id,
          uid store_id,
          key_digest store_id,
          version integer CHECK (version > 0),
          state text NOT NULL CHECK (state IN ('current', 'superseded', 'invalidated')),
          superseded_by integer CHECK (superseded_by > version),
          is_identity boolean NOT NULL,
          confidence double precision NOT NULL CHECK (confidence BETWEEN 0 AND 1),
          at timestamptz(3) NOT NULL CHECK (isfinite(at)),
          sources text[] NOT NULL,
          key store_id,
          content json CHECK (json_typeof(content) = 'object'),
          characters integer CHECK (characters > 0),
          PRIMARY KEY (org, uid, key_digest, version),
          CONSTRAINT content_unless_invalidated CHECK (
            num_nulls(key, content, characters) = CASE state WHEN 'invalidated' THEN 3 ELSE 0 END),
          CONSTRAINT successor_if_superseded CHECK (
            state = 'invalidated' OR (state = 'superseded') = (superseded_by IS NOT NULL))
        );
        ALTER TABLE profile_facts ALTER key SET STATISTICS 0;
        CREATE UNIQUE INDEX ON profile_facts (org, uid, key_digest) WHERE state = 'current';
        CREATE INDEX ON profile_facts (org, uid, is_identity DESC, confidence DESC, key)
          WHERE state = 'current' AND isfinite(at);
        CREATE TABLE profile_observations (
          org store_id,
          uid store_id,
          digest store_id,
          PRIMARY KEY (org, uid, digest)
        );
        ${rowSecurity("profile_facts")}
        ${rowSecurity("profile_observations")}`,
    },
    { name: "facts-by-source", sql: FACTS_BY_SOURCE },
  ],
};

export const facts = pgTable(
  "profile_facts",
  {
    org: storeId().notNull(),
    uid: storeId().notNull(),
    // A key can tell as much as its value, so it goes with it. History is found by the digest.
    keyDigest: storeId("key_digest").notNull(),
    version: integer().notNull(),
    state: text().$type<ProfileFact["state"]>().notNull(),
    supersededBy: integer("superseded_by"),
    isIdentity: boolean("is_identity").notNull(),
    confidence: doublePrecision().notNull(),
    at: instant().notNull(),
    sources: text().array().notNull(),
    key: storeId(),
    content: jsonObject().$type<Boxed>(),
    characters: integer(),
  },
  (table) => [primaryKey({ columns: [table.org, table.uid, table.keyDigest, table.version] })],
);

export const observed = pgTable(
  "profile_observations",
  { org: storeId().notNull(), uid: storeId().notNull(), digest: storeId().notNull() },
  (table) => [primaryKey({ columns: [table.org, table.uid, table.digest] })],
);
