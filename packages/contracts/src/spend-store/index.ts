export { spendStoreContract } from "./contract.js";
export type { SpendStoreFixture } from "./shape.js";
