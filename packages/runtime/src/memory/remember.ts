import { type Memory, memorySchema, parseInput } from "@portproof/core";
import { readMemoryTimestamp } from "@portproof/core/internal";
import { z } from "zod";
import type { Layer } from "../judgement/layer.js";
import { plainCopy } from "../judgement/plain-copy.js";
import { classifyMemory, timeOfDay } from "../scoring/classify.js";
import type { MemoryFields } from "../scoring/fields.js";
import { indexMemories } from "./indexing.js";
import { open, type Stack, tenantOptions, updateMemory, warning } from "./stack.js";
import type { RememberResult } from "./types.js";

const LIFECYCLE = [
  "createdAt",
  "validFrom",
  "validTo",
  "supersededBy",
  "lastSurfaced",
  "surfaceCount",
  "cuesHistory",
];
const CO_TOPICS = 5;

export const rememberOptions = tenantOptions.extend({ index: z.boolean().default(true) });

function contextOf(memory: Memory, now: Date): Memory["encodingContext"] {
  const { area, sourceRefs, affect, tags, createdAt, encodingContext = {} } = memory;
  if (Object.keys(encodingContext).length > 0) return encodingContext;
  return {
    ...(area !== undefined && { area }),
    ...(sourceRefs && { sourceRefs: [...sourceRefs] }),
    affect: affect || "neutral",
    coTopics: [...new Set(tags)].slice(0, CO_TOPICS),
    timeOfDay: timeOfDay(readMemoryTimestamp(createdAt)?.hour ?? now.getUTCHours()),
  };
}

function completed(given: Memory, earlier: MemoryFields, now: Date): Memory {
  const kept = Object.entries(earlier).filter(([field]) => LIFECYCLE.includes(field));
  const memory: Memory = { createdAt: now.toISOString(), ...Object.fromEntries(kept), ...given };
  return {
    validFrom: memory.createdAt,
    ...memory,
    memoryType: classifyMemory(memory),
    encodingContext: contextOf(memory, now),
  };
}

/** Stores and indexes. With `replace: false` a name that is taken is left alone. */
export async function storeMemory(
  stack: Stack,
  layer: Layer,
  name: string,
  memory: Memory,
  { index, replace }: { index: boolean; replace: boolean },
): Promise<RememberResult | undefined> {
  const given = plainCopy(memory, "memory");
  parseInput(memorySchema, given, "memory");
  // Queued apart from the writes, so that the index ends with the last text and recall never waits.
  return stack.queue.run(["index", layer.scope, layer.tenant, name], async () => {
    const { written, spec } = await updateMemory(stack, layer, name, (stored) => {
      if (stored?.own && !replace) return undefined;
      return completed(given, stored?.own ? stored.doc.spec : {}, stack.clock.now());
    });
    if (!written) return undefined;
    const result = { memory: spec as Memory, indexed: false, warnings: [] };
    if (!index || !stack.search) return result;
    const members = [{ name, memory: result.memory }];
    const outcome = await indexMemories(stack.search, layer, members, stack.timeoutMs);
    if (outcome.ok) return { ...result, indexed: true };
    return { ...result, warnings: [warning("index_failed", outcome.cause, name)] };
  });
}

export async function remember(
  stack: Stack,
  scope: string,
  name: string,
  memory: Memory,
  options: unknown,
): Promise<RememberResult> {
  const { layer, index } = open(stack, scope, rememberOptions, options);
  return (await storeMemory(stack, layer, name, memory, {
    index,
    replace: true,
  })) as RememberResult;
}
