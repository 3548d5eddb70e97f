export * from "./database/index.js";
export * from "./spend-store/index.js";
export * from "./stores/index.js";
