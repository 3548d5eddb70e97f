import type { Scope, SpendCounters, SpendTotals } from "@portproof/core";
import type { ModelCommand, ModelDraw } from "@portproof/kit";
import { scopeFrom } from "../stores/model.js";

/** By the name of a session's or a day's counter. */
export type Totals = Record<string, number>;

const TIMES = ["2024-03-01T12:00:00.000Z", "2024-03-02T00:00:00.000Z", "2024-03-01T23:59:59.999Z"];

export function countersFrom({ key, pick, racing }: ModelDraw): SpendCounters {
  return { sessionId: key(["a", "b"]), at: (racing ? key : pick)(TIMES) };
}

/** Adds to both counters, and returns them. */
export function raise(
  totals: Totals,
  { uid }: Scope,
  { sessionId, at }: SpendCounters,
  amount: number,
): SpendTotals {
  const add = (name: string): number => {
    if (amount > 0) totals[name] = (totals[name] ?? 0) + amount;
    return totals[name] ?? 0;
  };
  return { sessionTotal: add(`${uid}/${sessionId}`), dayTotal: add(at.slice(0, 10)) };
}

export function readTotals(method: string): ModelCommand<{ totals: Totals }> {
  return (draw) => {
    const [scope, counters] = [scopeFrom(draw), countersFrom(draw)];
    return {
      method,
      args: [scope, counters],
      apply({ totals }) {
        const both = raise(totals, scope, counters, 0);
        // Nothing promises that a read sees both counters at one instant.
        return draw.racing ? { sessionTotal: both.sessionTotal } : both;
      },
    };
  };
}
