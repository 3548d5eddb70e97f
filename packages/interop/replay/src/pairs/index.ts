import type { Pair } from "../pair.js";
import { historiesAndEmbedders } from "./histories-and-embedders.js";
import { keyv } from "./keyv.js";
import { langGraph } from "./langgraph.js";
import { languageModels } from "./language-models.js";
import { mastraThreads } from "./mastra-threads.js";
import { mastraVectors } from "./mastra-vectors.js";
import { otherVectors } from "./other-vectors.js";

export const pairs: Pair[] = [
  ...mastraVectors,
  ...otherVectors,
  ...historiesAndEmbedders,
  ...langGraph,
  ...mastraThreads,
  ...keyv,
  ...languageModels,
];
