import { compareCodePoints, tokenize } from "../common/text.js";
import { type Budgeted, fitBudget } from "../stores/budget.js";
import { jsonDigest } from "../stores/json.js";
import type { Scope } from "../stores/schemas.js";
import type { Episode, EpisodeInput, EpisodeQuery, StoredEpisode } from "./port.js";

/** An id that depends on the scope and the content alone. Two spellings of a time are one. */
export function episodeId({ org, uid }: Scope, episode: EpisodeInput): string {
  const { at, kind, summary, importance, sessionId = null } = episode;
  return `ep1_${jsonDigest([org, uid, Date.parse(at), kind, summary, importance, sessionId])}`;
}

/** The words that a query is ranked by, for a backend that ranks by itself. */
export function distinctWords(text: string): string[] {
  return [...new Set(tokenize(text))];
}

/** Answers a query from all of a scope's episodes: by words shared with its text, then newest. */
export function selectEpisodes(
  episodes: Iterable<StoredEpisode>,
  query: EpisodeQuery,
): Budgeted<Episode> {
  const { text = "", kinds, since, until, includeArchived, budget } = query;
  const wanted = new Set(tokenize(text));
  const shared = ({ summary }: Episode): number =>
    wanted.size === 0 ? 0 : distinctWords(summary).filter((word) => wanted.has(word)).length;
  const ranked = [...episodes]
    .filter(
      (one): one is Episode =>
        one.state === "active" || (one.state === "archived" && !!includeArchived),
    )
    .filter(({ kind }) => !kinds || kinds.includes(kind))
    .filter(({ at }) => since === undefined || Date.parse(at) >= Date.parse(since))
    .filter(({ at }) => until === undefined || Date.parse(at) < Date.parse(until))
    .map((episode) => ({ episode, words: shared(episode), time: Date.parse(episode.at) }))
    .sort(
      (a, b) =>
        b.words - a.words || b.time - a.time || compareCodePoints(b.episode.id, a.episode.id),
    )
    .map(({ episode }) => episode);
  return fitBudget(ranked, budget, ({ summary }) => summary.length);
}
