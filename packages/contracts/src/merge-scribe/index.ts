export { mergeScribeContract } from "./contract.js";
export type { MergeExample, MergeScribeFixture } from "./shape.js";
