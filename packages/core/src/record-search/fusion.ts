import { z } from "zod";
import { parseInput } from "../common/schemas.js";
import { compareCodePoints } from "../common/text.js";

export interface FusedId {
  id: string;
  score: number;
}

const kSchema = z.number().positive();

/** Merges ranked lists of ids by the sum of 1 / (k + rank), best first and then by id. */
export function reciprocalRankFusion(
  lists: readonly (readonly string[])[],
  { k = 60 }: { k?: number } = {},
): FusedId[] {
  parseInput(kSchema, k, "k");
  const termsById = new Map<string, number[]>();
  for (const list of lists) {
    const seen = new Set<string>();
    for (const [at, id] of list.entries()) {
      if (seen.has(id)) continue;
      seen.add(id);
      termsById.set(id, [...(termsById.get(id) ?? []), 1 / (k + (at + 1))]);
    }
  }
  // Adding the smallest first makes the sum independent of the order of the lists.
  const sum = (terms: number[]): number => terms.sort((a, b) => a - b).reduce((a, b) => a + b);
  return [...termsById]
    .map(([id, terms]) => ({ id, score: sum(terms) }))
    .sort((a, b) => b.score - a.score || compareCodePoints(a.id, b.id));
}
