import {
  type Budgeted,
  copySurfaceMethods,
  type DerivedWrite,
  distinctWords,
  type Episode,
  type EpisodeInput,
  type EpisodeQuery,
  type EpisodeStore,
  type ErasableEpisodes,
  type ErasureSelector,
  episodeId,
  episodeTargets,
  fitBudget,
  episodeStoreMethods as methods,
  parseArguments,
  type Scope,
  type StoredEpisode,
} from "@portproof/core";
import { memoryErasureMigrations } from "../memory-erasure/migrations.js";
import { guardWrite } from "../memory-erasure/watermarks.js";
import { IN_SCOPE, LISTED_IDS, SqliteStore, type SqliteStoreOptions } from "../stores/store.js";
import { episodeStoreMigrations } from "./migrations.js";
import { rankEpisodes } from "./ranking.js";

type Row = Omit<Episode, "state" | "sessionId"> & {
  state: StoredEpisode["state"];
  sessionId: string | null;
};

const NO_CONTENT = `at = NULL, kind = NULL, importance = NULL, characters = NULL, words = NULL,
  summary = NULL`;

export class SqliteEpisodeStore extends SqliteStore implements EpisodeStore, ErasableEpisodes {
  constructor(options: SqliteStoreOptions) {
    super(options, [memoryErasureMigrations, episodeStoreMigrations]);
  }

  async append(
    scope: Scope,
    episode: EpisodeInput,
    options: DerivedWrite = {},
  ): Promise<{ id: string }> {
    [scope, episode, options] = parseArguments(methods.append, { scope, episode, options });
    const { sessionId, summary } = episode;
    const id = episodeId(scope, episode);
    const derived = { characters: summary.length, words: JSON.stringify(distinctWords(summary)) };
    this.db.write(() => {
      guardWrite(this.db, scope, episodeTargets(id, sessionId), options);
      this.db.run(
        `INSERT INTO store_episodes VALUES (@org, @uid, @id, 'active', @sessionId, @at, @kind,
           @importance, @characters, @words, @summary) ON CONFLICT DO NOTHING`,
        { ...scope, ...episode, ...derived, id, sessionId },
      );
    });
    return { id };
  }

  async get(scope: Scope, id: string): Promise<StoredEpisode | undefined> {
    return this.#fetch(...parseArguments(methods.get, { scope, id }));
  }

  async query(scope: Scope, query: EpisodeQuery): Promise<Budgeted<Episode>> {
    [scope, query] = parseArguments(methods.query, { scope, query });
    return this.db.read(() => {
      // Sizes first, so that no summary is read that the budget has no room for.
      const ranked = rankEpisodes(this.db, scope, query);
      const { items, truncated } = fitBudget(ranked, query.budget, ({ characters }) => characters);
      return { items: items.map(({ id }) => this.#fetch(scope, id) as Episode), truncated };
    });
  }

  async archive(scope: Scope, ids: readonly string[]): Promise<number> {
    [scope, ids] = parseArguments(methods.archive, { scope, ids });
    return this.#update(scope, ids, "state = 'archived'", "= 'active'");
  }

  async tombstone(scope: Scope, ids: readonly string[]): Promise<number> {
    [scope, ids] = parseArguments(methods.tombstone, { scope, ids });
    return this.db.remove(() =>
      this.#update(scope, ids, `state = 'tombstoned', ${NO_CONTENT}`, "<> 'tombstoned'"),
    );
  }

  async select(scope: Scope, selector: ErasureSelector): Promise<string[]> {
    [scope, selector] = parseArguments(copySurfaceMethods.erase, { scope, selector });
    const own = `SELECT id FROM store_episodes WHERE ${IN_SCOPE}`;
    // In the table's order, so that each batch of an erasure rewrites only its own pages.
    if (selector.kind === "all") return this.db.column(`${own} ORDER BY rowid`, scope);
    const column = selector.kind === "episodes" ? "id" : "session_id";
    const values = { ...scope, ids: JSON.stringify(selector.ids) };
    return this.db.column(`${own} AND ${column} IN ${LISTED_IDS}`, values);
  }

  #fetch(scope: Scope, id: string): StoredEpisode | undefined {
    const [row] = this.db.all<Row>(
      `SELECT id, state, at, kind, summary, importance, session_id AS sessionId FROM store_episodes
       WHERE ${IN_SCOPE} AND id = @id`,
      { ...scope, id },
    );
    if (!row) return undefined;
    const { state, sessionId, ...content } = row;
    if (state === "tombstoned") return { id, state };
    return { ...content, state, ...(sessionId !== null && { sessionId }) };
  }

  #update(scope: Scope, ids: readonly string[], changes: string, ofState: string): number {
    return this.db.run(
      `UPDATE store_episodes SET ${changes}
       WHERE ${IN_SCOPE} AND id IN ${LISTED_IDS} AND state ${ofState}`,
      { ...scope, ids: JSON.stringify(ids) },
    );
  }
}
