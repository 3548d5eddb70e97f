import type { FormatDiagnostic } from "@portproof/core";

/** A diagnostic from code that does not know which file it reads. */
export type Problem = Omit<FormatDiagnostic, "file">;

/** Ends the parsing of one part of a file. It never leaves a reader. */
export class Unreadable extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.message);
    this.problem = problem;
  }
}

export function problemOf(error: unknown): Problem {
  if (error instanceof Unreadable) return error.problem;
  throw error;
}

export function inFile(file: string, problems: readonly Problem[]): FormatDiagnostic[] {
  return problems.map(({ code, ...rest }) => ({ code, file, ...rest }));
}
