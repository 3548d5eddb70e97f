export { type Clock, systemClock } from "./clock.js";
export { ERROR_CODES, type ErrorCode, hasCode, invalidInput, PortError } from "./errors.js";
export { groupBy } from "./group.js";
export { isJsonObject, type JsonLimits, toStrictJson } from "./json.js";
export { type MethodSchema, type MethodSchemas, parseInput, storableText } from "./schemas.js";
export { compareCodePoints, tokenize } from "./text.js";
