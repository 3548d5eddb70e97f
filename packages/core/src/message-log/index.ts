export { type LogMessage, type MessageLog, messageLogMethods } from "./port.js";
