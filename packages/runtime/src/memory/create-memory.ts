import {
  type EmbeddingPort,
  PortError,
  parseInput,
  type RecordSearchProvider,
  SEARCH_LIMITS,
} from "@portproof/core";
import { z } from "zod";
import { hostOptions } from "../common/host-options.js";
import { withMethods } from "../common/option-schemas.js";
import { type ScoringPolicy, scoringPolicy } from "../scoring/policy.js";
import { consolidate } from "./consolidate.js";
import { erase, eraseAll } from "./erase.js";
import { forget } from "./forget.js";
import { backfillIndex } from "./indexing.js";
import { exportMemories, importMemories } from "./interchange.js";
import { KeyedQueue } from "./keyed-queue.js";
import { recall } from "./recall.js";
import { remember } from "./remember.js";
import type { Stack } from "./stack.js";
import type { MemoryOptions, MemoryVerbs } from "./types.js";

const optionsSchema = z.strictObject({
  source: hostOptions.source,
  clock: hostOptions.clock,
  timeoutMs: hostOptions.timeoutMs,
  search: withMethods<RecordSearchProvider>("index", "search").optional(),
  embedder: withMethods<EmbeddingPort>("embed").optional(),
  policy: z.custom<ScoringPolicy>().optional(),
  maxK: z.int().min(1).default(SEARCH_LIMITS.k),
});

/** The memory verbs, over any Source with `write`. */
export function createMemory(options: MemoryOptions): MemoryVerbs {
  const given = parseInput(optionsSchema, options, "options");
  if (!given.source.capabilities?.write) {
    throw new PortError("unsupported", "Memory needs a Source with `write`");
  }
  const stack: Stack = { ...given, policy: scoringPolicy(given.policy), queue: new KeyedQueue() };
  return {
    remember: remember.bind(null, stack),
    recall: recall.bind(null, stack),
    forget: forget.bind(null, stack),
    erase: erase.bind(null, stack),
    eraseAll: eraseAll.bind(null, stack),
    consolidate: consolidate.bind(null, stack),
    backfillIndex: backfillIndex.bind(null, stack),
    exportMemories: exportMemories.bind(null, stack) as MemoryVerbs["exportMemories"],
    importMemories: importMemories.bind(null, stack),
  };
}
