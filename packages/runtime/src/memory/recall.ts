import {
  type EmbeddingPort,
  parseInput,
  SEARCH_LIMITS,
  type Source,
  type Vector,
} from "@portproof/core";
import { embedChecked, embedQueryChecked } from "@portproof/core/internal";
import { z } from "zod";
import { instantOf } from "../common/instants.js";
import { callPlugin, type PluginOutcome } from "../common/plugin-call.js";
import { firstCodePoints } from "../common/text.js";
import { listOf, type MemoryFields, textOf } from "../common/untrusted-values.js";
import { memoryText } from "../scoring/classify.js";
import { cosine } from "../scoring/cosine.js";
import { isValidAt } from "../scoring/decay.js";
import { type Candidate, CandidateSearch } from "./candidates.js";
import { lastUseOf } from "./fading.js";
import { rank } from "./ranking.js";
import { judgeRelevance } from "./relevance.js";
import { open, type Stack, tenantOptions, updateMemory, warning } from "./stack.js";
import type { RecallResult } from "./types.js";

const MAX_K = 10_000;
const CUE_LENGTH = 120;
const CUES_KEPT = 50;
const CONFIDENCE_STEP = 0.05;

const querySchema = z.string().max(SEARCH_LIMITS.queryCharacters);
const recallOptions = tenantOptions.extend({
  k: z.int().min(0).max(MAX_K).default(5),
  tags: z.array(z.string()).default([]),
  area: z.string().min(1).optional(),
  semantic: z.literal([true, false, "auto"]).default("auto"),
  reconsolidate: z.boolean().optional(),
  storeQuery: z.boolean().default(false),
  actor: z.string().max(1_000).default("anonymous"),
});
type Asked = z.output<typeof recallOptions>;

function passesFilters(memory: MemoryFields, { tags, area }: Asked): boolean {
  const isInArea = !area || `${textOf(memory.area)}/`.startsWith(area.replace(/\/?$/, "/"));
  return isInArea && tags.every((tag) => listOf(memory.tags).includes(tag));
}

function hasSimilarities(candidates: Candidate[]): boolean {
  return candidates.some(({ similarity }) => similarity !== undefined);
}

function withSimilarities(
  candidates: Candidate[],
  query: string,
  embedder: EmbeddingPort,
  timeoutMs: number | undefined,
): Promise<PluginOutcome<Candidate[]>> {
  const texts = candidates.map(({ stored }) => memoryText(stored.doc.spec));
  // An embedder may fail a whole call over a blank text.
  const worded = texts.filter(Boolean);
  return callPlugin(
    async () =>
      worded.length > 0
        ? [await embedQueryChecked(embedder, query), ...(await embedChecked(embedder, worded))]
        : [],
    (answer) => {
      const [cue = [], ...vectors] = answer as Vector[];
      const cosines = new Map(worded.map((text, at) => [text, cosine(cue, vectors[at] ?? [])]));
      return candidates.map((one, at) => ({ ...one, similarity: cosines.get(texts[at] ?? "") }));
    },
    { timeoutMs },
  );
}

function reinforced(memory: MemoryFields, query: string, asked: Asked, now: Date): MemoryFields {
  const { confidenceScore, surfaceCount, cuesHistory, lastSurfaced } = memory;
  const at = now.toISOString();
  // Not every Source can hold U+0000 or a lone surrogate.
  const cue = firstCodePoints(query, CUE_LENGTH).toWellFormed().replaceAll("\0", "\uFFFD");
  // A stamp must not start the clock of an undated memory, nor set one back.
  const isLater =
    lastUseOf(memory) !== undefined && now.getTime() > (instantOf(lastSurfaced) ?? -Infinity);
  return {
    ...memory,
    ...(asked.storeQuery && {
      cuesHistory: [...listOf(cuesHistory), { at, cue, actor: asked.actor }].slice(-CUES_KEPT),
    }),
    ...(isLater && { lastSurfaced: at }),
    surfaceCount: (typeof surfaceCount === "number" ? surfaceCount : 0) + 1,
    ...(typeof confidenceScore === "number" && {
      confidenceScore: Math.min(10, Number((confidenceScore + CONFIDENCE_STEP).toFixed(3))),
    }),
  };
}

function versionsEverySave(source: Source): boolean {
  return source.capabilities.versions === true && Reflect.get(source, "unversionedSaves") !== true;
}

export async function recall(
  stack: Stack,
  scope: string,
  query: string,
  options: unknown,
): Promise<RecallResult> {
  const { layer, ...asked } = open(stack, scope, recallOptions, options);
  const { k, reconsolidate = asked.storeQuery || !versionsEverySave(stack.source) } = asked;
  const isBlank = parseInput(querySchema, query, "query").trim() === "";
  const now = stack.clock.now();
  const admits = (memory: MemoryFields): boolean =>
    isValidAt(memory, now) && passesFilters(memory, asked);
  let { found, degraded, warnings } =
    isBlank || k === 0
      ? { found: [], degraded: !stack.search, warnings: [] }
      : await new CandidateSearch(layer, { query, k, admits }).run(stack);

  if (asked.semantic === true && stack.embedder && !hasSimilarities(found)) {
    const outcome = await withSimilarities(found, query, stack.embedder, stack.timeoutMs);
    if (outcome.ok) found = outcome.value;
    else warnings.push(warning("embed_failed", outcome.cause));
  }
  const semantic = asked.semantic !== false && hasSimilarities(found);
  const matches = judgeRelevance(found, query, stack.policy);
  const hits = rank(matches, { query, fuse: semantic, now }, stack.policy).slice(0, k);

  const returned = new Set(hits.map(({ name }) => name));
  const used = matches.filter((one) => one.relevant && one.stored.own && returned.has(one.name));
  for (const { name } of reconsolidate ? used : []) {
    await updateMemory(
      stack,
      layer,
      name,
      (stored) =>
        stored?.own ? reinforced(stored.doc.spec, query, asked, stack.clock.now()) : undefined,
      { unversioned: true },
    ).catch((error: unknown) => warnings.push(warning("write_failed", error, name)));
  }
  return { hits, degraded, semantic, warnings };
}
