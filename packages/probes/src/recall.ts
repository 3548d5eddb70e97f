import type { Assertions, Evidence } from "@portproof/kit";

const LEAST_PROBES = 50;
const MOST_PROBES = 200;

type Judged = Pick<Assertions, "ok"> & {
  readonly capabilities: { recall: "exact" | "approximate"; minRecall: number };
};

interface Count {
  held: number;
  probes: number;
  lastMiss?: Evidence;
}

/**
 * Demands of presence, order or count. An exact adapter must meet each. An approximate one must
 * meet `minRecall` of each kind, less the sampling error, so that bad luck cannot fail it.
 * Call `demand` for each, repeat while it `needsMoreProbes`, and then `judge`.
 */
export class Recall {
  readonly #counts = new Map<string, Count>();
  readonly #t: Judged;

  constructor(t: Judged) {
    this.#t = t;
  }

  demand(held: number, probes: number, promise: string, evidence: Evidence): void {
    if (this.#t.capabilities.recall === "exact") {
      this.#t.ok(held >= probes, promise, evidence);
      return;
    }
    const count = this.#counts.get(promise) ?? { held: 0, probes: 0 };
    count.held += Math.min(held, probes);
    count.probes += probes;
    if (held < probes) count.lastMiss = evidence;
    this.#counts.set(promise, count);
  }

  /** Some share falls short, by so little that more probes may clear it. */
  get inDoubt(): boolean {
    return this.#doubtful().length > 0;
  }

  /** Such a share rests on too few probes to be judged yet. */
  get tooFewProbes(): boolean {
    return this.#doubtful().some(({ probes }) => probes < LEAST_PROBES);
  }

  /** For probes that are cheap enough to be repeated although no share is in doubt. */
  get needsMoreProbes(): boolean {
    return this.inDoubt || [...this.#counts.values()].some(({ probes }) => probes < LEAST_PROBES);
  }

  judge(): void {
    for (const [promise, count] of this.#counts) {
      const { held, probes, lastMiss } = count;
      const share = `held in ${Number(held.toFixed(1))} of ${probes} probes`;
      this.#t.ok(this.#meets(count, 3.5), `${promise}: ${share}`, {
        expected: `a share of ${this.#t.capabilities.minRecall}; in the last miss, ${lastMiss?.expected}`,
        actual: lastMiss?.actual,
      });
    }
  }

  #doubtful(): Count[] {
    return [...this.#counts.values()].filter(
      (count) => count.probes < MOST_PROBES && !this.#meets(count, 0) && this.#meets(count, 6),
    );
  }

  #meets({ held, probes }: Count, standardErrors: number): boolean {
    const share = this.#t.capabilities.minRecall;
    const error = Math.sqrt((share * (1 - share)) / probes);
    // Sums of fractions may fall short by a rounding.
    return held / probes >= share - standardErrors * error - 1e-9;
  }
}
