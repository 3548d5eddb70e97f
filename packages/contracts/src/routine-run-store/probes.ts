import type { RoutineRun, RoutineRunKey, RoutineRunStart, RoutineRunStore } from "@portproof/core";
import { inUtc } from "@portproof/probes";
import { minute, pick, SCOPE } from "../stores/shape.js";

export const KEY: RoutineRunKey = Object.freeze({ routineId: "r1", runId: "run1" });
export const OPEN = ["running", "submitted", "collecting"] as const;
export const TERMINAL = ["delivered", "failed", "skipped"] as const;

export function start(fields: Partial<RoutineRunStart> = {}): RoutineRunStart {
  return { ...KEY, startedAt: minute(0), ...fields };
}

export function run(fields: Partial<RoutineRun> = {}): RoutineRun {
  return { ...start(), state: "running", ...fields };
}

/** The port's own fields, with times in one spelling. */
export function plain(stored: RoutineRun | null | undefined): unknown {
  if (!stored) return undefined;
  const fields = pick(stored, [
    "routineId",
    "runId",
    "state",
    "batchId",
    "output",
    "error",
    "warnings",
  ]);
  return {
    ...(fields as object),
    startedAt: inUtc(stored.startedAt),
    finishedAt: inUtc(stored.finishedAt),
  };
}

export async function stored(
  store: RoutineRunStore,
  { routineId, runId }: RoutineRunKey = KEY,
): Promise<unknown> {
  return plain(await store.get(SCOPE, { routineId, runId }));
}
