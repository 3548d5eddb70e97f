export const DIMS = 384;
export const K = 10;
/** Rows take turns, so a filter on one group matches 1%, whatever their cluster. */
export const GROUPS = 100;
const CLUSTERS = 100;

export interface Row {
  id: string;
  vector: Float32Array;
  group: number;
}

export interface Query {
  vector: Float32Array;
  group?: number;
}

function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** Unit vectors about 100 centres, with noise as long as the centre in every direction. */
export class ClusteredData {
  readonly #random = seededRandom(20_240_301);
  readonly #centres = Array.from({ length: CLUSTERS }, () => this.#noise());
  readonly #rows: Row[] = [];

  vector(): Float32Array {
    const centre = this.#centres[Math.floor(this.#random() * CLUSTERS)] as Float32Array;
    const vector = this.#noise().map((value, at) => value + (centre[at] as number));
    const length = Math.hypot(...vector);
    return vector.map((value) => value / length);
  }

  moreRows(count: number): Row[] {
    const rows = Array.from({ length: count }, (_, at) => {
      const n = this.#rows.length + at;
      // LangChain's ids must be UUIDs.
      const id = `00000000-0000-4000-8000-${n.toString(16).padStart(12, "0")}`;
      return { id, vector: this.vector(), group: n % GROUPS };
    });
    this.#rows.push(...rows);
    return rows;
  }

  /** By brute force. */
  nearestIds({ vector, group }: Query): Set<string> {
    const scored = this.#rows
      .filter((row) => group === undefined || row.group === group)
      .map(({ id, vector: stored }) => {
        let score = 0;
        for (let at = 0; at < DIMS; at++) score += (stored[at] as number) * (vector[at] as number);
        return { id, score };
      });
    const best = scored.sort((a, b) => b.score - a.score).slice(0, K);
    return new Set(best.map(({ id }) => id));
  }

  #noise(): Float32Array {
    return new Float32Array(DIMS).map(() => this.#random() + this.#random() - 1);
  }
}
