export { due, type GivenValue } from "./due.js";
export type { ModelCall, ModelCommand, ModelDraw, PortModel } from "./model.js";
export { expectDue, replayCalls } from "./reproduction.js";
export { type ModelRuleOptions, modelRule } from "./rule.js";
export { type TrustedCalls, type TrustedCommand, trustedModel } from "./trusted.js";
