export {
  applyObservations,
  factCharacters,
  identityObservations,
  observationDigest,
} from "./confidence.js";
export { isIdentityKey } from "./identity.js";
export {
  type FactObservation,
  type ObservationResult,
  type ProfileFact,
  type ProfileStore,
  profileStoreMethods,
} from "./port.js";
