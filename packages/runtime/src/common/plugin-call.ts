import { parseInput } from "@portproof/core";
import type { z } from "zod";
import { plainCopy } from "./plain-copy.js";
import { firstCodePoints } from "./text.js";
import { untilAborted } from "./until-aborted.js";

export interface PluginFailure {
  code: "threw" | "timeout" | "malformed";
  message: string;
}

export type PluginOutcome<T> =
  { ok: true; value: T } | { ok: false; failure: PluginFailure; cause: unknown };

export interface PluginLimits {
  /** Per call. 30 seconds by default. */
  timeoutMs?: number | undefined;
  /** Aborting it stops the whole pass, which then rejects. */
  signal?: AbortSignal | undefined;
}

const DEFAULT_TIMEOUT_MS = 30_000;
const MESSAGE_LIMIT = 1_000;

export function failureOf(code: PluginFailure["code"], thrown: unknown): PluginFailure {
  try {
    const message = String(Object(thrown).message || thrown);
    return { code, message: firstCodePoints(message, MESSAGE_LIMIT) };
  } catch {
    return { code, message: "an error that cannot be printed" };
  }
}

/** A checked copy of an answer, with the fields that `schema` knows. */
export function readAnswer<T>(schema: z.ZodType<T>, answer: unknown, name: string = "answer"): T {
  return parseInput(schema, plainCopy(answer, name), name);
}

/**
 * Calls code that may throw, hang or answer anything. `read` checks and copies the answer.
 * It rejects only when the caller's own signal aborts.
 */
export async function callPlugin<T>(
  call: (signal: AbortSignal) => unknown,
  read: (answer: unknown) => T,
  { timeoutMs = DEFAULT_TIMEOUT_MS, signal }: PluginLimits,
): Promise<PluginOutcome<T>> {
  signal?.throwIfAborted();
  const failed = (code: PluginFailure["code"], cause: unknown): PluginOutcome<T> => ({
    ok: false,
    failure: failureOf(code, cause),
    cause,
  });
  const own = new AbortController();
  const passOn = (): void => own.abort(signal?.reason);
  signal?.addEventListener("abort", passOn);
  const timer = setTimeout(() => {
    own.abort(Object.assign(new Error(`No answer within ${timeoutMs} ms`), { code: "timeout" }));
  }, timeoutMs);
  let answered = false;
  try {
    const answer = await untilAborted(own.signal, () => call(own.signal));
    answered = true;
    return { ok: true, value: read(answer) };
  } catch (error) {
    signal?.throwIfAborted();
    if (own.signal.aborted) return failed("timeout", own.signal.reason);
    return failed(answered ? "malformed" : "threw", error);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", passOn);
  }
}
