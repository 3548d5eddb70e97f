export {
  type FactObservation,
  type ObservationResult,
  type ProfileFact,
  type ProfileStore,
  profileStoreMethods,
} from "./port.js";
