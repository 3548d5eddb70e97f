import type { Rule, Shape } from "@portproof/kit";

/** The rules of lists, and of modules that export nothing else, in the order of their ids. */
export function rulesIn<S extends Shape>(
  ...modules: (Record<string, Rule<S>> | Rule<S>[])[]
): Rule<S>[] {
  return modules.flatMap((one) => Object.values(one)).sort((a, b) => (a.id < b.id ? -1 : 1));
}
