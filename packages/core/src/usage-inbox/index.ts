export { replayUsageEvent, type UsageEvent, type UsageInbox, usageInboxMethods } from "./port.js";
