import { failureFaults } from "./failure-faults.js";
import type { Fault } from "./fault.js";
import { replyFaults } from "./reply-faults.js";
import { requestFaults } from "./request-faults.js";

export { appFor } from "./app.js";
export type { Fault };
export const faults: Fault[] = [...requestFaults, ...replyFaults, ...failureFaults];
