export {
  type RoutineRun,
  type RoutineRunClaim,
  type RoutineRunKey,
  type RoutineRunListOptions,
  type RoutineRunStart,
  type RoutineRunState,
  type RoutineRunStore,
  routineRunStoreMethods,
} from "./port.js";
