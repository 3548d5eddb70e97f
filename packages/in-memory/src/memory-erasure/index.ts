export { InMemoryAccessEvents } from "./access-events.js";
export { InMemoryWatermarks } from "./watermarks.js";
