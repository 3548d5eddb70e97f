export * from "./embedding/suite.js";
export * from "./governance/suite.js";
export * from "./market/suite.js";
export * from "./message-log/suite.js";
export * from "./reader-writer/suite.js";
export * from "./record-search/suite.js";
export * from "./source/suite.js";
