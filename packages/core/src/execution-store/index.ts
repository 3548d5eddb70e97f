export {
  type ExecutionClaim,
  type ExecutionGrant,
  type ExecutionHolder,
  type ExecutionListOptions,
  type ExecutionMove,
  type ExecutionRecord,
  type ExecutionState,
  type ExecutionStep,
  type ExecutionStore,
  executionStoreMethods,
} from "./port.js";
