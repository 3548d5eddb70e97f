import { createHash } from "node:crypto";

export const LONGEST_TERM = 16;

/**
 * A token as a term that Postgres's parser keeps whole under any locale. Left as they are, `1e5`
 * and words with marks would be split, and a very long one dropped. A digest is never taken for a
 * plain word, since it holds a digit.
 */
export function termOf(token: string): string {
  if (/^[a-z]{1,16}$/.test(token)) return token;
  return `x0${createHash("sha256").update(token).digest("hex").slice(0, 14)}`;
}
