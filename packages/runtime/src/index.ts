export * from "./display/index.js";
export * from "./fallback/index.js";
