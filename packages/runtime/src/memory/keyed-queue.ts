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

  /** Waits for the work asked for so far under every key that starts with these parts. */
  async drain(parts: readonly unknown[]): Promise<void> {
    const prefix = `${JSON.stringify(parts).slice(0, -1)},`;
    await Promise.all(
      [...this.#tails].flatMap(([key, tail]) => (key.startsWith(prefix) ? tail : [])),
    );
  }
}
