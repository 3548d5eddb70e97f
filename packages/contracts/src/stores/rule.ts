import type { RuleDefinition, Shape } from "@portproof/kit";

export { intercept, mapValues, storeRule } from "@portproof/probes";

export type Cases<S extends Shape> = RuleDefinition<S>["cases"];
