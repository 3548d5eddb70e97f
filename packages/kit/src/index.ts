export type { Assertions, Attempt, Evidence } from "./assertions.js";
export type { Bridge } from "./bridge.js";
export { createManualClock, type ManualClock } from "./clock.js";
export { deepFreeze, firstDifference } from "./compare.js";
export {
  type AnyContract,
  type AnyShape,
  type Case,
  type CaseDefinition,
  type Check,
  type Contract,
  type ContractDefinition,
  type Discovery,
  defineContract,
  type Need,
  type Rule,
  type RuleDefinition,
  rule,
  type Tag,
} from "./contract.js";
export { type DescribeContract, describeWith, type TestRunner } from "./describe-with.js";
export type { Failure, FailureKind, TimedCall } from "./failure.js";
export type {
  BaseContext,
  BaseFixture,
  Context,
  Fixture,
  NamespaceForm,
  PreviousRelease,
  RunSetUp,
  Shape,
} from "./fixture.js";
export type { CaseResult, Counts, Status } from "./grade.js";
export * from "./history/index.js";
export {
  type MatrixOptions,
  type Mutant,
  type MutantResult,
  type Proof,
  runMatrix,
  type Variant,
} from "./matrix.js";
export * from "./model/index.js";
export type { Namespace, NamespaceOptions } from "./namespace.js";
export { replacing } from "./replacing.js";
export { type Report, type RunOptions, runContract } from "./run.js";
export { codeOf, show, showError } from "./show.js";
export { UsageError, unknownName } from "./suggest.js";
export * from "./wire/index.js";
