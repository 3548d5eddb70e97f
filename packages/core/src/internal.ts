// For portproof's own packages. Nothing here is promised to stay.
export { decodeFile, decodeVerbatim } from "./common/decode.js";
export { groupBy } from "./common/group.js";
export { isJsonObject, type JsonLimits, toStrictJson } from "./common/json.js";
export { onlyOptions, parseOptions } from "./common/options.js";
export { storableText } from "./common/schemas.js";
export { compareCodePoints } from "./common/text.js";
export { replaySettlement, settlementReceipt } from "./cost-settlement-store/receipt.js";
export { dotProduct, embedChecked, embedQueryChecked, unitVector } from "./embedding/vectors.js";
export { ResultRetention } from "./execution-result-store/retention.js";
export { executionJournal } from "./execution-store/journal.js";
export { bundleEntriesSchema } from "./formats/port.js";
export { governanceVectorSchema } from "./governance/vector.js";
export {
  GOVERNANCE_ASSERTIONS,
  GOVERNANCE_DECISIONS,
  GOVERNANCE_EFFECTS,
  GOVERNANCE_LEVELS,
  GOVERNANCE_REASONS,
} from "./governance/vocabulary.js";
export { governanceWorldSchema } from "./governance/world.js";
export { MEMORY_SUMMARY_LIMIT } from "./judgement/memory-record.js";
export { type MemoryTimestamp, readMemoryTimestamp } from "./judgement/timestamp.js";
export { routineRunPosition } from "./routine-run-store/port.js";
export { routineRunMoves } from "./routine-run-store/transitions.js";
export { routinePosition } from "./routine-store/port.js";
export { encodeDocument } from "./source/document.js";
export { type LikeToken, likeTokens } from "./source/like.js";
export {
  sourceNameProblem,
  sourceNameSchema,
  sourcePathProblem,
  sourcePathSchema,
} from "./source/names.js";
export { addToTotals, spendOverflow, utcDay } from "./spend-store/port.js";
export { storedJsonSchema } from "./stores/json.js";
export { pageFields } from "./stores/paging.js";
export { instantSchema, scopeSchema } from "./stores/schemas.js";
export { replayUsageEvent } from "./usage-inbox/port.js";
export { matchesVectorFilter } from "./vector-store/filter.js";
export * from "./vector-store/internal.js";
