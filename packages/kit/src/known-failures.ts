import type { Outcome } from "./execute.js";
import type { PlannedCase } from "./plan.js";

type Entry = NonNullable<PlannedCase["known"]>;

/** Follows the entries of `knownFailures` through a run, to see which of them no longer hold. */
export class KnownFailures {
  readonly #seen = new Map<string, { outcome: Outcome; byChance: boolean }[]>();

  /** An entry that names a whole rule holds while any of its cases fails, so the last one decides. */
  isStale({ id, cases, byChance }: Entry, outcome: Outcome): boolean {
    const seen = [...(this.#seen.get(id) ?? []), { outcome, byChance }];
    this.#seen.set(id, seen);
    const ran = seen.filter((one) => !one.outcome.unsupported && !one.outcome.pinnedOut);
    const proves = (one: (typeof seen)[number]): boolean =>
      !one.outcome.failure && !one.outcome.skipped && !one.byChance;
    return seen.length === cases && ran.length > 0 && ran.every(proves);
  }
}
