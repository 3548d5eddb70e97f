export {
  type RoutineRun,
  type RoutineRunClaim,
  type RoutineRunKey,
  type RoutineRunListOptions,
  type RoutineRunStart,
  type RoutineRunState,
  type RoutineRunStore,
  routineRunPosition,
  routineRunStoreMethods,
} from "./port.js";
export { routineRunMoves } from "./transitions.js";
