export * from "./keyv.js";
export * from "./langchain.js";
