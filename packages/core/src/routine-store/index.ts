export {
  type Routine,
  type RoutineDefinition,
  type RoutineStore,
  routinePosition,
  routineStoreMethods,
} from "./port.js";
