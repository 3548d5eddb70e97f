import type { Evidence } from "@portproof/kit";
import type { SearchCheck } from "./shape.js";

const LEAST_PROBES = 50;
const MOST_PROBES = 200;

interface Count {
  held: number;
  probes: number;
  lastMiss?: Evidence;
}

/**
 * Demands of presence, order or count. An exact provider must meet each. An approximate one must
 * meet `minRecall` of each kind, less the sampling error, so that bad luck cannot fail it.
 */
export class Recall {
  readonly #counts = new Map<string, Count>();

  constructor(private readonly t: SearchCheck) {}

  demand(held: number, probes: number, promise: string, evidence: Evidence): void {
    if (this.t.capabilities.recall === "exact") {
      this.t.ok(held >= probes, promise, evidence);
      return;
    }
    const count = this.#counts.get(promise) ?? { held: 0, probes: 0 };
    count.held += Math.min(held, probes);
    count.probes += probes;
    if (held < probes) count.lastMiss = evidence;
    this.#counts.set(promise, count);
  }

  /** A share that falls short by little is probed further before it is judged. */
  get needsMoreProbes(): boolean {
    return [...this.#counts.values()].some(
      (count) =>
        count.probes < LEAST_PROBES ||
        (count.probes < MOST_PROBES && !this.#meets(count, 0) && this.#meets(count, 6)),
    );
  }

  judge(): void {
    for (const [promise, count] of this.#counts) {
      const { held, probes, lastMiss } = count;
      this.t.ok(this.#meets(count, 3.5), `${promise}: held in ${held} of ${probes} probes`, {
        expected: `a share of ${this.t.capabilities.minRecall}; in the last miss, ${lastMiss?.expected}`,
        actual: lastMiss?.actual,
      });
    }
  }

  #meets({ held, probes }: Count, standardErrors: number): boolean {
    const share = this.t.capabilities.minRecall;
    return held / probes >= share - standardErrors * Math.sqrt((share * (1 - share)) / probes);
  }
}
