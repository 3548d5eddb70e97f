export { sessionStoreContract } from "./contract.js";
export type { SessionStoreFixture } from "./shape.js";
