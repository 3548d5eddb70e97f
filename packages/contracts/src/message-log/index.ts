export { messageLogContract } from "./contract.js";
export type { MessageLogCapabilities, MessageLogFixture } from "./shape.js";
