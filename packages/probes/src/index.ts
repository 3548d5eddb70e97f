export { removeAmidWrites } from "./cases/raced-removals.js";
export { mapValues, range } from "./collections.js";
export { MEDDLING, tamper, watchArguments } from "./meddling.js";
export {
  onOneHandle,
  onTwoHandles,
  RACERS,
  type Race,
  ROUNDS,
  soleWinner,
  together,
} from "./races.js";
export { Recall } from "./recall.js";
export { expectInvalid, expectRefused, expectTrueFields, type Refusal } from "./refusal.js";
export { type ProbeOptions, probeRules, tablesOf } from "./rules.js";
export { intercept, settling, storeRule } from "./settling.js";
export { type Slot, type SlotOptions, slot } from "./slots.js";
export { type Change, defineTable, type Read, type Table } from "./table.js";
export { inOtherZones, instantOf, inUtc } from "./time.js";
export {
  KEY_PAIRS,
  LENGTHS,
  MANY,
  NUMBERS,
  SEPARATORS,
  TEXTS,
  TIMES,
  textOfLength,
  UNSTORABLE_TEXTS,
} from "./values.js";
