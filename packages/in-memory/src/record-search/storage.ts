import type {
  HashedSearchKey,
  PlaneQuery,
  SearchCandidate,
  SearchKey,
  SearchPlanes,
  SearchRow,
  SearchStorage,
} from "@portproof/core";
import { compareCodePoints, dotProduct } from "@portproof/core/internal";

interface Entry extends Omit<SearchRow, "scope" | "tokens"> {
  frequencies: Map<string, number>;
  length: number;
}

const BM25_SATURATION = 1.2;
const BM25_LENGTH_WEIGHT = 0.75;

function idOf(key: Omit<SearchKey, "scope">, tenant: string = key.tenant): string {
  return `${key.kind}\0${key.name}\0${tenant}`;
}

function best(entries: Entry[], measures: number[], limit: number): SearchCandidate[] {
  // Bare numbers sort far faster than entries, most of which they rule out.
  const floor = new Float64Array(measures).sort()[Math.max(0, entries.length - limit)] as number;
  const found: SearchCandidate[] = [];
  entries.forEach(({ kind, name, title }, at) => {
    const measure = measures[at] as number;
    if (measure >= floor) found.push({ kind, name, title, measure });
  });
  const byRank = (a: SearchCandidate, b: SearchCandidate): number =>
    b.measure - a.measure || compareCodePoints(a.kind, b.kind) || compareCodePoints(a.name, b.name);
  return found.sort(byRank).slice(0, limit);
}

function nearest(entries: Entry[], vector: ArrayLike<number>, limit: number): SearchCandidate[] {
  const embedded = entries.filter((entry) => entry.vector);
  const cosines = embedded.map((entry) => dotProduct(vector, entry.vector as Float32Array));
  return best(embedded, cosines, limit);
}

function bm25(entries: Entry[], tokens: string[]): Map<Entry, number> {
  const meanLength = entries.reduce((sum, { length }) => sum + length, 0) / entries.length;
  const scores = new Map<Entry, number>();
  for (const token of tokens) {
    const holders = entries.filter(({ frequencies }) => frequencies.has(token));
    const rarity = Math.log((entries.length + 1) / (holders.length + 0.5));
    for (const entry of holders) {
      const count = entry.frequencies.get(token) as number;
      const stretch = 1 - BM25_LENGTH_WEIGHT + (BM25_LENGTH_WEIGHT * entry.length) / meanLength;
      const weight = count / (count + BM25_SATURATION * stretch);
      scores.set(entry, (scores.get(entry) ?? 0) + rarity * weight);
    }
  }
  return scores;
}

export class InMemorySearchStorage implements SearchStorage {
  readonly #scopes = new Map<string, Map<string, Entry>>();

  storedVectors(keys: HashedSearchKey[]): (Float32Array | null | undefined)[] {
    return keys.map((key) => {
      const entry = this.#scopes.get(key.scope)?.get(idOf(key));
      return entry?.textHash === key.textHash ? entry.vector : undefined;
    });
  }

  write(rows: SearchRow[]): void {
    for (const row of rows) {
      const { kind, name, tenant, title, textHash, vector, tokens } = row;
      const frequencies = new Map<string, number>();
      for (const token of tokens) frequencies.set(token, (frequencies.get(token) ?? 0) + 1);
      const scope = this.#scopes.get(row.scope) ?? new Map<string, Entry>();
      // Written out, since the fields of a spread copy are several times slower to scan.
      const entry = {
        kind,
        name,
        tenant,
        title,
        textHash,
        vector,
        frequencies,
        length: tokens.length,
      };
      scope.set(idOf(row), entry);
      this.#scopes.set(row.scope, scope);
    }
  }

  remove(keys: SearchKey[]): void {
    for (const key of keys) {
      const scope = this.#scopes.get(key.scope);
      scope?.delete(idOf(key));
      if (scope?.size === 0) this.#scopes.delete(key.scope);
    }
  }

  candidates(query: PlaneQuery): SearchPlanes {
    const { vector, tokens, limit } = query;
    const visible = this.#visible(query);
    const scores = bm25(visible, tokens);
    return {
      dense: vector ? nearest(visible, vector, limit) : [],
      lexical: best([...scores.keys()], [...scores.values()], limit),
    };
  }

  #visible({ scope, kind, tenant }: PlaneQuery): Entry[] {
    const entries = this.#scopes.get(scope) ?? new Map<string, Entry>();
    return [...entries.values()].filter((entry) => {
      if (kind !== undefined && entry.kind !== kind) return false;
      if (entry.tenant === tenant) return true;
      return entry.tenant === "" && !entries.has(idOf(entry, tenant));
    });
  }
}
