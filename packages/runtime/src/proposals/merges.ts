import { type Memory, type MergeScribe, parseInput, scribeMethods } from "@portproof/core";
import { compareCodePoints } from "@portproof/core/internal";
import { plainCopy } from "../common/plain-copy.js";
import { callPlugin, type PluginFailure, type PluginLimits } from "../common/plugin-call.js";
import { stringsOf } from "../common/untrusted-values.js";
import { confidenceOf } from "../scoring/decay.js";
import { someClaimsContradict } from "./contradictions.js";
import { groupForScribe, latestFirst, type Member, namesOf } from "./group.js";
import { type OverlapGroup, type OverlappingPair, overlapGroups } from "./overlap.js";

export interface MergeCandidate {
  names: string[];
  pairs: OverlappingPair[];
  canonical: string;
  superseded: string[];
  /** `synthesize` when a scribe wrote `proposed`. */
  strategy: "supersede" | "synthesize";
  proposed: Memory;
  scribeError?: PluginFailure;
}

export interface MergeSettings extends PluginLimits {
  overlapFloor: number;
  mergeScribe?: MergeScribe | undefined;
}

function readFused(answer: unknown): Memory {
  const fused = plainCopy(answer, "answer");
  parseInput(scribeMethods.merge.result, fused, "answer");
  return fused as Memory;
}

async function candidateFor(
  { members, pairs }: OverlapGroup,
  { mergeScribe, ...limits }: MergeSettings,
): Promise<MergeCandidate> {
  const canonical = members.toSorted(
    (a, b) => confidenceOf(b.memory) - confidenceOf(a.memory) || latestFirst(a, b),
  )[0] as Member;
  const others = members.filter((member) => member !== canonical);
  const tags = new Set(members.flatMap(({ memory }) => stringsOf(memory.tags)));
  const plain: MergeCandidate = {
    names: namesOf(members),
    pairs,
    canonical: canonical.name,
    superseded: namesOf(others),
    strategy: "supersede",
    proposed: { ...(canonical.memory as Memory), tags: [...tags].sort(compareCodePoints) },
  };
  if (!mergeScribe) return plain;
  const outcome = await callPlugin(
    (signal) => mergeScribe(groupForScribe([canonical, ...others]), { signal }),
    readFused,
    limits,
  );
  if (!outcome.ok) return { ...plain, scribeError: outcome.failure };
  return { ...plain, strategy: "synthesize", proposed: outcome.value };
}

/** `members` are sorted by name. A group is left out if two of its members' claims contradict. */
export async function findMergeCandidates(
  members: readonly Member[],
  settings: MergeSettings,
): Promise<MergeCandidate[]> {
  const candidates: MergeCandidate[] = [];
  for (const group of overlapGroups(members, settings.overlapFloor)) {
    if (!someClaimsContradict(group.members)) candidates.push(await candidateFor(group, settings));
  }
  return candidates;
}
