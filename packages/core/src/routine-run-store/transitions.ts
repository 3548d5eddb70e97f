import { PortError } from "../common/errors.js";
import type { RoutineRun, RoutineRunClaim, RoutineRunStart, RoutineRunState } from "./port.js";

const TERMINAL = 3;
const STAGE: Record<RoutineRunState, number> = {
  running: 0,
  submitted: 1,
  collecting: 2,
  delivered: TERMINAL,
  failed: TERMINAL,
  skipped: TERMINAL,
};

function withoutEmptyWarnings({ warnings, ...run }: RoutineRun): RoutineRun {
  return warnings?.length ? { ...run, warnings } : run;
}

/** What each write makes of the stored run. Store the resulting run if it is another object. */
export const routineRunMoves = {
  claim(stored: RoutineRun | undefined, start: RoutineRunStart): Required<RoutineRunClaim> {
    return {
      claimed: !stored,
      run: stored ?? withoutEmptyWarnings({ ...start, state: "running" }),
    };
  },
  claimCollection(stored: RoutineRun | undefined): RoutineRunClaim {
    if (stored?.state !== "submitted") return { claimed: false, run: stored };
    return { claimed: true, run: { ...stored, state: "collecting" } };
  },
  record(stored: RoutineRun | undefined, run: RoutineRun): { run: RoutineRun } {
    if (stored && STAGE[run.state] < STAGE[stored.state]) {
      throw new PortError(
        "invalid_transition",
        `A run cannot go back from ${stored.state} to ${run.state}.`,
      );
    }
    return { run: stored && STAGE[stored.state] === TERMINAL ? stored : withoutEmptyWarnings(run) };
  },
};
