export { MEMORY_API_VERSION } from "./layer.js";
export type { PluginFailure } from "./plugin-call.js";
