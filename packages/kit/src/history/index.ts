export {
  checkHistory,
  type HistoryEntry,
  type HistoryVerdict,
  type SequentialSpec,
} from "./linearize.js";
export { type HistoryRuleOptions, historyRule } from "./rule.js";
