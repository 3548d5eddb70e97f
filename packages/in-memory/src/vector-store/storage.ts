import { matchesVectorFilter, type VectorFilter } from "@portproof/core";
import {
  type CosineHit,
  compareCodePoints,
  dotProduct,
  type UnitVectorRow,
  type VectorStorage,
} from "@portproof/core/internal";

function best(hits: CosineHit[], k: number): CosineHit[] {
  return hits.sort((a, b) => b.score - a.score || compareCodePoints(a.id, b.id)).slice(0, k);
}

export class InMemoryVectorStorage implements VectorStorage {
  readonly #rows = new Map<string, UnitVectorRow>();

  put(rows: UnitVectorRow[]): void {
    for (const row of rows) this.#rows.set(row.id, row);
  }

  nearest(query: Float32Array, k: number, filter?: VectorFilter): CosineHit[] {
    let hits: CosineHit[] = [];
    let floor = Number.NEGATIVE_INFINITY;
    for (const { id, unit, metadata } of this.#rows.values()) {
      if (filter && !matchesVectorFilter(filter, metadata)) continue;
      const score = dotProduct(query, unit);
      // Cutting back to k now and then spares sorting the whole store.
      if (score < floor || hits.push({ id, score, metadata }) < 2 * k) continue;
      hits = best(hits, k);
      floor = (hits.at(-1) as CosineHit).score;
    }
    return best(hits, k).map((hit) => ({ ...hit, metadata: { ...hit.metadata } }));
  }

  remove(ids: string[]): void {
    for (const id of ids) this.#rows.delete(id);
  }

  removeWhere(filter: VectorFilter): void {
    for (const { id, metadata } of this.#rows.values()) {
      if (matchesVectorFilter(filter, metadata)) this.#rows.delete(id);
    }
  }
}
