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
  scopeSchema,
  systemClock,
  toPage,
  writeTargets,
} from "@portproof/core";
import type { InMemoryWatermarks } from "../memory-erasure/watermarks.js";
import { ScopedMap } from "../stores/scoped-map.js";
import { SortedRows } from "../stores/sorted-rows.js";

function rankOf({ key, confidence }: ProfileFact): PagePosition {
  return [isIdentityKey(key) ? 0 : 1, -confidence, key];
}

export class InMemoryProfileStore implements ProfileStore, ErasableProfile {
  /** Each key's versions, oldest first. */
  readonly #versions = new ScopedMap<ProfileFact[]>();
  readonly #current = new SortedRows(rankOf, "ascending");
  readonly #digests = new Map<string, Set<string>>();
  readonly #clock: Clock;
  readonly #watermarks: InMemoryWatermarks | undefined;

  constructor({
    clock = systemClock,
    watermarks,
  }: { clock?: Clock; watermarks?: InMemoryWatermarks } = {}) {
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
    const seen = this.#digests.get(scopeKey(scope)) ?? new Set<string>();
    this.#digests.set(scopeKey(scope), seen);
    return this.#apply(scope, observations, seen);
  }

  async get(scope: Scope, options: { budget: ReadBudget }): Promise<Budgeted<ProfileFact>> {
    const [, { budget }] = parseArguments(methods.get, { scope, options });
    const ranked = this.#current.first(scopeKey(scope), budget.items + 1);
    return structuredClone(fitBudget(ranked, budget, factCharacters));
  }

  async history(scope: Scope, key: string, options?: PageOptions): Promise<Page<ProfileFact>> {
    const [, , { limit, cursor }] = parseArguments(methods.history, { scope, key, options });
    const seen = Math.max(0, cursor?.[0] ?? 0);
    const following = (this.#versions.get(scope, key) ?? []).slice(seen, seen + limit + 1);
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

  #apply(
    scope: Scope,
    observations: readonly FactObservation[],
    seen?: Set<string>,
  ): ObservationResult[] {
    const newest = observations.flatMap(({ key }) => this.#versions.get(scope, key)?.at(-1) ?? []);
    const { results, changed } = applyObservations(newest, observations, seen);
    for (const fact of changed) {
      const versions = this.#versions.get(scope, fact.key) ?? [];
      this.#current.delete(scopeKey(scope), versions.at(-1));
      if (fact.state === "current") this.#current.add(scopeKey(scope), fact);
      versions[fact.version - 1] = fact;
      this.#versions.set(scope, fact.key, versions);
    }
    return results;
  }

  #invalidate(scope: Scope, selects: (fact: ProfileFact) => boolean): number {
    const facts = this.#versions
      .values(scope)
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
