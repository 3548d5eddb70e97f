export * from "./database/index.js";
export * from "./record-search/index.js";
export * from "./source/index.js";
export * from "./spend-store/index.js";
export * from "./stores/index.js";
