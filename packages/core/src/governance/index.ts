export {
  type GovernanceCapability,
  type GovernanceObservation,
  type GovernanceSubject,
  governanceMethods,
} from "./port.js";
export {
  type GovernanceDelegation,
  type GovernanceExpectation,
  type GovernanceRequest,
  type GovernanceScope,
  type GovernanceStep,
  type GovernanceVector,
  governanceVectorSchema,
} from "./vector.js";
export {
  GOVERNANCE_ASSERTIONS,
  GOVERNANCE_DECISIONS,
  GOVERNANCE_EFFECTS,
  GOVERNANCE_LEVELS,
  GOVERNANCE_REASONS,
  type GovernanceAssertion,
  type GovernanceDecision,
  type GovernanceReason,
} from "./vocabulary.js";
export {
  type GovernanceDescriptor,
  type GovernancePrincipal,
  type GovernanceWorld,
  governanceWorldSchema,
} from "./world.js";
