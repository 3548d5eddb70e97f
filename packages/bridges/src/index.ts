export { type BridgeOptions, type Imported, type KnownBridge, knownBridges } from "./catalog.js";
export * from "./embedding/index.js";
export * from "./filters/index.js";
export { bridgedFixture, perConversation } from "./fixtures.js";
export * from "./key-value-store/index.js";
export * from "./message-log/index.js";
export * from "./vector-store/index.js";
