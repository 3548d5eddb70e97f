export * from "./record-search/index.js";
export * from "./source/index.js";
