import type { WideVectorFilter } from "@portproof/core";
import {
  compareCodePoints,
  dotProduct,
  matchesVectorFilter,
  type NearestQuery,
  type NearestRow,
  type StoredVectorRow,
  type UnitVectorChange,
  type UnitVectorRow,
  type VectorSelection,
  type VectorStorage,
  vectorWidthMismatch,
} from "@portproof/core/internal";

interface Scored {
  row: UnitVectorRow;
  score: number;
}

function best(hits: Scored[], k: number): Scored[] {
  return hits
    .sort((a, b) => b.score - a.score || compareCodePoints(a.row.id, b.row.id))
    .slice(0, k);
}

function copyOf(row: UnitVectorRow): UnitVectorRow {
  // A deep copy takes many times as long, and most metadata is flat.
  const nested = Object.values(row.metadata).some((value) => typeof value === "object");
  return { ...row, metadata: nested ? structuredClone(row.metadata) : { ...row.metadata } };
}

export class InMemoryVectorStorage implements VectorStorage {
  readonly #rows = new Map<string, UnitVectorRow>();
  readonly #collection: string;
  #dims: number | undefined;

  constructor(collection: string, dims: number) {
    this.#collection = collection;
    this.#dims = dims;
  }

  put(rows: UnitVectorRow[], replacing?: WideVectorFilter): void {
    if (rows[0]) this.create(rows[0].unit.length);
    if (replacing) this.remove(replacing);
    for (const row of rows) this.#rows.set(row.id, row);
  }

  nearest({ unit, k, filter }: NearestQuery): NearestRow[] {
    let hits: Scored[] = [];
    let floor = Number.NEGATIVE_INFINITY;
    for (const row of this.#rows.values()) {
      if (filter && !matchesVectorFilter(filter, row.metadata)) continue;
      const score = dotProduct(unit, row.unit);
      // Cutting back to k now and then spares sorting the whole store.
      if (score < floor || hits.push({ row, score }) < 2 * k) continue;
      hits = best(hits, k);
      floor = (hits.at(-1) as Scored).score;
    }
    return best(hits, k).map(({ row, score }) => ({ ...copyOf(row), score }));
  }

  find(which: VectorSelection, limit: number): StoredVectorRow[] {
    const rows = this.#selected(which).sort((a, b) => compareCodePoints(a.id, b.id));
    return rows.slice(0, limit).map(copyOf);
  }

  count(filter: WideVectorFilter | undefined): number {
    return filter ? this.#selected(filter).length : this.#rows.size;
  }

  change(which: VectorSelection, { unit, metadata }: UnitVectorChange): number {
    const rows = this.#selected(which);
    for (const row of rows) {
      row.unit = unit ?? row.unit;
      row.metadata = { ...row.metadata, ...metadata };
    }
    return rows.length;
  }

  remove(which: VectorSelection): void {
    for (const { id } of this.#selected(which)) this.#rows.delete(id);
  }

  create(dims: number): void {
    this.#dims ??= dims;
    if (this.#dims !== dims) throw vectorWidthMismatch(this.#collection, this.#dims, dims);
  }

  drop(): void {
    this.#rows.clear();
    this.#dims = undefined;
  }

  width(): number | undefined {
    return this.#dims;
  }

  #selected(which: VectorSelection): UnitVectorRow[] {
    if (Array.isArray(which)) return [...new Set(which)].flatMap((id) => this.#rows.get(id) ?? []);
    const rows = [...this.#rows.values()];
    return which ? rows.filter(({ metadata }) => matchesVectorFilter(which, metadata)) : rows;
  }
}
