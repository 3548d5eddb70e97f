export { type LogMessage, type LogToolCall, type MessageLog, messageLogMethods } from "./port.js";
export type { FrameworkLog, LogPlace } from "./routes.js";
