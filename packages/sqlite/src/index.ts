export * from "./record-search/index.js";
export * from "./source/index.js";
export * from "./vector-store/index.js";
