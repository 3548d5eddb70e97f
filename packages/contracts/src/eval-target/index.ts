export { evalTargetContract } from "./contract.js";
export type { EvalExample, EvalTargetFixture } from "./shape.js";
