import { dotProduct } from "../embedding/vectors.js";
import type { NearestRow } from "./storage.js";

/**
 * Maximal marginal relevance. The rows come best first, with their units. Each pick is the row whose
 * nearness to the query most outweighs its nearness to the picks before it.
 */
export function pickDiverse(rows: NearestRow[], k: number, lambda: number): NearestRow[] {
  const left = rows.map((row) => ({ row, likeness: -1 }));
  const worth = ({ row, likeness }: (typeof left)[number]): number =>
    lambda * row.score - (1 - lambda) * likeness;
  const picked: NearestRow[] = [];
  while (picked.length < k && left.length > 0) {
    const best = left.reduce((one, other) => (worth(other) > worth(one) ? other : one));
    left.splice(left.indexOf(best), 1);
    picked.push(best.row);
    for (const other of left) {
      const cosine = dotProduct(other.row.unit as Float32Array, best.row.unit as Float32Array);
      other.likeness = Math.max(other.likeness, cosine);
    }
  }
  return picked;
}
