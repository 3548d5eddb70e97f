import {
  applyObservations,
  type FactObservation,
  factCharacters,
  isIdentityKey,
  jsonDigest,
  type ObservationResult,
  type ProfileFact,
  type Scope,
} from "@portproof/core";
import { desc, getTableColumns, inArray, sql } from "drizzle-orm";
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
  const rows = await tx
    .selectDistinctOn([facts.keyDigest], FACT_COLUMNS)
    .from(facts)
    .where(inScope(facts, scope, inArray(facts.keyDigest, [...keys.keys()])))
    .orderBy(desc(facts.keyDigest), desc(facts.version));
  const newest = rows.map((row) => toFact(row, keys.get(row.keyDigest) as string));
  const { results, changed } = applyObservations(newest, observations, seen);
  if (changed.length === 0) return results;
  await tx
    .insert(facts)
    .values(changed.map((fact) => toRow(scope, fact)))
    .onConflictDoUpdate({
      target: [facts.org, facts.uid, facts.keyDigest, facts.version],
      set: {
        state: sql`excluded.state`,
        supersededBy: sql`excluded.superseded_by`,
        confidence: sql`excluded.confidence`,
        sources: sql`excluded.sources`,
      },
    });
  return results;
}
