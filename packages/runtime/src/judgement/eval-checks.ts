import { type EvalCheck, invalidInput } from "@portproof/core";
import { foldCase } from "./fold-case.js";

export type EvalCheckResult = EvalCheck & {
  passed: boolean;
  /** Why it failed. */
  reason?: string;
};

/** Says why the text fails, or gives `false`. */
type Objection = (text: string) => string | false;

function patternOf(source: string, flags: string, field: string): RegExp {
  try {
    return new RegExp(source, flags);
  } catch (error) {
    throw invalidInput(field, (error as Error).message);
  }
}

function objectionOf(check: EvalCheck, field: string): Objection {
  const { caseSensitive = true } = check;
  const fold = (text: string): string => (caseSensitive ? text : foldCase(text));
  const shown = JSON.stringify(check.value);
  switch (check.type) {
    case "contains":
      return (text) => !fold(text).includes(fold(check.value)) && `does not contain ${shown}`;
    case "notContains":
      return (text) => fold(text).includes(fold(check.value)) && `contains ${shown}`;
    case "equals":
      return (text) => fold(text) !== fold(check.value) && `does not equal ${shown}`;
    case "regex":
    case "notRegex": {
      const pattern = patternOf(check.value, caseSensitive ? "u" : "iu", `${field}.value`);
      if (check.type === "regex")
        return (text) => !pattern.test(text) && `does not match ${pattern}`;
      return (text) => pattern.test(text) && `matches ${pattern}`;
    }
    case "minLength":
    case "maxLength":
      return (text) => {
        const { length } = [...text];
        const fits = check.type === "minLength" ? length >= check.value : length <= check.value;
        return !fits && `has ${length} code points, and ${check.type} is ${shown}`;
      };
  }
}

/** Throws `invalid_input` for a bad pattern now, before any target is called. */
export function compileChecks(
  checks: readonly EvalCheck[],
  field: string,
): (text: string) => EvalCheckResult[] {
  const compiled = checks.map((check, at) => ({
    check,
    objectTo: objectionOf(check, `${field}[${at}]`),
  }));
  return (text) =>
    compiled.map(({ check, objectTo }) => {
      const objection = objectTo(text);
      return {
        ...check,
        passed: !objection,
        ...(objection && { reason: `The text ${objection}` }),
      };
    });
}
