export {
  type Routine,
  type RoutineDefinition,
  type RoutineStore,
  routineStoreMethods,
} from "./port.js";
