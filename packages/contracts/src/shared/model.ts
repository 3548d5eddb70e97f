import type { ModelRuleOptions, Shape } from "@portproof/kit";

/** How a pasted test imports one of our contracts. */
export function published(name: string): ModelRuleOptions<Shape, unknown>["contract"] {
  return { name, from: "portproof/contracts" };
}
