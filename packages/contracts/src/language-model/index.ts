export { languageModelContract } from "./contract.js";
export type * from "./types.js";
