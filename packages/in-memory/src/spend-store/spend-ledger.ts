import {
  type Scope,
  type SpendCounters,
  type SpendEntry,
  type SpendTotals,
  scopeKey,
} from "@portproof/core";
import { addToTotals, utcDay } from "@portproof/core/internal";

const dayKey = ({ org }: Scope, at: string): string => `${utcDay(at)} ${org}`;

/** The totals, for checked input. Synchronous, so that a store can charge within its own step. */
export class SpendLedger {
  readonly #sessions = new Map<string, number>();
  readonly #days = new Map<string, number>();

  add(scope: Scope, entry: SpendEntry): SpendTotals {
    const totals = addToTotals(this.peek(scope, entry), entry.amount);
    this.#sessions.set(scopeKey(scope, entry.sessionId), totals.sessionTotal);
    this.#days.set(dayKey(scope, entry.at), totals.dayTotal);
    return totals;
  }

  peek(scope: Scope, { sessionId, at }: SpendCounters): SpendTotals {
    return {
      sessionTotal: this.#sessions.get(scopeKey(scope, sessionId)) ?? 0,
      dayTotal: this.#days.get(dayKey(scope, at)) ?? 0,
    };
  }
}
