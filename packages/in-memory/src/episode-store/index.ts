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
  episodeStoreMethods as methods,
  parseArguments,
  type Scope,
  type StoredEpisode,
  selectEpisodes,
  writeTargets,
} from "@portproof/core";
import type { InMemoryWatermarks } from "../memory-erasure/watermarks.js";
import { ScopedMap } from "../stores/scoped-map.js";

interface Row {
  episode: StoredEpisode;
  /** Outlives the content, so that a second attempt to erase a session finds its episodes. */
  sessionId: string | undefined;
}

export class InMemoryEpisodeStore implements EpisodeStore, ErasableEpisodes {
  readonly #rows = new ScopedMap<Row>();
  readonly #watermarks: InMemoryWatermarks | undefined;

  constructor({ watermarks }: { watermarks?: InMemoryWatermarks } = {}) {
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
    this.#watermarks?.guard(scope, writeTargets([id], sessionId), options);
    if (!this.#rows.get(scope, id)) {
      this.#rows.set(scope, id, { episode: { ...episode, id, state: "active" }, sessionId });
    }
    return { id };
  }

  async get(scope: Scope, id: string): Promise<StoredEpisode | undefined> {
    return structuredClone(this.#rows.get(...parseArguments(methods.get, { scope, id }))?.episode);
  }

  async query(scope: Scope, query: EpisodeQuery): Promise<Budgeted<Episode>> {
    parseArguments(methods.query, { scope, query });
    return structuredClone(
      selectEpisodes(
        this.#rows.values(scope).map((row) => row.episode),
        query,
      ),
    );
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
    const rows = this.#rows.values(scope);
    if (selector.kind === "all") return rows.map(({ episode }) => episode.id);
    const named = new Set<string | undefined>(selector.ids);
    return rows
      .filter((row) => named.has(selector.kind === "episodes" ? row.episode.id : row.sessionId))
      .map(({ episode }) => episode.id);
  }

  #change(
    scope: Scope,
    ids: readonly string[],
    next: (episode: StoredEpisode) => StoredEpisode | false,
  ): number {
    let changed = 0;
    for (const id of ids) {
      const row = this.#rows.get(scope, id);
      const episode = row && next(row.episode);
      if (!episode) continue;
      row.episode = episode;
      changed++;
    }
    return changed;
  }
}
