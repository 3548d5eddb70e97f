import { distinctWords, type EpisodeQuery, type Scope } from "@portproof/core";
import { compareCodePoints } from "@portproof/core/internal";
import type { Connection } from "../database/connection.js";
import { IN_SCOPE } from "../stores/store.js";

export interface Ranked {
  id: string;
  at: string;
  characters: number;
  /** How many of the query's words its summary holds. */
  shared: number;
}

const SHARED_WORDS = `(SELECT count(*) FROM json_each(words)
  WHERE value IN (SELECT value FROM json_each(@words)))`;

/** At least the best `budget.items + 1` episodes, best first and without their content. */
export function rankEpisodes(db: Connection, scope: Scope, query: EpisodeQuery): Ranked[] {
  const { text = "", kinds, since, until, includeArchived, budget } = query;
  const words = distinctWords(text);
  const conditions = [
    `${IN_SCOPE} AND state = @state AND at IS NOT NULL`,
    kinds && "kind = @kind",
    since && "at >= @since",
    until && "at < @until",
  ];
  const sql = `SELECT id, at, characters, ${words.length > 0 ? SHARED_WORDS : 0} AS shared
    FROM store_episodes INDEXED BY store_episodes_by_${kinds ? "kind" : "time"}
    WHERE ${conditions.filter(Boolean).join(" AND ")}
    ORDER BY ${words.length > 0 ? "shared DESC," : ""} at DESC, id DESC LIMIT @items + 1`;
  const values = { ...scope, since, until, words: JSON.stringify(words), items: budget.items };
  // An index is in order of time only within one state and kind.
  return (includeArchived ? ["active", "archived"] : ["active"])
    .flatMap((state) =>
      [...new Set(kinds ?? [null])].flatMap((kind) =>
        db.all<Ranked>(sql, { ...values, state, kind }),
      ),
    )
    .sort(
      (a, b) =>
        b.shared - a.shared || compareCodePoints(b.at, a.at) || compareCodePoints(b.id, a.id),
    );
}
