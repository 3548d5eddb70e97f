export { createOfflineAnalyzer, selectAnalyzer } from "./analyzers.js";
export { createModelAnalyzer, type ModelAnalyzerOptions } from "./model-analyzer.js";
export { type AnalysisOptions, type AnalysisResult, runAnalysis } from "./run-analysis.js";
