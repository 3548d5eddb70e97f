import { type Context, createContext, Script } from "node:vm";
import { type EvalCheck, invalidInput } from "@portproof/core";
import { foldCase } from "../common/text.js";

export type EvalCheckResult = EvalCheck & {
  passed: boolean;
  /** Why it failed. */
  reason?: string;
};

/** Says why the text fails, or gives `false`. */
type Objection = (text: string) => string | false;

const PATTERN_LIMIT_MS = 1_000;
const MATCH = new Script("pattern.test(text)");
let sandbox: Context | undefined;

/** A pattern gave no answer in time, so its check has neither passed nor failed. */
export class SlowPattern extends Error {}

/** Runs in a script, because only a script's time limit can stop a match that backtracks. */
function matches(pattern: RegExp, text: string): boolean {
  sandbox ??= createContext();
  Object.assign(sandbox, { pattern, text });
  try {
    return MATCH.runInContext(sandbox, { timeout: PATTERN_LIMIT_MS });
  } catch (error) {
    if (Object(error).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new SlowPattern(`${pattern} was stopped after ${PATTERN_LIMIT_MS} ms of backtracking`);
  } finally {
    sandbox.text = "";
  }
}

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
        return (text) => !matches(pattern, text) && `does not match ${pattern}`;
      return (text) => matches(pattern, text) && `matches ${pattern}`;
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
