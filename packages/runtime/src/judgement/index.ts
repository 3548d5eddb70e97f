export { createOfflineAnalyzer, selectAnalyzer } from "./analyzers.js";
export type { Contradiction } from "./contradictions.js";
export { MEMORY_API_VERSION } from "./layer.js";
export type { MergeCandidate } from "./merges.js";
export { createModelAnalyzer, type ModelAnalyzerOptions } from "./model-analyzer.js";
export type { PluginFailure } from "./plugin-call.js";
export { PromptCompositionTarget } from "./prompt-target.js";
export { type AnalysisOptions, type AnalysisResult, runAnalysis } from "./run-analysis.js";
export { type EvalOptions, type EvalReport, type EvalRow, runEval } from "./run-eval.js";
