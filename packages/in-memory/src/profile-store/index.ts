import {
  applyObservations,
  type Budgeted,
  type Clock,
  type DerivedWrite,
  type ErasableProfile,
  type FactObservation,
  factCharacters,
  fitBudget,
  identityObservations,
  isIdentityKey,
  profileStoreMethods as methods,
  type ObservationResult,
  type Page,
  type PageOptions,
  type PagePosition,
  type ProfileFact,
  type ProfileStore,
  parseArguments,
  parseInput,
  type ReadBudget,
  type Scope,
  type StoredJson,
  scopeKey,
  systemClock,
  toPage,
  writeTargets,
} from "@portproof/core";
import { scopeSchema } from "@portproof/core/internal";
import type { InMemoryWatermarks } from "../memory-erasure/watermarks.js";
import { checkOptions } from "../stores/options.js";
import { SortedRows } from "../stores/sorted-rows.js";

interface Profile {
  /** Each key's versions, oldest first. */
  versions: Map<string, ProfileFact[]>;
  /** Of every observation so far. */
  digests: Set<string>;
}

function rankOf({ key, confidence }: ProfileFact): PagePosition {
  return [isIdentityKey(key) ? 0 : 1, -confidence, key];
}

export class InMemoryProfileStore implements ProfileStore, ErasableProfile {
  readonly #profiles = new Map<string, Profile>();
  readonly #current = new SortedRows(rankOf, "ascending");
  readonly #clock: Clock;
  readonly #watermarks: InMemoryWatermarks | undefined;

  constructor(options: { clock?: Clock; watermarks?: InMemoryWatermarks } = {}) {
    const { clock = systemClock, watermarks } = checkOptions(options);
    this.#clock = clock;
    this.#watermarks = watermarks;
  }

  async observe(
    scope: Scope,
    observations: readonly FactObservation[],
    options?: DerivedWrite,
  ): Promise<ObservationResult[]> {
    [scope, observations, options] = parseArguments(methods.observe, {
      scope,
      observations,
      options,
    });
    const sources = observations.flatMap((one) => one.sourceEpisodeIds);
    this.#watermarks?.guard(scope, writeTargets(sources), options);
    return this.#apply(scope, observations, this.#open(scope).digests);
  }

  async get(scope: Scope, options: { budget: ReadBudget }): Promise<Budgeted<ProfileFact>> {
    const [, { budget }] = parseArguments(methods.get, { scope, options });
    const ranked = this.#current.first(scopeKey(scope), budget.items + 1);
    return structuredClone(fitBudget(ranked, budget, factCharacters));
  }

  async history(scope: Scope, key: string, options?: PageOptions): Promise<Page<ProfileFact>> {
    const [, , { limit, cursor }] = parseArguments(methods.history, { scope, key, options });
    const seen = Math.max(0, cursor?.[0] ?? 0);
    const versions = this.#profiles.get(scopeKey(scope))?.versions.get(key) ?? [];
    const following = versions.slice(seen, seen + limit + 1);
    return structuredClone(toPage(following, limit, ({ version }) => [version]));
  }

  async setIdentity(scope: Scope, fields: Readonly<Record<string, StoredJson>>): Promise<void> {
    [scope, fields] = parseArguments(methods.setIdentity, { scope, fields });
    this.#apply(scope, identityObservations(fields, this.#clock.now()));
  }

  async invalidateBySource(scope: Scope, episodeIds: readonly string[]): Promise<number> {
    parseArguments(methods.invalidateBySource, { scope, episodeIds });
    const erased = new Set(episodeIds);
    return this.#invalidate(scope, (fact) => fact.sourceEpisodeIds.some((id) => erased.has(id)));
  }

  async invalidateAll(scope: Scope): Promise<number> {
    return this.#invalidate(parseInput(scopeSchema, scope, "scope"), () => true);
  }

  #open(scope: Scope): Profile {
    const key = scopeKey(scope);
    const profile = this.#profiles.get(key) ?? { versions: new Map(), digests: new Set() };
    this.#profiles.set(key, profile);
    return profile;
  }

  #apply(
    scope: Scope,
    observations: readonly FactObservation[],
    seen?: Set<string>,
  ): ObservationResult[] {
    const profile = this.#open(scope);
    const newest = observations.flatMap(({ key }) => profile.versions.get(key)?.at(-1) ?? []);
    const { results, changed } = applyObservations(newest, observations, seen);
    for (const fact of changed) {
      const versions = profile.versions.get(fact.key) ?? [];
      this.#current.delete(scopeKey(scope), versions.at(-1));
      if (fact.state === "current") this.#current.add(scopeKey(scope), fact);
      versions[fact.version - 1] = fact;
      profile.versions.set(fact.key, versions);
    }
    return results;
  }

  #invalidate(scope: Scope, selects: (fact: ProfileFact) => boolean): number {
    const profile = this.#profiles.get(scopeKey(scope));
    if (!profile) return 0;
    const facts = [...profile.versions.values()]
      .flat()
      .filter((fact) => fact.state !== "invalidated" && selects(fact));
    for (const fact of facts) {
      if (fact.state === "current") this.#current.delete(scopeKey(scope), fact);
      fact.state = "invalidated";
      delete fact.value;
    }
    return facts.length;
  }
}
