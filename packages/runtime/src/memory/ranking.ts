import type { Memory } from "@portproof/core";
import { DAY_MS, instantOf } from "../common/instants.js";
import { affectFactor } from "../scoring/decay.js";
import { fuseRecall } from "../scoring/ecphory.js";
import type { FullScoringPolicy } from "../scoring/policy.js";
import { fadingOf } from "./fading.js";
import type { Match } from "./relevance.js";
import { withoutQueries } from "./stack.js";
import type { RecallHit } from "./types.js";

/** The share by which two cosines, or else two scores, may differ and still be a tie. */
const TIE = 0.02;

function tiesWith(leader: Match, match: Match): boolean {
  const [best, own] =
    leader.similarity === undefined || match.similarity === undefined
      ? [leader.score, match.score]
      : [leader.similarity, match.similarity];
  const asClose = own >= best - TIE * Math.abs(best);
  return match.relevant && match.topicWords >= leader.topicWords && asClose;
}

/**
 * A memory that holds no topic word of the query owes its place to words such as "the". So those
 * memories trade places among themselves, by similarity.
 */
function byMeaning(matches: Match[]): Match[] {
  const isWordless = ({ topicWords }: Match): boolean => topicWords === 0;
  const nearest = matches
    .filter(isWordless)
    .sort((a, b) => (b.similarity ?? -1) - (a.similarity ?? -1));
  return matches.map((match) => (isWordless(match) ? (nearest.shift() as Match) : match));
}

function fused(
  hits: RecallHit[],
  matches: Match[],
  query: string,
  now: Date,
  policy: FullScoringPolicy,
): RecallHit[] {
  // The content alone: a boost for age or confidence would lift an unrelated memory past the gate.
  const contents = hits.map(({ name, memory: { area, title, summary, body, encodingContext } }) => {
    return { name, area, title, summary, body, encodingContext };
  });
  const similarities = new Map(matches.map(({ name, similarity = 0 }) => [name, similarity]));
  return fuseRecall(hits, contents, query, similarities, now, policy);
}

/**
 * Orders by how well each memory matches. Retention, affect and recency only break ties: a
 * provider's scores may lie a hair apart, so that any factor on them would undo its ranking.
 */
export function rank(
  matches: Match[],
  { query, fuse, now }: { query: string; fuse: boolean; now: Date },
  policy: FullScoringPolicy,
): RecallHit[] {
  const plain = (fuse ? byMeaning(matches) : matches).map(
    ({ name, score, stored: { doc, layer } }): RecallHit => {
      const { retention } = fadingOf(doc.spec, now, policy);
      return { name, score, retention, layer, memory: withoutQueries(doc.spec) as Memory };
    },
  );
  const byName = new Map(matches.map((match) => [match.name, match]));
  const matchOf = ({ name }: RecallHit): Match => byName.get(name) as Match;
  const ties: [RecallHit, ...RecallHit[]][] = [];
  for (const hit of fuse ? fused(plain, matches, query, now, policy) : plain) {
    const tie = ties.at(-1);
    if (tie && tiesWith(matchOf(tie[0]), matchOf(hit))) tie.push({ ...hit, score: tie[0].score });
    else ties.push([hit]);
  }
  const weightOf = ({ retention, memory }: RecallHit): number => {
    const isRecent = (instantOf(memory.createdAt) ?? -Infinity) >= now.getTime() - DAY_MS;
    return retention * affectFactor(memory.affect, policy) + (isRecent ? policy.recencyBoost : 0);
  };
  return ties.flatMap((tie) => tie.sort((a, b) => weightOf(b) - weightOf(a)));
}
