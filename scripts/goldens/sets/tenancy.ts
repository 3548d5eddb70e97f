import { deepFreeze } from "@portproof/kit";
import * as runtime from "@portproof/runtime";
import { readCases } from "../cases.js";
import type { GoldenFiles } from "../goldens.js";

export function produce(): GoldenFiles {
  // Frozen, so that a function that modifies its arguments throws.
  const { calls } = deepFreeze(
    readCases<{ calls: Record<string, Record<string, unknown[]>> }>("tenancy"),
  );
  const files = Object.entries(calls).map(([name, cases]) => {
    const answers = Object.entries(cases).map(([title, args]) => [
      title,
      Reflect.get(runtime, name)(...args),
    ]);
    return [`${name}.json`, Object.fromEntries(answers)];
  });
  return Object.fromEntries(files);
}
