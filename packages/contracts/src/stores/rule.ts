export { intercept, mapValues, storeRule } from "@portproof/probes";
export type { Cases } from "./shape.js";
