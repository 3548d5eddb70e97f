export { analyzerContract } from "./contract.js";
export type { AnalyzerExample, AnalyzerFixture } from "./shape.js";
