import { invalidInput } from "@portproof/core";
import { dotProduct } from "@portproof/core/internal";

/**
 * The cosine of two vectors. Not clamped, so rounding can carry it just past 1. A zero vector gives
 * 0.
 */
export function cosine(a: ArrayLike<number>, b: ArrayLike<number>): number {
  if (a.length !== b.length) {
    throw invalidInput("b", `has ${b.length} components, and a has ${a.length}`);
  }
  for (const [name, vector] of Object.entries({ a, b })) {
    const at = Array.from(vector).findIndex((value) => !Number.isFinite(value));
    if (at >= 0) throw invalidInput(`${name}[${at}]`, "is not a finite number");
  }
  const [left, right] = [dotProduct(a, a), dotProduct(b, b)];
  return left === 0 || right === 0 ? 0 : dotProduct(a, b) / Math.sqrt(left) / Math.sqrt(right);
}
