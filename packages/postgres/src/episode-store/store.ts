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
import { eq, gte, inArray, lt, ne, type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database/database.js";
import { guardWrite } from "../memory-erasure/watermarks.js";
import { inScope, isoText, listedBy } from "../stores/columns.js";
import { type PostgresStoreOptions, ScopedDatabase } from "../stores/scoped-database.js";
import { episodeStoreMigrations, episodes } from "./schema.js";

const ACTIVE = eq(episodes.state, "active");
const HAS_CONTENT = ne(episodes.state, "tombstoned");
const NO_CONTENT = {
  at: null,
  kind: null,
  summary: null,
  importance: null,
  characters: null,
  words: null,
};

async function fetchInOrder(
  tx: Transaction,
  scope: Scope,
  ids: readonly string[],
): Promise<StoredEpisode[]> {
  const { id, state, kind, summary, importance, sessionId } = episodes;
  const rows = await tx
    .select({ id, state, at: isoText(episodes.at), kind, summary, importance, sessionId })
    .from(episodes)
    .where(inScope(episodes, scope, inArray(id, ids)));
  const byId = new Map(
    rows.map(({ sessionId, ...row }) => [
      row.id,
      row.state === "tombstoned"
        ? { id: row.id, state: row.state }
        : ({ ...row, ...(sessionId !== null && { sessionId }) } as Episode),
    ]),
  );
  return ids.flatMap((one) => byId.get(one) ?? []);
}

/** The best `budget.items + 1` episodes, without their content. */
function rankingSql(scope: Scope, query: EpisodeQuery): SQL {
  const { text = "", kinds, since, until, includeArchived, budget } = query;
  const words = distinctWords(text);
  const shared =
    words.length > 0
      ? sql`(SELECT count(*) FROM unnest(${episodes.words}) AS word WHERE word = ANY(${sql.param(words)}))`
      : sql`0`;
  const wanted = inScope(
    episodes,
    scope,
    includeArchived ? HAS_CONTENT : ACTIVE,
    kinds ? eq(episodes.kind, sql`one_kind`) : listedBy(episodes.at),
    since === undefined ? undefined : gte(episodes.at, since),
    until === undefined ? undefined : lt(episodes.at, until),
  );
  const best = sql`ORDER BY shared DESC, at DESC, id DESC LIMIT ${budget.items + 1}`;
  const ranked = sql`SELECT id, characters, at, ${shared} AS shared FROM ${episodes} WHERE ${wanted} ${best}`;
  if (!kinds) return ranked;
  // The index is in order only within a kind.
  return sql`SELECT ranked.* FROM unnest(${sql.param([...new Set(kinds)])}::text[]) AS one_kind,
    LATERAL (${ranked}) AS ranked ${best}`;
}

export class PostgresEpisodeStore implements EpisodeStore, ErasableEpisodes {
  readonly #database: ScopedDatabase;

  constructor(options: PostgresStoreOptions) {
    this.#database = new ScopedDatabase(options, [episodeStoreMigrations]);
  }

  async append(
    scope: Scope,
    episode: EpisodeInput,
    options: DerivedWrite = {},
  ): Promise<{ id: string }> {
    [scope, episode, options] = parseArguments(methods.append, { scope, episode, options });
    const id = episodeId(scope, episode);
    const derived = { characters: episode.summary.length, words: distinctWords(episode.summary) };
    await this.#database.write(scope, async (tx) => {
      await guardWrite(tx, scope, episodeTargets(id, episode.sessionId), options);
      await tx
        .insert(episodes)
        .values({ ...scope, ...episode, ...derived, id, state: "active" })
        .onConflictDoNothing();
    });
    return { id };
  }

  async get(scope: Scope, id: string): Promise<StoredEpisode | undefined> {
    [scope, id] = parseArguments(methods.get, { scope, id });
    return (await this.#database.read(scope, (tx) => fetchInOrder(tx, scope, [id])))[0];
  }

  async query(scope: Scope, query: EpisodeQuery): Promise<Budgeted<Episode>> {
    [scope, query] = parseArguments(methods.query, { scope, query });
    return this.#database.read(scope, async (tx) => {
      // Sizes first, so that no summary is sent that the budget has no room for.
      const { rows } = await tx.execute<{ id: string; characters: number }>(
        rankingSql(scope, query),
      );
      const { items, truncated } = fitBudget(rows, query.budget, ({ characters }) => characters);
      return {
        items: (await fetchInOrder(
          tx,
          scope,
          items.map(({ id }) => id),
        )) as Episode[],
        truncated,
      };
    });
  }

  async archive(scope: Scope, ids: readonly string[]): Promise<number> {
    [scope, ids] = parseArguments(methods.archive, { scope, ids });
    return this.#change(scope, ids, ACTIVE, { state: "archived" });
  }

  async tombstone(scope: Scope, ids: readonly string[]): Promise<number> {
    [scope, ids] = parseArguments(methods.tombstone, { scope, ids });
    return this.#change(scope, ids, HAS_CONTENT, { state: "tombstoned", ...NO_CONTENT });
  }

  async select(scope: Scope, selector: ErasureSelector): Promise<string[]> {
    [scope, selector] = parseArguments(copySurfaceMethods.erase, { scope, selector });
    const column = selector.kind === "episodes" ? episodes.id : episodes.sessionId;
    const named = selector.kind === "all" ? undefined : inArray(column, selector.ids);
    const rows = await this.#database.read(scope, (tx) =>
      tx
        .select({ id: episodes.id })
        .from(episodes)
        .where(inScope(episodes, scope, named)),
    );
    return rows.map(({ id }) => id);
  }

  #change(
    scope: Scope,
    ids: readonly string[],
    from: SQL,
    to: Partial<typeof episodes.$inferInsert>,
  ): Promise<number> {
    return this.#database.write(scope, async (tx) => {
      const { rowCount } = await tx
        .update(episodes)
        .set(to)
        .where(inScope(episodes, scope, inArray(episodes.id, ids), from));
      return rowCount ?? 0;
    });
  }
}
