// What the command needs to run cases in another process. Not part of the public interface.
export { needName } from "./contract.js";
export { type HandleToKill, ModelUnderKills } from "./crash/model.js";
export { INTERRUPTED, type Outcome } from "./execute.js";
export { countedAs, STATUSES } from "./grade.js";
export { runMutant } from "./matrix.js";
export type { Plan, PlannedCase } from "./plan.js";
export { withHandles } from "./replacing.js";
export { gradeSession } from "./run.js";
export { noSkipsAsked } from "./runner-suite.js";
export { openSession, type Session } from "./session.js";
export { clip, printable, printableThroughout } from "./show.js";
export { UsageError, unknownName } from "./suggest.js";
export { idsOf, requireInteger } from "./validate.js";
