export { episodeStoreContract } from "./contract.js";
export type { EpisodeStoreFixture } from "./shape.js";
