export { type Clock, systemClock } from "./clock.js";
export { type ErrorCode, hasCode, invalidInput, PortError } from "./errors.js";
export { type MethodSchema, type MethodSchemas, parseInput } from "./schemas.js";
export { tokenize } from "./text.js";
