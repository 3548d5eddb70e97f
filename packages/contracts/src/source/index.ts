export { sourceContract } from "./contract.js";
export type { SourceContent, SourceFixture } from "./shape.js";
