export type { MemoryFields } from "../common/untrusted-values.js";
export { classifyMemory, memoryText, timeOfDay } from "./classify.js";
export { cosine } from "./cosine.js";
export {
  affectFactor,
  confidenceOf,
  daysSinceRecall,
  isValidAt,
  retention,
  stabilityOf,
  strengthen,
} from "./decay.js";
export { type EcphoryMatch, ecphoryRank, fuseRecall, type RecallFusionFields } from "./ecphory.js";
export { type CueMatch, matchCue, type RecallCue } from "./match-cue.js";
export { type FullScoringPolicy, type ScoringPolicy, scoringPolicy } from "./policy.js";
