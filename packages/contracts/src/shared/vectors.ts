import { z } from "zod";

export const agreement = z
  .number()
  .min(0.99)
  .max(0.999)
  .default(0.999)
  .describe("The cosine from which two vectors count as the same, down to 0.99.");

// Written apart from core's vector functions, so that a fault there cannot hide itself.

export function lengthOf(vector: ArrayLike<number>): number {
  let squares = 0;
  for (let at = 0; at < vector.length; at++) squares += (vector[at] as number) ** 2;
  return Math.sqrt(squares);
}

/** NaN if either is the zero vector. */
export function cosine(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let dot = 0;
  for (let at = 0; at < a.length; at++) dot += (a[at] as number) * (b[at] ?? Number.NaN);
  return dot / (lengthOf(a) * lengthOf(b));
}
