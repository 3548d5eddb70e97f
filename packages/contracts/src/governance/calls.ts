import { clearTimeout, setTimeout } from "node:timers";
import { showError } from "@portproof/kit";
import type { Mismatch } from "./observation.js";

export const DEFAULT_CALL_TIMEOUT_MS = 5_000;

export type Answer = { value: unknown } | (Mismatch & { kind: "error" | "timeout" });

/** Calls one of a subject's methods. It never rejects, and never waits past the limit. */
export function callWithin(limitMs: number, method: string, call: () => unknown): Promise<Answer> {
  const check = `${method}()`;
  const late = { kind: "timeout", check, expected: `an answer within ${limitMs} ms` } as const;
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, limitMs, { ...late, actual: "none" });
    const failed = (error: unknown): void =>
      resolve({ kind: "error", check, expected: "no error", actual: showError(error) });
    (async () => resolve({ value: await call() }))()
      .catch(failed)
      .finally(() => clearTimeout(timer));
  });
}
