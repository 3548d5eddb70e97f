/** Finds the `limit`-th highest of the values that it is offered. */
export class Cut {
  readonly #kept: Float64Array;
  #count = 0;
  #lowest = Number.NEGATIVE_INFINITY;

  constructor(private readonly limit: number) {
    this.#kept = new Float64Array(2 * limit);
  }

  offer(value: number): void {
    if (value <= this.#lowest) return;
    this.#kept[this.#count++] = value;
    if (this.#count === this.#kept.length) this.value();
  }

  /** Minus infinity while there are fewer than `limit`. */
  value(): number {
    if (this.#count >= this.limit) {
      this.#kept.subarray(0, this.#count).sort().reverse();
      this.#count = this.limit;
      this.#lowest = this.#kept[this.limit - 1] as number;
    }
    return this.#lowest;
  }
}

/** Of the slots with a positive score: those above the `limit`-th best, and those level with it. */
export function splitAtCut(
  scores: Float64Array,
  limit: number,
): { above: number[]; tied: number[] } {
  const best = new Cut(limit);
  for (let slot = 0; slot < scores.length; slot++) best.offer(scores[slot] as number);
  const cut = Math.max(best.value(), Number.MIN_VALUE);
  const [above, tied]: [number[], number[]] = [[], []];
  for (let slot = 0; slot < scores.length; slot++) {
    const score = scores[slot] as number;
    if (score >= cut) (score > cut ? above : tied).push(slot);
  }
  return { above, tied };
}
