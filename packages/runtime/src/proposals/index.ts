export type { Contradiction } from "./contradictions.js";
export type { MergeCandidate } from "./merges.js";
