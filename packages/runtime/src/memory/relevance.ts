import { tokenize } from "@portproof/core";
import { memoryText } from "../scoring/classify.js";
import type { FullScoringPolicy } from "../scoring/policy.js";
import type { Candidate } from "./candidates.js";

export interface Match extends Candidate {
  /** How many of the query's topic words it holds. */
  topicWords: number;
  /** It has to do with the query. A dense provider has neighbours for any query at all. */
  relevant: boolean;
}

const FUNCTION_WORDS = new Set(
  `a about all am an and any are as at be been but by can could did do does for from had has have he
  her him his how i if in into is it its me my no not of on or our s she should so t that the their
  them then there these they this to us was we were what when where which who why will with would
  you your`.split(/\s+/),
);

/** How far under the best cosine a relevant one may lie. Some models give every pair 0.7 or more. */
const SIMILARITY_BAND = 0.1;
/** How much a cosine must add to what shared words explain, to be a sign of meaning. */
const BEYOND_WORDS = 0.05;

type WordCounts = Map<string, number>;

function countWords(text: string): WordCounts {
  const counts: WordCounts = new Map();
  for (const word of tokenize(text)) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

function topicsOf(counts: WordCounts): WordCounts {
  const kept = [...counts.keys()].filter((word) => !FUNCTION_WORDS.has(word));
  return new Map(kept.map((word) => [word.replace(/s$/, ""), 1]));
}

function dot(a: WordCounts, b: WordCounts): number {
  let sum = 0;
  for (const [word, count] of a) sum += count * (b.get(word) ?? 0);
  return sum;
}

/**
 * A candidate is relevant if it holds a topic word of the query, and at least half as many as the
 * best one. It is also relevant if its similarity clears the policy's bar, lies near the best, and
 * is more than the shared words explain.
 */
export function judgeRelevance(
  candidates: Candidate[],
  query: string,
  { directThreshold, noveltyBoost, cosineWeight }: FullScoringPolicy,
): Match[] {
  const asked = countWords(query);
  const [topics, askedSquares] = [topicsOf(asked), dot(asked, asked)];
  const measured = candidates.map((candidate) => {
    const held = countWords(memoryText(candidate.stored.doc.spec));
    const wordCosine = dot(held, asked) / (Math.sqrt(dot(held, held) * askedSquares) || 1);
    return { candidate, wordCosine, topicWords: dot(topicsOf(held), topics) };
  });
  const wordBar = Math.max(1, ...measured.map(({ topicWords }) => topicWords / 2));
  const cosineBar = Math.max(
    (directThreshold - noveltyBoost) / cosineWeight,
    ...candidates.map(({ similarity = 0 }) => similarity - SIMILARITY_BAND),
  );
  return measured.map(({ candidate, wordCosine, topicWords }) => {
    const byMeaning =
      (candidate.similarity ?? -1) >= Math.max(cosineBar, wordCosine + BEYOND_WORDS);
    return { ...candidate, topicWords, relevant: byMeaning || topicWords >= wordBar };
  });
}
