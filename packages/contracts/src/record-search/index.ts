export { recordSearchContract } from "./contract.js";
export type { RecordSearchCapabilities, RecordSearchFixture } from "./shape.js";
