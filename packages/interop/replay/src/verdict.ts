import type { Pair } from "./pair.js";
import type { Observed } from "./side.js";

export const TRIES = 3;

export interface Verdict {
  /** What the pair's few lines gave on each side. */
  shown: [before: string, after: string];
  reproduced: boolean;
  /** Those that failed for the bug's reason in every run before, and passed in every run after. */
  cases: string[];
}

export function judge({ gives, catches }: Pair, before: Observed, after: Observed): Verdict {
  const isWrong = ({ shown }: Observed): boolean => shown.includes(gives[0]);
  const reproduced = isWrong(before) && !isWrong(after) && after.shown.includes(gives[1]);
  const results = ({ runs }: Observed, id: string): Observed["runs"][number] =>
    runs.flat().filter((one) => one.case === id);
  const cases = (catches?.cases ?? []).filter((id) => {
    const failures = results(before, id).filter(
      ({ status, message = "" }) =>
        status === "failed" && catches?.saying.test(message.replace(/\s+/g, " ")),
    );
    const passes = results(after, id).filter(({ status }) => status === "passed");
    return reproduced && failures.length >= TRIES && passes.length >= TRIES;
  });
  return { shown: [before.shown.slice(0, 200), after.shown.slice(0, 200)], reproduced, cases };
}

/** The cases that failed in the first run before the fix, and passed in the first run after it. */
export function flipped(before: Observed, after: Observed): string[] {
  const having = ({ runs: [first = []] }: Observed, wanted: string): string[] =>
    first.filter(({ status }) => status === wanted).map((one) => one.case);
  const passed = having(after, "passed");
  return having(before, "failed").filter((id) => passed.includes(id));
}
