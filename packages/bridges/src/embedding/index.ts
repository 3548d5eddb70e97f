export * from "./ai-sdk.js";
export * from "./langchain.js";
