import type { FactObservation, ObservationResult, ProfileFact, Scope } from "@portproof/core";
import { applyObservations, factCharacters, isIdentityKey, jsonDigest } from "@portproof/core";
import { desc, eq, getTableColumns, sql } from "drizzle-orm";
import { inBatches, jsonLength } from "../database/batches.js";
import type { Transaction } from "../database/database.js";
import { inScope, isoText } from "../stores/columns.js";
import { facts } from "./schema.js";

type Row = typeof facts.$inferSelect;

export const FACT_COLUMNS = { ...getTableColumns(facts), at: isoText(facts.at) };

export function toFact(row: Row, key: string): ProfileFact {
  const { version, state, confidence, at, sources, content, supersededBy } = row;
  return {
    key,
    ...content,
    confidence,
    at,
    sourceEpisodeIds: sources,
    version,
    state,
    ...(supersededBy !== null && { supersededBy }),
  };
}

function toRow(scope: Scope, fact: ProfileFact): Row {
  const { key, value = null, sourceEpisodeIds, supersededBy = null, ...rest } = fact;
  return {
    ...scope,
    ...rest,
    key,
    keyDigest: jsonDigest(key),
    isIdentity: isIdentityKey(key),
    content: { value },
    characters: factCharacters(fact),
    sources: [...sourceEpisodeIds],
    supersededBy,
  };
}

/** Applies the confidence rule. The caller holds the profile's lock. */
export async function writeObservations(
  tx: Transaction,
  scope: Scope,
  observations: readonly FactObservation[],
  seen?: Set<string>,
): Promise<ObservationResult[]> {
  const keys = new Map(observations.map(({ key }) => [jsonDigest(key), key]));
  // One lookup for each key, however many versions it has.
  const latest = tx
    .select({ ...FACT_COLUMNS, at: FACT_COLUMNS.at.as("at_text") })
    .from(facts)
    .where(inScope(facts, scope, eq(facts.keyDigest, sql`wanted`)))
    .orderBy(desc(facts.version))
    .limit(1)
    .as("latest");
  const rows = await tx
    .select()
    .from(sql`unnest(${sql.param([...keys.keys()])}::text[]) AS wanted`)
    .crossJoinLateral(latest);
  const newest = rows.map(({ latest: row }) => toFact(row, keys.get(row.keyDigest) as string));
  const { results, changed } = applyObservations(newest, observations, seen);
  const written = changed.map((fact) => toRow(scope, fact));
  for (const batch of inBatches(written, jsonLength)) {
    await tx
      .insert(facts)
      .values(batch)
      .onConflictDoUpdate({
        target: [facts.org, facts.uid, facts.keyDigest, facts.version],
        set: {
          state: sql`excluded.state`,
          supersededBy: sql`excluded.superseded_by`,
          confidence: sql`excluded.confidence`,
          sources: sql`excluded.sources`,
        },
      });
  }
  return results;
}

/**
 * Invalidates the versions that have one of these sources, and returns their number. It is an
 * upsert, which always goes by the key: for an UPDATE, stale statistics can choose a scan of the scope.
 */
export async function invalidateSourced(
  tx: Transaction,
  { org, uid }: Scope,
  episodeIds: readonly string[],
): Promise<number> {
  const { rowCount } = await tx.$client.query(
    `INSERT INTO profile_facts AS fact
       (org, uid, key_digest, version, state, is_identity, confidence, at, sources)
     SELECT DISTINCT org, uid, key_digest, version, 'invalidated', false, 0, now(), '{}'::text[]
     FROM unnest($3::text[]) AS erased, LATERAL (
       SELECT * FROM profile_sources WHERE org = $1 AND uid = $2 AND episode_id = erased OFFSET 0
     ) AS sourced
     ON CONFLICT (org, uid, key_digest, version) DO UPDATE
     SET state = 'invalidated', key = NULL, content = NULL, characters = NULL
     WHERE fact.state <> 'invalidated'`,
    [org, uid, episodeIds],
  );
  return rowCount ?? 0;
}
