/** Runs the work for one key in the order it was asked for, and other keys' work beside it. */
export class KeyedQueue {
  readonly #tails = new Map<string, Promise<unknown>>();

  run<T>(parts: readonly unknown[], work: () => Promise<T>): Promise<T> {
    const key = JSON.stringify(parts);
    const result = (this.#tails.get(key) ?? Promise.resolve()).then(work);
    const release = (): void => {
      if (this.#tails.get(key) === tail) this.#tails.delete(key);
    };
    const tail = result.then(release, release);
    this.#tails.set(key, tail);
    return result;
  }
}
