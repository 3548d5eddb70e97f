import { reciprocalRankFusion } from "@portproof/core";
import { compareCodePoints } from "@portproof/core/internal";
import { DAY_MS, instantOf } from "../common/instants.js";
import { listOf, type MemoryFields, recordOf } from "../common/untrusted-values.js";
import { type CueMatch, matchCue } from "./match-cue.js";
import { type ScoringPolicy, scoringPolicy } from "./policy.js";

type Named = MemoryFields & { readonly name: string };

export interface ScoredName {
  name: string;
  score: number;
}

export interface EcphoryMatch extends CueMatch {
  name: string;
}

/** What fusion adds to a hit. */
export interface RecallFusionFields {
  scoreRecall: number;
  rankRecall: number;
  /** Only past the gate. */
  rankEcphory?: number;
  scoreEcphory?: number;
  /** Only if positive. */
  similarity?: number;
}

const FIDELITY_FLOOR = 1.1;

export function bestFirst(a: ScoredName, b: ScoredName): number {
  return b.score - a.score || compareCodePoints(a.name, b.name);
}

/** The memories that a query calls up, best first. `similarities` holds cosines by name. */
export function ecphoryRank(
  memories: readonly Named[],
  query: string,
  similarities: ReadonlyMap<string, number>,
  now: Date,
  overrides?: ScoringPolicy,
): EcphoryMatch[] {
  const policy = scoringPolicy(overrides);
  const isRecent = (time: unknown): boolean =>
    (instantOf(time) ?? -Infinity) >= now.getTime() - DAY_MS;
  return memories
    .map((memory) => {
      const { name, confidenceScore } = memory;
      const cues = listOf(memory.cuesHistory);
      let { score, matched } = matchCue(memory, { query }, similarities.get(name), policy);
      const recentCues = cues.filter((cue) => isRecent(recordOf(cue).at));
      if (recentCues.length >= policy.saturationCount) score *= policy.saturationFactor;
      if (cues.length === 0) score += policy.noveltyBoost;
      if (isRecent(memory.createdAt)) score += policy.recencyBoost;
      if (typeof confidenceScore === "number" && confidenceScore > FIDELITY_FLOOR) {
        score += policy.fidelityBoost;
      }
      return { name, score, matched };
    })
    .filter(({ score }) => score >= policy.directThreshold)
    .sort(bestFirst);
}

/** Reorders hits by fusing their order with the ecphory ranking. It adds and drops none. */
export function fuseRecall<Hit extends ScoredName>(
  hits: readonly Hit[],
  memories: readonly Named[],
  query: string,
  similarities: ReadonlyMap<string, number>,
  now: Date,
  policy?: ScoringPolicy,
): (Hit & RecallFusionFields)[] {
  const recalled = placesOf(hits);
  const among = memories.filter(({ name }) => recalled.has(name));
  const ranking = ecphoryRank(among, query, similarities, now, policy);
  const calledUp = placesOf(ranking);
  const lists = [hits, ranking].map((list) => list.map(({ name }) => name));
  return reciprocalRankFusion(lists, { k: scoringPolicy(policy).rrfK }).map(({ id, score }) => {
    const { entry: hit, rank } = recalled.get(id) as Place<Hit>;
    const ecphory = calledUp.get(id);
    const similarity = similarities.get(id) ?? 0;
    return {
      ...hit,
      score,
      scoreRecall: hit.score,
      rankRecall: rank,
      ...(ecphory && { rankEcphory: ecphory.rank, scoreEcphory: ecphory.entry.score }),
      ...(similarity > 0 && { similarity }),
    };
  });
}

interface Place<Entry> {
  entry: Entry;
  rank: number;
}

/** A repeated name counts at its first place. */
function placesOf<Entry extends ScoredName>(list: readonly Entry[]): Map<string, Place<Entry>> {
  return new Map(list.map((entry, at) => [entry.name, { entry, rank: at + 1 }] as const).reverse());
}
