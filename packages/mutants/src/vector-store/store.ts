import { createHash } from "node:crypto";
import type { VectorStoreFixture } from "@portproof/contracts";
import type {
  WideVectorFilter,
  WideVectorHit,
  WideVectorQuery,
  WideVectorRow,
  WideVectorStore,
} from "@portproof/core";
import { dotProduct, matchesVectorFilter } from "@portproof/core/internal";
import { perNamespace } from "../shared/building.js";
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
export class PlainStore implements WideVectorStore {
  dims: number;
  readonly table: Map<string, WideVectorRow>;

  constructor(dims: number, table: Map<string, WideVectorRow> = new Map()) {
    this.dims = dims;
    this.table = table;
  }

  checkVector(vector: number[]): void {
    if (vector.length !== this.dims || !(lengthOf(vector) > 0 && lengthOf(vector) < Infinity)) {
      throw codedError("invalid_input");
    }
  }

  checkDepth(filter: WideVectorFilter, depth = 0): void {
    if (depth > 100) throw codedError("invalid_input");
    if ("filters" in filter) for (const part of filter.filters) this.checkDepth(part, depth + 1);
  }

  checkFilter(filter: WideVectorFilter): void {
    if (!EVERYTHING.filters?.includes(filter.op)) throw codedError("invalid_input");
    if (!("filters" in filter)) return;
    if (filter.filters.length === 0) throw codedError("invalid_input");
    for (const part of filter.filters) this.checkFilter(part);
  }

  matches(filter: WideVectorFilter, row: WideVectorRow): boolean {
    if (filter.op === "not") return !this.matches(filter.filter, row);
    if (!("filters" in filter)) return matchesVectorFilter(filter, row.metadata);
    return filter.filters[filter.op === "and" ? "every" : "some"]((part) =>
      this.matches(part, row),
    );
  }

  score(query: number[], { vector }: WideVectorRow): number {
    return dotProduct(query, vector) / (lengthOf(query) * lengthOf(vector));
  }

  shown({ id, metadata, text }: WideVectorRow): WideVectorHit {
    return { id, metadata: structuredClone(metadata), ...(text !== undefined && { text }) };
  }

  put(row: WideVectorRow): void {
    this.table.set(row.id, structuredClone(row));
  }

  matching(filter?: WideVectorFilter): WideVectorRow[] {
    if (filter) this.checkDepth(filter);
    if (filter) this.checkFilter(filter);
    return [...this.table.values()].filter((row) => !filter || this.matches(filter, row));
  }

  async upsert(rows: WideVectorRow[]): Promise<unknown> {
    for (const { vector } of rows) this.checkVector(vector);
    for (const row of rows) this.put(row);
    return undefined;
  }

  async query({ vector, k, filter }: WideVectorQuery): Promise<WideVectorHit[]> {
    this.checkVector(vector);
    return this.matching(filter)
      .map((row) => ({ row, score: this.score(vector, row) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, k)
      .map(({ row, score }) => ({ ...this.shown(row), score }));
  }

  async delete(ids: string[]): Promise<void> {
    for (const id of ids) this.table.delete(id);
  }

  async deleteWhere(filter: WideVectorFilter): Promise<void> {
    for (const { id } of this.matching(filter)) this.table.delete(id);
  }
}

/** `sound` has the store's steps as they were. `self` is the store with the changes. */
export type Changes<Store = PlainStore> = (sound: Store, self: Store) => Partial<Store>;

type Context = Parameters<VectorStoreFixture["create"]>[0];

export function fixtureOf<Store extends PlainStore>(
  make: (context: Context, table: Map<string, WideVectorRow>) => Store,
  changes: Changes<Store>,
  capabilities: Capabilities,
): VectorStoreFixture {
  const tableOf = perNamespace(() => new Map<string, WideVectorRow>());
  const open = (context: Context): Store => {
    const self = make(context, tableOf(context));
    const sound = new Proxy(self, {
      get: (_, name) => Object.getPrototypeOf(self)[name]?.bind(self) ?? Reflect.get(self, name),
    });
    return Object.assign(self, changes(sound, self));
  };
  return { capabilities, timeoutMs: 60_000, create: open, reopen: open };
}

export function storeFixture(
  changes: Changes,
  capabilities: Capabilities = {},
): VectorStoreFixture {
  const make = ({ dims }: Context, table: Map<string, WideVectorRow>): PlainStore =>
    new PlainStore(dims, table);
  return fixtureOf(make, changes, { ...EVERYTHING, ...capabilities });
}

/** Each query overlooks this share of the rows, at random but alike in every run. */
export function missing(share: number, seed = 1): Changes {
  let draws = 0;
  const overlooks = (): boolean =>
    createHash("md5").update(`${seed} ${draws++}`).digest().readUInt16BE() < share * 2 ** 16;
  return (sound) => ({
    query: async (request) =>
      (await sound.query({ ...request, k: 2 * request.k + 10 }))
        .filter(() => !overlooks())
        .slice(0, request.k),
  });
}
