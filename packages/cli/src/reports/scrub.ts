import { printableThroughout } from "@portproof/kit/internal";

// A variable's value may happen to be one of our own words, such as "source".
const IDS = ["contract", "rule", "case", "status", "kind", "id", "target"];

/** A copy as plain data, with no secret and no character that a terminal or XML would mind. */
export function scrubbed<T>(value: T): T {
  const wellFormed = (_: string, inner: unknown): unknown =>
    typeof inner === "string" ? inner.toWellFormed().replace(/[\ufffe\uffff]/g, "\ufffd") : inner;
  return JSON.parse(JSON.stringify(printableThroughout(value, IDS), wellFormed));
}
