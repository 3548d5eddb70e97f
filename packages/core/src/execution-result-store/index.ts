export {
  type ExecutionResultStore,
  executionResultStoreMethods,
  type ResultEnvelope,
  type ResultPolicy,
  type ResultReading,
  type ResultReservation,
} from "./port.js";
export type { StoredResult } from "./retention.js";
