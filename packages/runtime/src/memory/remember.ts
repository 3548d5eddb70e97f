import { type Memory, memorySchema, parseInput } from "@portproof/core";
import { readMemoryTimestamp } from "@portproof/core/internal";
import { z } from "zod";
import { instantOf } from "../common/instants.js";
import type { Layer } from "../common/layer.js";
import { plainCopy } from "../common/plain-copy.js";
import { type MemoryFields, recordOf } from "../common/untrusted-values.js";
import { classifyMemory, timeOfDay } from "../scoring/classify.js";
import { fades } from "./fading.js";
import { indexMemories } from "./indexing.js";
import { open, type Stack, tenantOptions, updateMemory, warning, withoutQueries } from "./stack.js";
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

/** What a rewrite keeps. A memory whose window has closed gets a new one. */
function lifecycleOf(earlier: MemoryFields, now: Date): MemoryFields {
  const kept = Object.fromEntries(
    Object.entries(earlier).filter(([field]) => LIFECYCLE.includes(field)),
  );
  if ((instantOf(kept.validTo) ?? Infinity) > now.getTime()) return kept;
  const { validTo: _closed, supersededBy: _successor, ...reopened } = kept;
  return { ...reopened, validFrom: now.toISOString() };
}

function completed(
  given: Memory,
  earlier: MemoryFields | undefined,
  { clock, policy }: Stack,
): Memory {
  const now = clock.now();
  const memory: Memory = {
    createdAt: now.toISOString(),
    ...(earlier && lifecycleOf(earlier, now)),
    // A rewrite is a use: the next pass must not archive what was just written.
    ...(earlier && fades(given, policy) && { lastSurfaced: now.toISOString() }),
    ...given,
  };
  // An imported memory keeps its id, or importing its file again would duplicate it.
  const { mifId } = recordOf(earlier?.encodingContext);
  return {
    validFrom: memory.createdAt,
    ...memory,
    memoryType: classifyMemory(memory),
    encodingContext: { ...(mifId !== undefined && { mifId }), ...contextOf(memory, now) },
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
      return completed(given, stored?.own ? stored.doc.spec : undefined, stack);
    });
    if (!written) return undefined;
    const shown = given.cuesHistory ? spec : withoutQueries(spec as Memory);
    const result = { memory: shown as Memory, indexed: false, warnings: [] };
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
