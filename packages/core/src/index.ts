export * from "./common/index.js";
export * from "./embedding/index.js";
export * from "./record-search/index.js";
export * from "./source/index.js";
