export {
  applyObservations,
  factCharacters,
  identityObservations,
  isIdentityKey,
  observationDigest,
} from "./confidence.js";
export {
  type FactObservation,
  type ObservationResult,
  type ProfileFact,
  type ProfileStore,
  profileStoreMethods,
} from "./port.js";
