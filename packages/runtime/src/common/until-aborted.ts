/** Settles as `work` does, or rejects once `signal` aborts, whether or not `work` heeds it. */
export function untilAborted<T>(signal: AbortSignal, work: () => T | PromiseLike<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const stop = (): void => reject(signal.reason);
    signal.addEventListener("abort", stop);
    (async () => work())()
      .then(resolve, reject)
      .finally(() => signal.removeEventListener("abort", stop));
  });
}
