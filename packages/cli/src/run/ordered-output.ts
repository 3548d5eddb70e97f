/** Puts the effects of jobs that run side by side in the order of their numbers, from 0. */
export class OrderedOutput {
  readonly #held = new Map<number, (() => void)[]>();
  readonly #ended = new Set<number>();
  #current = 0;

  /** Runs `effect` once every earlier turn has ended, which may be at once. */
  during(turn: number, effect: () => void): void {
    if (turn === this.#current) effect();
    else this.#held.set(turn, [...(this.#held.get(turn) ?? []), effect]);
  }

  end(turn: number): void {
    this.#ended.add(turn);
    while (this.#ended.has(this.#current)) {
      for (const effect of this.#held.get(++this.#current) ?? []) effect();
    }
  }
}
