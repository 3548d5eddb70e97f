import { DIMS, K, type Query } from "./corpus.js";

export interface Neighbour {
  name: string;
  cosine: number;
}

/** The true nearest records, by brute force in double precision. */
export function trueNeighbours(vectors: Float32Array, { vector }: Query): Neighbour[] {
  const cosines = new Float64Array(vectors.length / DIMS);
  for (let row = 0; row < cosines.length; row++) {
    let sum = 0;
    for (let at = 0; at < DIMS; at++) {
      sum += (vectors[row * DIMS + at] as number) * (vector[at] as number);
    }
    cosines[row] = sum;
  }
  const best = [...cosines.toSorted().subarray(-K)];
  return best.map((cosine) => ({ name: String(cosines.indexOf(cosine)), cosine }));
}

/** The share of the due names that were found, over all queries. */
export function recallOf(found: string[][], due: string[][]): number {
  const held = due.flatMap((names, at) => names.filter((name) => found[at]?.includes(name)));
  return held.length / due.flat().length;
}
