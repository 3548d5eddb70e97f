import type { Check, Shape } from "@portproof/kit";
import type { Around } from "./settling.js";

/** Overwrites texts with "tampered" and numbers with 987654321, wherever they are not frozen. */
export function tamper(value: unknown, seen = new Set<unknown>()): void {
  if (typeof value !== "object" || value === null || seen.has(value)) return;
  seen.add(value);
  if (value instanceof Date) value.setTime(987_654_321);
  for (const [key, inner] of Object.entries(value)) {
    if (typeof inner === "object") tamper(inner, seen);
    else Reflect.set(value, key, typeof inner === "number" ? 987_654_321 : "tampered");
  }
  if (Array.isArray(value)) Reflect.set(value, value.length, "tampered");
}

/** For `intercept`. Each makes a call with a copy of its arguments, and misbehaves as a caller might. */
export const MEDDLING = {
  async "argument-changed-later"(call, args) {
    const given = structuredClone(args);
    const answer = structuredClone(await call(given));
    tamper(given);
    return answer;
  },
  "argument-changed-in-flight"(call, args) {
    const given = structuredClone(args);
    const answer = call(given);
    for (const argument of given) tamper(argument);
    return answer;
  },
  async "result-changed"(call, args) {
    const answer = await call(structuredClone(args));
    const copy = structuredClone(answer);
    tamper(answer);
    return copy;
  },
} satisfies Record<string, Around>;

/** For `intercept`. Fails a call that changes its arguments. */
export function watchArguments<S extends Shape>(t: Check<S>): Around {
  return async (call, args) => {
    const given = structuredClone(args);
    const answer = await call(given);
    t.equal(given, args, "A call leaves its arguments as they were");
    return answer;
  };
}
