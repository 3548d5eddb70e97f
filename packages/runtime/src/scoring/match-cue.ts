import { jaccard } from "../common/jaccard.js";
import { type MemoryFields, recordOf, stringsOf, textOf } from "../common/untrusted-values.js";
import { joinTexts } from "./classify.js";
import { type FullScoringPolicy, type ScoringPolicy, scoringPolicy } from "./policy.js";

export interface RecallCue {
  query?: string | undefined;
  /** Matched in place of the query. */
  area?: string | undefined;
  coTopics?: readonly string[] | undefined;
  sourceRefs?: readonly string[] | undefined;
  affect?: string | undefined;
  timeOfDay?: string | undefined;
}

export interface CueMatch {
  score: number;
  /** The label of each part that added to the score, in order. */
  matched: string[];
}

type Part = [label: string, score: number];

const MIN_TEXT_CUE = 3;

function tokensOf(text: string): Set<string> {
  return new Set(text.toLowerCase().match(/[^\s/_-]+/g));
}

function contains(whole: Set<string>, part: Set<string>): boolean {
  return part.size > 0 && [...part].every((token) => whole.has(token));
}

function areaPath(area: string, cueText: string, { contentWeight }: FullScoringPolicy): Part {
  const [own, cue] = [tokensOf(area), tokensOf(cueText)];
  if (contains(own, cue) || contains(cue, own)) return ["area", contentWeight];
  return ["areaPartial", contentWeight * jaccard(own, cue)];
}

function textPath(memory: MemoryFields, cueText: string, policy: FullScoringPolicy): Part {
  if ([...cueText].length < MIN_TEXT_CUE) return ["summary", 0];
  const text = joinTexts(memory.summary, memory.title, memory.body).toLowerCase();
  if (text.includes(cueText)) return ["summary", policy.contentWeight];
  return ["summaryTokens", contains(tokensOf(text), tokensOf(cueText)) ? policy.partialWeight : 0];
}

/**
 * How well a cue fits a memory: the best of its area, its text and the similarity, plus each shared
 * circumstance.
 */
export function matchCue(
  memory: MemoryFields,
  cue: RecallCue,
  similarity?: number,
  overrides?: ScoringPolicy,
): CueMatch {
  const policy = scoringPolicy(overrides);
  const context = recordOf(memory.encodingContext);
  const cueText = (cue.area?.trim() || textOf(cue.query).trim()).toLowerCase();
  const paths: Part[] = [
    areaPath(textOf(context.area) || textOf(memory.area), cueText, policy),
    textPath(memory, cueText, policy),
    ["semantic", policy.cosineWeight * (similarity ?? 0)],
  ];

  const topics = jaccard(new Set(stringsOf(context.coTopics)), new Set(cue.coTopics));
  const references = [context.sourceRefs, memory.sourceRefs].map(stringsOf).find((x) => x.length);
  const affect = textOf(context.affect) || textOf(memory.affect);
  const shared = (label: string, holds: unknown, weight: number): Part => [
    label,
    holds ? weight : 0,
  ];
  const parts: Part[] = [
    paths.reduce((best, path) => (path[1] > best[1] ? path : best)),
    ["coTopics", policy.coTopicsWeight * topics],
    shared(
      "sourceRefs",
      references?.some((reference) => cue.sourceRefs?.includes(reference)),
      policy.sourceRefsWeight,
    ),
    shared("affect", affect && affect !== "neutral" && affect === cue.affect, policy.affectWeight),
    shared("timeOfDay", cue.timeOfDay && context.timeOfDay === cue.timeOfDay, policy.timeWeight),
  ];
  const scoring = parts.filter(([, score]) => score > 0);
  return {
    score: scoring.reduce((total, [, score]) => total + score, 0),
    matched: scoring.map(([label]) => label),
  };
}
