// What the two studies leave for the pages.

export interface GraphRuns {
  scenarios: number;
  variants: string[];
  /** `seen` is the first scenario that went wrong. */
  mutants: { name: string; rule: string; seen: string | undefined }[];
}

export interface Comparison {
  ourCases: number;
  theirCases: number;
  mutants: { name: string; mistake: string; rule: string; ours: boolean; theirs: boolean }[];
}
