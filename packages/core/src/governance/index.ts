export {
  type GovernanceCapability,
  type GovernanceObservation,
  type GovernanceSubject,
  governanceMethods,
} from "./port.js";
export type {
  GovernanceDelegation,
  GovernanceExpectation,
  GovernanceRequest,
  GovernanceScope,
  GovernanceStep,
  GovernanceVector,
} from "./vector.js";
export type {
  GovernanceAssertion,
  GovernanceDecision,
  GovernanceReason,
} from "./vocabulary.js";
export type {
  GovernanceDescriptor,
  GovernancePrincipal,
  GovernanceWorld,
} from "./world.js";
