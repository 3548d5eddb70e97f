export { type LogMessage, type LogToolCall, type MessageLog, messageLogMethods } from "./port.js";
