export { type UsageEvent, type UsageInbox, usageInboxMethods } from "./port.js";
