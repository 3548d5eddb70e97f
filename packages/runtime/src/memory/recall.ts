import { type Memory, parseInput, SEARCH_LIMITS, type Vector } from "@portproof/core";
import { embedChecked } from "@portproof/core/internal";
import { z } from "zod";
import { callPlugin, type PluginOutcome } from "../judgement/plugin-call.js";
import { memoryText } from "../scoring/classify.js";
import { cosine } from "../scoring/cosine.js";
import { affectFactor, daysSinceRecall, retention, stabilityOf } from "../scoring/decay.js";
import { bestFirst, fuseRecall } from "../scoring/ecphory.js";
import { firstCodePoints, listOf, type MemoryFields } from "../scoring/fields.js";
import { type Candidate, CandidateSearch } from "./candidates.js";
import { open, type Stack, tenantOptions, updateMemory, warning } from "./stack.js";
import type { RecallHit, RecallResult } from "./types.js";

const MAX_K = 10_000;
const RETENTION_FLOOR = 0.05;
const CUE_LENGTH = 120;
const CUES_KEPT = 50;
const CONFIDENCE_STEP = 0.05;

const querySchema = z.string().max(SEARCH_LIMITS.queryCharacters);
const recallOptions = tenantOptions.extend({
  k: z.int().min(0).max(MAX_K).default(5),
  semantic: z.literal([true, false, "auto"]).default("auto"),
  reconsolidate: z.boolean().default(true),
  actor: z.string().max(1_000).default("anonymous"),
});

function weighed(candidates: Candidate[], now: Date, { policy }: Stack): RecallHit[] {
  // Multiplying a score of zero or less would favour the faded, so ranks stand in for such a scale.
  const byRank = candidates.some(({ score }) => score <= 0);
  return candidates
    .map(({ name, score, stored: { doc, layer } }, at) => {
      const memory = doc.spec as Memory;
      const retained = retention(stabilityOf(memory), daysSinceRecall(memory, now, policy));
      const relevance = byRank ? 1 / (policy.rrfK + at + 1) : score;
      const faded = relevance * Math.max(RETENTION_FLOOR, retained);
      const weight = affectFactor(memory.affect, policy);
      return { name, score: faded * weight, retention: retained, layer, memory };
    })
    .sort(bestFirst);
}

function fused(
  hits: RecallHit[],
  query: string,
  now: Date,
  { embedder, policy, timeoutMs }: Stack,
): Promise<PluginOutcome<RecallHit[]>> {
  const memories = hits.map(({ name, memory }) => ({ ...memory, name }));
  // An embedder may fail a whole call over a blank text.
  const worded = memories.filter((memory) => memoryText(memory));
  return callPlugin(
    () => embedChecked(embedder, worded.length > 0 ? [query, ...worded.map(memoryText)] : []),
    (answer) => {
      const [cue = [], ...vectors] = answer as Vector[];
      const similarities = new Map(worded.map((x, at) => [x.name, cosine(cue, vectors[at] ?? [])]));
      return fuseRecall(hits, memories, query, similarities, now, policy);
    },
    { timeoutMs },
  );
}

function reinforced(memory: MemoryFields, query: string, actor: string, now: Date): MemoryFields {
  const { confidenceScore, surfaceCount, cuesHistory } = memory;
  const at = now.toISOString();
  // Not every Source can hold U+0000 or a lone surrogate.
  const cue = firstCodePoints(query, CUE_LENGTH).toWellFormed().replaceAll("\0", "\uFFFD");
  return {
    ...memory,
    cuesHistory: [...listOf(cuesHistory), { at, cue, actor }].slice(-CUES_KEPT),
    lastSurfaced: at,
    surfaceCount: (typeof surfaceCount === "number" ? surfaceCount : 0) + 1,
    ...(typeof confidenceScore === "number" && {
      confidenceScore: Math.min(10, Number((confidenceScore + CONFIDENCE_STEP).toFixed(3))),
    }),
  };
}

export async function recall(
  stack: Stack,
  scope: string,
  query: string,
  options: unknown,
): Promise<RecallResult> {
  const { layer, k, reconsolidate, actor, ...asked } = open(stack, scope, recallOptions, options);
  const isBlank = parseInput(querySchema, query, "query").trim() === "";
  const now = stack.clock.now();
  const { found, degraded, warnings } =
    isBlank || k === 0
      ? { found: [], degraded: !stack.search, warnings: [] }
      : await new CandidateSearch(layer, query, k, now).run(stack);

  const plain = weighed(found, now, stack);
  const fuses = asked.semantic === "auto" ? !degraded : asked.semantic;
  const fusion = fuses ? await fused(plain, query, now, stack) : undefined;
  if (fusion?.ok === false) warnings.push(warning("embed_failed", fusion.cause));
  const hits = (fusion?.ok ? fusion.value : plain).slice(0, k);

  const own = hits.filter((hit) => layer.tenant === undefined || hit.layer === "overlay");
  for (const { name } of reconsolidate ? own : []) {
    await updateMemory(stack, layer, name, (stored) =>
      stored?.own ? reinforced(stored.doc.spec, query, actor, stack.clock.now()) : undefined,
    ).catch((error: unknown) => warnings.push(warning("write_failed", error, name)));
  }
  return { hits, degraded, semantic: fusion?.ok ?? false, warnings };
}
