export { governanceContract } from "./contract.js";
export { governanceRetrievalCorpus } from "./corpus.js";
export { governanceVectorFiles } from "./export.js";
export {
  formatGovernanceGates,
  type GovernanceGate,
  type GovernanceLabelledRequest,
  type GovernanceMeasures,
  governanceGates,
  measureGroundedness,
  measureSelection,
  measureTrajectories,
} from "./gates.js";
export { governanceLabelledRequests } from "./labelled.js";
export { type LoadedGovernanceVector, loadGovernanceVectors } from "./load.js";
export {
  authorizedRecall,
  type GovernanceMeasure,
  type GovernanceRetrieval,
  type GovernanceRetrievalTask,
  measureRetrieval,
} from "./recall.js";
export {
  type GovernanceFailure,
  type GovernanceReport,
  type GovernanceRunOptions,
  runGovernanceVectors,
} from "./runner.js";
export type { GovernanceFixture } from "./shape.js";
