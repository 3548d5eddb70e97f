import { z } from "zod";
import { SOURCE_LIMITS } from "./port.js";

const FORBIDDEN = /[/\\\p{Cc}\p{Cs}]/u;

/** Why this cannot be a scope, kind, name or tenant, or `undefined` if it can. */
export function sourceNameProblem(name: string): string | undefined {
  if (name === "") return "must not be empty";
  if (Buffer.byteLength(name) > SOURCE_LIMITS.nameBytes) {
    return `is longer than the limit of ${SOURCE_LIMITS.nameBytes} bytes`;
  }
  if (name === "." || name === "..") return 'must not be "." or ".."';
  if (FORBIDDEN.test(name)) return "must not hold /, \\, a control character or a lone surrogate";
  return undefined;
}

/** Why this cannot be an apiVersion or an entry's path, or `undefined` if it can. */
export function sourcePathProblem(path: string): string | undefined {
  if (Buffer.byteLength(path) > SOURCE_LIMITS.pathBytes) {
    return `is longer than the limit of ${SOURCE_LIMITS.pathBytes} bytes`;
  }
  for (const segment of path.split("/")) {
    const problem = sourceNameProblem(segment);
    if (problem) return `has a segment that ${problem}`;
  }
  return undefined;
}

function textWithout(problemOf: (text: string) => string | undefined): z.ZodString {
  return z.string().check(({ value, issues }) => {
    const message = problemOf(value);
    if (message) issues.push({ code: "custom", message, input: value });
  });
}

export const sourceNameSchema = textWithout(sourceNameProblem);
export const sourcePathSchema = textWithout(sourcePathProblem);
