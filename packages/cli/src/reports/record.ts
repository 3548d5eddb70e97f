import type { MutantResult, Report } from "@portproof/kit";

export interface Graded extends Omit<Report, "throwIfFailed"> {
  /** The promise of each rule that ran, by its id. */
  titles: Record<string, string>;
}

export interface Matrix {
  contract: string;
  rules: { id: string; builtIn: boolean }[];
  mutants: MutantResult[];
}

/** What every report is a view of. Its text has been through `scrubbed`. */
export interface RunRecord {
  ok: boolean;
  subjects: Graded[];
  matrices: Matrix[];
  interruptedBy?: NodeJS.Signals | undefined;
}
