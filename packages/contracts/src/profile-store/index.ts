export { profileStoreContract } from "./contract.js";
export type { ProfileStoreFixture } from "./shape.js";
