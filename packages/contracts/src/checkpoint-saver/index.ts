export { checkpointSaverContract } from "./contract.js";
export type { CheckpointSaverCapabilities, CheckpointSaverFixture } from "./shape.js";
