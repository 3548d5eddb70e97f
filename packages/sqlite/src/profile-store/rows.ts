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
import type { Connection } from "../database/connection.js";
import { IN_SCOPE } from "../stores/store.js";

interface Row extends Pick<ProfileFact, "version" | "state" | "confidence" | "at"> {
  key: string | null;
  value: string | null;
  sources: string;
  supersededBy: number | null;
}

/** The facts that `clauses` select. An invalidated row has no key, so `values.key` supplies it. */
export function readFacts(
  db: Connection,
  clauses: string,
  values: { key?: string; [name: string]: unknown },
): ProfileFact[] {
  const sql = `SELECT key, value, confidence, at, sources, version, state,
    superseded_by AS supersededBy FROM store_facts WHERE ${clauses}`;
  return db.all<Row>(sql, values).map(({ key, value, sources, supersededBy, ...rest }) => ({
    key: key ?? (values.key as string),
    ...(value !== null && { value: JSON.parse(value) }),
    ...rest,
    sourceEpisodeIds: JSON.parse(sources),
    ...(supersededBy !== null && { supersededBy }),
  }));
}

export const OF_KEY = `${IN_SCOPE} AND key_digest = @digest`;

function writeFact(db: Connection, scope: Scope, fact: ProfileFact): void {
  const sources = JSON.stringify(fact.sourceEpisodeIds);
  const [number] = db.column<number>(
    `INSERT INTO store_facts VALUES (NULL, @org, @uid, @digest, @version, @state, @supersededBy,
       @isIdentity, @confidence, @at, @characters, @key, @sources, @value)
     ON CONFLICT DO UPDATE
     SET state = @state, superseded_by = @supersededBy, confidence = @confidence, sources = @sources
     RETURNING fact`,
    {
      ...scope,
      ...fact,
      digest: jsonDigest(fact.key),
      supersededBy: fact.supersededBy,
      isIdentity: Number(isIdentityKey(fact.key)),
      characters: factCharacters(fact),
      sources,
      value: JSON.stringify(fact.value),
    },
  );
  db.run(
    `INSERT OR IGNORE INTO store_fact_sources
     SELECT @org, @uid, value, @number FROM json_each(@sources)`,
    { ...scope, number, sources },
  );
}

/** Applies the confidence rule. The caller holds the write lock. */
export function writeObservations(
  db: Connection,
  scope: Scope,
  observations: readonly FactObservation[],
  seen?: Set<string>,
): ObservationResult[] {
  const newest = [...new Set(observations.map(({ key }) => key))].flatMap((key) =>
    readFacts(db, `${OF_KEY} ORDER BY version DESC LIMIT 1`, {
      ...scope,
      key,
      digest: jsonDigest(key),
    }),
  );
  const { results, changed } = applyObservations(newest, observations, seen);
  for (const fact of changed) writeFact(db, scope, fact);
  return results;
}
