export * from "./embedding/index.js";
export * from "./governance/index.js";
export * from "./market/index.js";
export * from "./message-log/index.js";
export * from "./reader-writer/index.js";
export * from "./record-search/index.js";
export * from "./source/index.js";
