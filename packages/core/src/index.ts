export * from "./common/index.js";
export * from "./embedding/index.js";
export * from "./memory-erasure/index.js";
export * from "./message-log/index.js";
export * from "./record-search/index.js";
export * from "./source/index.js";
export * from "./spend-store/index.js";
export * from "./stores/index.js";
