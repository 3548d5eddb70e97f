export { contradictionScribeContract } from "./contract.js";
export type { ContradictionExample, ContradictionScribeFixture } from "./shape.js";
