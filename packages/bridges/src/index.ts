export * from "./embedding/index.js";
export * from "./filters/index.js";
export * from "./key-value-store/index.js";
export * from "./message-log/index.js";
export * from "./vector-store/index.js";
