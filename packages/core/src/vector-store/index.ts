export * from "./port.js";
export { vectorStoreMethods } from "./schemas.js";
export type * from "./wide-port.js";
