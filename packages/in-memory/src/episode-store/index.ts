import {
  type Budgeted,
  copySurfaceMethods,
  type DerivedWrite,
  type Episode,
  type EpisodeInput,
  type EpisodeQuery,
  type EpisodeStore,
  type ErasableEpisodes,
  type ErasureSelector,
  episodeId,
  episodeTargets,
  episodeStoreMethods as methods,
  parseArguments,
  type Scope,
  type StoredEpisode,
  scopeKey,
  selectEpisodes,
} from "@portproof/core";
import type { InMemoryWatermarks } from "../memory-erasure/watermarks.js";
import { jsonCopy } from "../stores/json-copy.js";
import { checkOptions } from "../stores/options.js";
import { ScopedMap } from "../stores/scoped-map.js";
import { SortedRows } from "../stores/sorted-rows.js";

/** An episode is listed under its state, and under its state and kind. */
function listsOf(scope: Scope, { state, kind }: Episode): string[] {
  return [scopeKey(scope, state), scopeKey(scope, state, kind)];
}

export class InMemoryEpisodeStore implements EpisodeStore, ErasableEpisodes {
  readonly #episodes = new ScopedMap<StoredEpisode>();
  readonly #newestFirst = new SortedRows<Episode>(({ at, id }) => [at, id], "descending");
  /** Outlives the content, so that a second attempt to erase a session finds its episodes. */
  readonly #idsBySession = new SortedRows<string>((id) => [id], "ascending");
  readonly #watermarks: InMemoryWatermarks | undefined;

  constructor(options: { watermarks?: InMemoryWatermarks } = {}) {
    const { watermarks } = checkOptions(options);
    this.#watermarks = watermarks;
  }

  async append(
    scope: Scope,
    episode: EpisodeInput,
    options?: DerivedWrite,
  ): Promise<{ id: string }> {
    [scope, episode, options] = parseArguments(methods.append, { scope, episode, options });
    const { sessionId } = episode;
    const id = episodeId(scope, episode);
    this.#watermarks?.guard(scope, episodeTargets(id, sessionId), options);
    if (!this.#episodes.get(scope, id)) {
      this.#keep(scope, { ...episode, id, state: "active" });
      if (sessionId !== undefined) this.#idsBySession.add(scopeKey(scope, sessionId), id);
    }
    return { id };
  }

  async get(scope: Scope, id: string): Promise<StoredEpisode | undefined> {
    return jsonCopy(this.#episodes.get(...parseArguments(methods.get, { scope, id })));
  }

  async query(scope: Scope, query: EpisodeQuery): Promise<Budgeted<Episode>> {
    [scope, query] = parseArguments(methods.query, { scope, query });
    const { text, kinds, until, includeArchived, budget } = query;
    const lists = (includeArchived ? ["active", "archived"] : ["active"]).flatMap(
      (state) => kinds?.map((kind) => scopeKey(scope, state, kind)) ?? scopeKey(scope, state),
    );
    // Without a text to rank by, only the newest of each list can be in the answer.
    const count = text ? Number.POSITIVE_INFINITY : budget.items + 1;
    const cursor = until === undefined ? undefined : [until, ""];
    const candidates = [...new Set(lists)].flatMap((list) =>
      this.#newestFirst.first(list, count, { cursor }),
    );
    return jsonCopy(selectEpisodes(candidates, query));
  }

  async archive(scope: Scope, ids: readonly string[]): Promise<number> {
    parseArguments(methods.archive, { scope, ids });
    return this.#change(
      scope,
      ids,
      (one) => one.state === "active" && { ...one, state: "archived" },
    );
  }

  async tombstone(scope: Scope, ids: readonly string[]): Promise<number> {
    parseArguments(methods.tombstone, { scope, ids });
    return this.#change(
      scope,
      ids,
      ({ id, state }) => state !== "tombstoned" && { id, state: "tombstoned" },
    );
  }

  async select(scope: Scope, selector: ErasureSelector): Promise<string[]> {
    parseArguments(copySurfaceMethods.erase, { scope, selector });
    if (selector.kind === "all") return this.#episodes.values(scope).map(({ id }) => id);
    const named = [...new Set(selector.ids)];
    return selector.kind === "episodes"
      ? named.filter((id) => this.#episodes.get(scope, id))
      : named.flatMap((sessionId) => this.#idsBySession.all(scopeKey(scope, sessionId)));
  }

  #change(
    scope: Scope,
    ids: readonly string[],
    next: (episode: StoredEpisode) => StoredEpisode | false,
  ): number {
    let changed = 0;
    for (const id of ids) {
      const before = this.#episodes.get(scope, id);
      const episode = before && next(before);
      if (!episode) continue;
      this.#keep(scope, episode);
      changed++;
    }
    return changed;
  }

  #keep(scope: Scope, episode: StoredEpisode): void {
    const before = this.#episodes.get(scope, episode.id);
    if (before && before.state !== "tombstoned") {
      for (const list of listsOf(scope, before)) this.#newestFirst.delete(list, before);
    }
    this.#episodes.set(scope, episode.id, episode);
    if (episode.state === "tombstoned") return;
    for (const list of listsOf(scope, episode)) this.#newestFirst.add(list, episode);
  }
}
