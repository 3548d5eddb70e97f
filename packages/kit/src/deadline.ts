// Not the globals, which a test's fake timers replace.
import { clearTimeout, setImmediate, setTimeout } from "node:timers";

/** Settles as `work` does, or rejects with what `onLate` gives once the time is up. */
export async function withDeadline<T>(
  milliseconds: number,
  work: () => T | PromiseLike<T>,
  onLate: () => Error,
): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(onLate()), Math.min(milliseconds, 2 ** 31 - 1));
  });
  try {
    return await Promise.race([(async () => work())(), late]);
  } finally {
    clearTimeout(timer);
  }
}

/** Runs a clean-up or set-up step, which may fail but must not hang. */
export function withinLimit<T>(milliseconds: number, work: () => T | PromiseLike<T>): Promise<T> {
  return withDeadline(milliseconds, work, () => new Error(`no answer within ${milliseconds} ms`));
}

/** Node reports an unhandled rejection only after the current turn of the event loop. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}
