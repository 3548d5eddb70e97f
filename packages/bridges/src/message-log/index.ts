export * from "./agents-session.js";
export * from "./claude-session-store.js";
export * from "./langchain.js";
