import { showError } from "@portproof/kit";
import type { Mismatch } from "./observation.js";

// Taken at load, so that a test's fake timers cannot switch the limit off.
const { setTimeout, clearTimeout } = globalThis;

export const DEFAULT_CALL_TIMEOUT_MS = 5_000;

export type Answer = { value: unknown } | (Mismatch & { kind: "error" | "timeout" });

/** Calls one of a subject's methods. It never rejects, and never waits past the limit. */
export function callWithin(limitMs: number, method: string, call: () => unknown): Promise<Answer> {
  const check = `${method}()`;
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      resolve({
        kind: "timeout",
        check,
        expected: `an answer within ${limitMs} ms`,
        actual: "none",
      });
    }, limitMs);
    (async () => call())()
      .then(
        (value) => resolve({ value }),
        (error) =>
          resolve({ kind: "error", check, expected: "no error", actual: showError(error) }),
      )
      .finally(() => clearTimeout(timer));
  });
}
