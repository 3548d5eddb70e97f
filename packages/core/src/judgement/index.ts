export {
  type AnalysisContext,
  type AnalysisDocument,
  type Analyzer,
  analyzerMethods,
  type InsightCandidate,
  type WatchedSource,
} from "./analyzer.js";
export {
  type EvalCase,
  type EvalCheck,
  type EvalContext,
  type EvalTarget,
  type EvalTargetPort,
  evalTargetMethods,
} from "./eval-target.js";
export {
  type Memory,
  type MemoryClaim,
  memorySchema,
  type NamedMemory,
} from "./memory-record.js";
export {
  type ContradictionScribe,
  type ContradictionVerdict,
  type MergeScribe,
  type ScribeContext,
  scribeMethods,
} from "./scribes.js";
