import type { VectorStoreFixture } from "@portproof/contracts";
import {
  matchesVectorFilter,
  type VectorFilter,
  type VectorHit,
  type VectorQuery,
  type VectorRow,
  type VectorStore,
} from "@portproof/core";
import { dotProduct } from "@portproof/core/internal";
import { codedError } from "../shared/faults.js";

export type Capabilities = NonNullable<VectorStoreFixture["capabilities"]>;

export const EVERYTHING: Capabilities = {
  filters: ["eq", "ne", "gt", "gte", "lt", "lte", "in", "nin", "and", "or"],
  valueTypes: ["string", "number", "boolean"],
  metadata: true,
  delete: true,
  deleteWhere: true,
  strict: true,
};

export const lengthOf = (vector: number[]): number => Math.sqrt(dotProduct(vector, vector));

/** A correct store with its steps in the open, so that a specimen can replace one. */
export class PlainStore implements Required<Omit<VectorStore, "filterNote">> {
  readonly dims: number;
  readonly table: Map<string, VectorRow>;

  constructor(dims: number, table: Map<string, VectorRow> = new Map()) {
    this.dims = dims;
    this.table = table;
  }

  checkVector(vector: number[]): void {
    if (vector.length !== this.dims || !(lengthOf(vector) > 0 && lengthOf(vector) < Infinity)) {
      throw codedError("invalid_input");
    }
  }

  checkDepth(filter: VectorFilter, depth = 0): void {
    if (depth > 100) throw codedError("invalid_input");
    if ("filters" in filter) for (const part of filter.filters) this.checkDepth(part, depth + 1);
  }

  checkFilter(filter: VectorFilter): void {
    if (!EVERYTHING.filters?.includes(filter.op)) throw codedError("invalid_input");
    if (!("filters" in filter)) return;
    if (filter.filters.length === 0) throw codedError("invalid_input");
    for (const part of filter.filters) this.checkFilter(part);
  }

  matches(filter: VectorFilter, row: VectorRow): boolean {
    if (!("filters" in filter)) return matchesVectorFilter(filter, row.metadata);
    return filter.filters[filter.op === "and" ? "every" : "some"]((part) =>
      this.matches(part, row),
    );
  }

  score(query: number[], { vector }: VectorRow): number {
    return dotProduct(query, vector) / (lengthOf(query) * lengthOf(vector));
  }

  put(row: VectorRow): void {
    this.table.set(row.id, structuredClone(row));
  }

  matching(filter?: VectorFilter): VectorRow[] {
    if (filter) this.checkDepth(filter);
    if (filter) this.checkFilter(filter);
    return [...this.table.values()].filter((row) => !filter || this.matches(filter, row));
  }

  async upsert(rows: VectorRow[]): Promise<unknown> {
    for (const { vector } of rows) this.checkVector(vector);
    for (const row of rows) this.put(row);
    return undefined;
  }

  async query({ vector, k, filter }: VectorQuery): Promise<VectorHit[]> {
    this.checkVector(vector);
    return this.matching(filter)
      .map((row) => ({ id: row.id, score: this.score(vector, row), metadata: { ...row.metadata } }))
      .sort((a, b) => b.score - a.score)
      .slice(0, k);
  }

  async delete(ids: string[]): Promise<void> {
    for (const id of ids) this.table.delete(id);
  }

  async deleteWhere(filter: VectorFilter): Promise<void> {
    for (const { id } of this.matching(filter)) this.table.delete(id);
  }
}

/** `sound` has the store's steps as they were. `self` is the store with the changes. */
export type Changes = (sound: PlainStore, self: PlainStore) => Partial<PlainStore>;

export function storeFixture(
  changes: Changes,
  capabilities: Capabilities = {},
): VectorStoreFixture {
  const tables = new Map<string, Map<string, VectorRow>>();
  const open = ({ dims, namespace }: { dims: number; namespace: string }): PlainStore => {
    const self = new PlainStore(dims, tables.get(namespace));
    const sound = new Proxy(self, {
      get: (_, name) =>
        Reflect.get(PlainStore.prototype, name)?.bind(self) ?? Reflect.get(self, name),
    });
    return Object.assign(self, changes(sound, self));
  };
  return {
    capabilities: { ...EVERYTHING, ...capabilities },
    timeoutMs: 60_000,
    create(context) {
      tables.set(context.namespace, new Map());
      context.defer(() => tables.delete(context.namespace));
      return open(context);
    },
    reopen: open,
  };
}
