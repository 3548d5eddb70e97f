export { PromptCompositionTarget } from "./prompt-target.js";
export { type EvalOptions, type EvalReport, type EvalRow, runEval } from "./run-eval.js";
