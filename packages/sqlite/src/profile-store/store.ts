import {
  type Budgeted,
  type DerivedWrite,
  type ErasableProfile,
  type FactObservation,
  fitBudget,
  identityObservations,
  jsonDigest,
  profileStoreMethods as methods,
  type ObservationResult,
  observationDigest,
  type Page,
  type PageOptions,
  type ProfileFact,
  type ProfileStore,
  parseArguments,
  type ReadBudget,
  type Scope,
  type StoredJson,
  toPage,
  writeTargets,
} from "@portproof/core";
import { memoryErasureMigrations } from "../memory-erasure/migrations.js";
import { guardWrite } from "../memory-erasure/watermarks.js";
import { IN_SCOPE, LISTED_IDS, SqliteStore, type SqliteStoreOptions } from "../stores/store.js";
import { profileStoreMigrations } from "./migrations.js";
import { OF_KEY, readFacts, writeObservations } from "./rows.js";

const BEST = `${IN_SCOPE} AND state = 'current'
  ORDER BY is_identity DESC, confidence DESC, key LIMIT @most`;
const NOTE_DIGEST = "INSERT OR IGNORE INTO store_observations VALUES (@org, @uid, @digest)";

export class SqliteProfileStore extends SqliteStore implements ProfileStore, ErasableProfile {
  constructor(options: SqliteStoreOptions) {
    super(options, [memoryErasureMigrations, profileStoreMigrations]);
  }

  async observe(
    scope: Scope,
    observations: readonly FactObservation[],
    options: DerivedWrite = {},
  ): Promise<ObservationResult[]> {
    [scope, observations, options] = parseArguments(methods.observe, {
      scope,
      observations,
      options,
    });
    const sources = observations.flatMap((one) => one.sourceEpisodeIds);
    const digests = [...new Set(observations.map(observationDigest))];
    return this.db.write(() => {
      guardWrite(this.db, scope, writeTargets(sources), options);
      const seen = digests.filter((digest) => this.db.run(NOTE_DIGEST, { ...scope, digest }) === 0);
      return writeObservations(this.db, scope, observations, new Set(seen));
    });
  }

  async get(scope: Scope, options: { budget: ReadBudget }): Promise<Budgeted<ProfileFact>> {
    const [own, { budget }] = parseArguments(methods.get, { scope, options });
    return this.db.read(() => {
      // Sizes first, so that no value is read that the budget has no room for.
      const sizes = this.db.column<number>(`SELECT characters FROM store_facts WHERE ${BEST}`, {
        ...own,
        most: budget.items + 1,
      });
      const { items, truncated } = fitBudget(sizes, budget, (characters) => characters);
      return { items: readFacts(this.db, BEST, { ...own, most: items.length }), truncated };
    });
  }

  async history(scope: Scope, key: string, options?: PageOptions): Promise<Page<ProfileFact>> {
    const [own, , { limit, cursor }] = parseArguments(methods.history, { scope, key, options });
    const versions = readFacts(
      this.db,
      `${OF_KEY} AND version > @seen ORDER BY version LIMIT @limit + 1`,
      { ...own, key, digest: jsonDigest(key), seen: cursor?.[0] ?? 0, limit },
    );
    return toPage(versions, limit, ({ version }) => [version]);
  }

  async setIdentity(scope: Scope, fields: Readonly<Record<string, StoredJson>>): Promise<void> {
    [scope, fields] = parseArguments(methods.setIdentity, { scope, fields });
    this.db.write(() =>
      writeObservations(this.db, scope, identityObservations(fields, this.clock.now())),
    );
  }

  async invalidateBySource(scope: Scope, episodeIds: readonly string[]): Promise<number> {
    [scope, episodeIds] = parseArguments(methods.invalidateBySource, { scope, episodeIds });
    return this.#invalidate(
      `fact IN (SELECT fact FROM store_fact_sources WHERE ${IN_SCOPE} AND episode_id IN ${LISTED_IDS})`,
      { ...scope, ids: JSON.stringify(episodeIds) },
    );
  }

  async invalidateAll(scope: Scope): Promise<number> {
    const [own] = parseArguments(methods.invalidateBySource, { scope });
    return this.#invalidate(IN_SCOPE, own);
  }

  #invalidate(condition: string, values: object): Promise<number> {
    return this.db.remove(() =>
      this.db.run(
        `UPDATE store_facts SET state = 'invalidated', key = NULL, value = NULL, characters = NULL
         WHERE ${condition} AND state <> 'invalidated'`,
        values,
      ),
    );
  }
}
