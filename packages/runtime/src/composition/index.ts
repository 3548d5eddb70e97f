export { createResolver } from "./resolver.js";
export * from "./types.js";
