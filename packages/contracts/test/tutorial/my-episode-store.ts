import {
  type Budgeted,
  type Episode,
  type EpisodeInput,
  type EpisodeQuery,
  type EpisodeStore,
  episodeId,
  episodeStoreMethods as methods,
  parseArguments,
  type Scope,
  type StoredEpisode,
  scopeKey,
  selectEpisodes,
} from "@portproof/core";

export class MyEpisodeStore implements EpisodeStore {
  #scopes = new Map<string, Map<string, StoredEpisode>>();

  #rows(scope: Scope): Map<string, StoredEpisode> {
    return this.#scopes.get(scopeKey(scope)) ?? new Map();
  }

  async append(scope: Scope, episode: EpisodeInput): Promise<{ id: string }> {
    [scope, episode] = parseArguments(methods.append, { scope, episode });
    const id = episodeId(scope, episode);
    const rows = this.#rows(scope);
    if (!rows.has(id)) rows.set(id, { ...episode, id, state: "active" });
    this.#scopes.set(scopeKey(scope), rows);
    return { id };
  }

  async get(scope: Scope, id: string): Promise<StoredEpisode | undefined> {
    [scope, id] = parseArguments(methods.get, { scope, id });
    return structuredClone(this.#rows(scope).get(id));
  }

  async query(scope: Scope, query: EpisodeQuery): Promise<Budgeted<Episode>> {
    [scope, query] = parseArguments(methods.query, { scope, query });
    return structuredClone(selectEpisodes(this.#rows(scope).values(), query));
  }

  async archive(scope: Scope, ids: readonly string[]): Promise<number> {
    [scope, ids] = parseArguments(methods.archive, { scope, ids });
    const rows = this.#rows(scope);
    const active = [...new Set(ids)]
      .map((id) => rows.get(id))
      .filter((row): row is Episode => row?.state === "active");
    for (const row of active) row.state = "archived";
    return active.length;
  }

  async tombstone(scope: Scope, ids: readonly string[]): Promise<number> {
    [scope, ids] = parseArguments(methods.tombstone, { scope, ids });
    const rows = this.#rows(scope);
    const live = [...new Set(ids)].filter(
      (id) => rows.has(id) && rows.get(id)?.state !== "tombstoned",
    );
    for (const id of live) rows.set(id, { id, state: "tombstoned" });
    return live.length;
  }
}
