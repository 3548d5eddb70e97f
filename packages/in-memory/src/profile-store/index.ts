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
  jsonDigest,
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
import { jsonCopy } from "../stores/json-copy.js";
import { checkOptions } from "../stores/options.js";
import { SortedRows } from "../stores/sorted-rows.js";

interface Profile {
  /** Each key's versions, oldest first, by the key's digest: an invalidated version keeps no key. */
  versions: Map<string, ProfileFact[]>;
  /** By episode id, the versions that have it as a source. */
  bySource: Map<string, Set<ProfileFact>>;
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
    return jsonCopy(fitBudget(ranked, budget, factCharacters));
  }

  async history(scope: Scope, key: string, options?: PageOptions): Promise<Page<ProfileFact>> {
    const [, , { limit, cursor }] = parseArguments(methods.history, { scope, key, options });
    const seen = Math.max(0, cursor?.[0] ?? 0);
    const versions = this.#profiles.get(scopeKey(scope))?.versions.get(jsonDigest(key)) ?? [];
    const following = versions.slice(seen, seen + limit + 1).map((fact) => ({ ...fact, key }));
    return jsonCopy(toPage(following, limit, ({ version }) => [version]));
  }

  async setIdentity(scope: Scope, fields: Readonly<Record<string, StoredJson>>): Promise<void> {
    [scope, fields] = parseArguments(methods.setIdentity, { scope, fields });
    this.#apply(scope, identityObservations(fields, this.#clock.now()));
  }

  async invalidateBySource(scope: Scope, episodeIds: readonly string[]): Promise<number> {
    parseArguments(methods.invalidateBySource, { scope, episodeIds });
    const profile = this.#profiles.get(scopeKey(scope));
    const sourced = episodeIds.flatMap((id) => [...(profile?.bySource.get(id) ?? [])]);
    return this.#invalidate(scope, sourced);
  }

  async invalidateAll(scope: Scope): Promise<number> {
    const profile = this.#profiles.get(scopeKey(parseInput(scopeSchema, scope, "scope")));
    return this.#invalidate(scope, [...(profile?.versions.values() ?? [])].flat());
  }

  #open(scope: Scope): Profile {
    const key = scopeKey(scope);
    const profile = this.#profiles.get(key) ?? {
      versions: new Map(),
      bySource: new Map(),
      digests: new Set(),
    };
    this.#profiles.set(key, profile);
    return profile;
  }

  #apply(
    scope: Scope,
    observations: readonly FactObservation[],
    seen?: Set<string>,
  ): ObservationResult[] {
    const profile = this.#open(scope);
    const newest = observations.flatMap(({ key }) => {
      const latest = profile.versions.get(jsonDigest(key))?.at(-1);
      return latest ? { ...latest, key } : [];
    });
    const { results, changed } = applyObservations(newest, observations, seen);
    for (const fact of changed) this.#keep(scope, profile, fact);
    return results;
  }

  #keep(scope: Scope, { versions, bySource }: Profile, changed: ProfileFact): void {
    const digest = jsonDigest(changed.key);
    const ofKey = versions.get(digest) ?? [];
    this.#current.delete(scopeKey(scope), ofKey.at(-1));
    // In place, since the index by source points at it.
    const fact = Object.assign(ofKey[changed.version - 1] ?? {}, changed);
    ofKey[fact.version - 1] = fact;
    versions.set(digest, ofKey);
    if (fact.state === "current") this.#current.add(scopeKey(scope), fact);
    for (const id of fact.sourceEpisodeIds) {
      bySource.set(id, (bySource.get(id) ?? new Set<ProfileFact>()).add(fact));
    }
  }

  #invalidate(scope: Scope, selected: readonly ProfileFact[]): number {
    const facts = [...new Set(selected)].filter(({ state }) => state !== "invalidated");
    for (const fact of facts) {
      if (fact.state === "current") this.#current.delete(scopeKey(scope), fact);
      Object.assign(fact, { state: "invalidated", key: "" });
      delete fact.value;
    }
    return facts.length;
  }
}
