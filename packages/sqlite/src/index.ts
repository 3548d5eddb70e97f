export * from "./record-search/index.js";
