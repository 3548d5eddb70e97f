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
  parseInput,
  type ReadBudget,
  type Scope,
  type StoredJson,
  toPage,
  writeTargets,
} from "@portproof/core";
import { scopeSchema } from "@portproof/core/internal";
import { desc, eq, inArray, ne, type SQL } from "drizzle-orm";
import type { Transaction } from "../database/database.js";
import { guardWrite } from "../memory-erasure/watermarks.js";
import { inScope, listedBy, pastCursor } from "../stores/columns.js";
import {
  lockInScope,
  type PostgresStoreOptions,
  ScopedDatabase,
} from "../stores/scoped-database.js";
import { FACT_COLUMNS, invalidateSourced, toFact, writeObservations } from "./rows.js";
import { facts, observed, profileStoreMigrations } from "./schema.js";

const RANK = [desc(facts.isIdentity), desc(facts.confidence), facts.key];

export class PostgresProfileStore implements ProfileStore, ErasableProfile {
  readonly #database: ScopedDatabase;

  constructor(options: PostgresStoreOptions) {
    this.#database = new ScopedDatabase(options, [profileStoreMigrations]);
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
    if (observations.length === 0) return [];
    const digests = observations.map(observationDigest);
    const sources = observations.flatMap((one) => one.sourceEpisodeIds);
    return this.#alone(scope, async (tx) => {
      await guardWrite(tx, scope, writeTargets(sources), options);
      const added = await tx
        .insert(observed)
        .values(digests.map((digest) => ({ ...scope, digest })))
        .onConflictDoNothing()
        .returning({ digest: observed.digest });
      const seen = new Set(digests);
      for (const { digest } of added) seen.delete(digest);
      return writeObservations(tx, scope, observations, seen);
    });
  }

  async get(scope: Scope, options: { budget: ReadBudget }): Promise<Budgeted<ProfileFact>> {
    const [own, { budget }] = parseArguments(methods.get, { scope, options });
    const current = (condition: SQL): SQL | undefined =>
      inScope(facts, own, eq(facts.state, "current"), condition);
    return this.#database.read(own, async (tx) => {
      // Sizes first, so that no value is sent that the budget has no room for.
      const ranked = await tx
        .select({ digest: facts.keyDigest, characters: facts.characters })
        .from(facts)
        .where(current(listedBy(facts.at)))
        .orderBy(...RANK)
        .limit(budget.items + 1);
      const { items, truncated } = fitBudget(ranked, budget, ({ characters }) => characters ?? 0);
      const rows = await tx
        .select(FACT_COLUMNS)
        .from(facts)
        .where(
          current(
            inArray(
              facts.keyDigest,
              items.map(({ digest }) => digest),
            ),
          ),
        )
        .orderBy(...RANK);
      return { items: rows.map((row) => toFact(row, row.key as string)), truncated };
    });
  }

  async history(scope: Scope, key: string, options?: PageOptions): Promise<Page<ProfileFact>> {
    const [own, , { limit, cursor }] = parseArguments(methods.history, { scope, key, options });
    const rows = await this.#database.read(own, (tx) =>
      tx
        .select(FACT_COLUMNS)
        .from(facts)
        .where(
          inScope(
            facts,
            own,
            eq(facts.keyDigest, jsonDigest(key)),
            pastCursor([facts.version], "ascending", cursor),
          ),
        )
        .orderBy(facts.version)
        .limit(limit + 1),
    );
    return toPage(
      rows.map((row) => toFact(row, key)),
      limit,
      ({ version }) => [version],
    );
  }

  async setIdentity(scope: Scope, fields: Readonly<Record<string, StoredJson>>): Promise<void> {
    [scope, fields] = parseArguments(methods.setIdentity, { scope, fields });
    const observations = identityObservations(fields, this.#database.clock.now());
    await this.#alone(scope, (tx) => writeObservations(tx, scope, observations));
  }

  async invalidateBySource(scope: Scope, episodeIds: readonly string[]): Promise<number> {
    [scope, episodeIds] = parseArguments(methods.invalidateBySource, { scope, episodeIds });
    return this.#alone(scope, (tx) => invalidateSourced(tx, scope, episodeIds));
  }

  async invalidateAll(scope: Scope): Promise<number> {
    scope = parseInput(scopeSchema, scope, "scope");
    return this.#alone(scope, async (tx) => {
      const { rowCount } = await tx
        .update(facts)
        .set({ state: "invalidated", key: null, content: null, characters: null })
        .where(inScope(facts, scope, ne(facts.state, "invalidated")));
      return rowCount ?? 0;
    });
  }

  /** One user's profile has one writer at a time. */
  #alone<T>(scope: Scope, work: (tx: Transaction) => Promise<T>): Promise<T> {
    return this.#database.write(scope, async (tx) => {
      await lockInScope(tx, scope, ["profile"]);
      return work(tx);
    });
  }
}
