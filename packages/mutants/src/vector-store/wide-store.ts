import type { VectorStoreFixture } from "@portproof/contracts";
import type {
  EmbeddingPort,
  VectorChange,
  VectorDiverseQuery,
  VectorIndex,
  VectorTextQuery,
  VectorTextRow,
  WideVectorFilter,
  WideVectorHit,
  WideVectorQuery,
  WideVectorRow,
} from "@portproof/core";
import { codedError } from "../shared/faults.js";
import { type Capabilities, type Changes, EVERYTHING, fixtureOf, PlainStore } from "./store.js";

const WIDER_OPERATORS = ["not", "exists", "isNull", "hasAny", "hasAll", "contains"] as const;

export const WIDE: Capabilities = {
  ...EVERYTHING,
  filters: [...(EVERYTHING.filters ?? []), ...WIDER_OPERATORS],
  valueTypes: ["string", "number", "boolean", "null", "array", "object", "date"],
  text: true,
  count: "filtered",
  update: "merge",
  includeVector: true,
  minScore: true,
  offset: true,
};

/** A `PlainStore` with every wider member. */
export class WideStore extends PlainStore {
  readonly embedder: Required<EmbeddingPort>;
  dropped = false;
  index: VectorIndex = {
    create: async (dims) => this.createIndex(dims),
    drop: async () => this.dropIndex(),
    exists: async () => !this.dropped,
    describe: async () => ({ dims: this.dims }),
  };

  constructor(dims: number, table: Map<string, WideVectorRow>, embedder: Required<EmbeddingPort>) {
    super(dims, table);
    this.embedder = embedder;
  }

  createIndex(dims: number): void {
    if (!this.dropped && dims !== this.dims) throw codedError("invalid_input");
    [this.dropped, this.dims] = [false, dims];
  }

  dropIndex(): void {
    this.table.clear();
    this.dropped = true;
  }

  override checkFilter(filter: WideVectorFilter): void {
    if (filter.op === "not") this.checkFilter(filter.filter);
    else if (!WIDER_OPERATORS.some((op) => op === filter.op)) super.checkFilter(filter);
  }

  changed(row: WideVectorRow, { vector = row.vector, metadata }: VectorChange): WideVectorRow {
    return { ...row, vector, metadata: { ...row.metadata, ...metadata } };
  }

  async embedded(rows: VectorTextRow[]): Promise<WideVectorRow[]> {
    const vectors = await this.embedder.embed(rows.map(({ text }) => text));
    return rows.map((row, at) => ({ ...row, vector: vectors[at] as number[] }));
  }

  override async query({
    offset = 0,
    minScore = -2,
    includeVector,
    ...request
  }: WideVectorQuery): Promise<WideVectorHit[]> {
    return (await super.query({ ...request, k: request.k + offset }))
      .slice(offset)
      .filter(({ score }) => Number(score) > minScore)
      .map((hit) =>
        includeVector ? { ...hit, vector: this.table.get(hit.id)?.vector.slice() } : hit,
      );
  }

  async addTexts(rows: VectorTextRow[]): Promise<unknown> {
    return this.upsert(await this.embedded(structuredClone(rows)));
  }

  async queryText({ text, ...request }: VectorTextQuery): Promise<WideVectorHit[]> {
    return this.query({ ...request, vector: (await this.embedder.embedQuery(text)) as number[] });
  }

  async queryDiverse({
    text,
    k,
    fetchK,
    lambda,
    filter,
  }: VectorDiverseQuery): Promise<WideVectorHit[]> {
    const left = await this.queryText({ text, k: fetchK, filter });
    const picked = left.splice(0, 1);
    const rowOf = ({ id }: WideVectorHit): WideVectorRow => this.table.get(id) as WideVectorRow;
    const worth = (hit: WideVectorHit): number =>
      lambda * Number(hit.score) -
      (1 - lambda) * Math.max(...picked.map((one) => this.score(rowOf(one).vector, rowOf(hit))));
    while (picked.length < k && left.length > 0) {
      picked.push(...left.sort((a, b) => worth(b) - worth(a)).splice(0, 1));
    }
    return picked;
  }

  async get(ids: string[]): Promise<WideVectorHit[]> {
    return ids.flatMap((id) => this.table.get(id) ?? []).map((row) => this.shown(row));
  }

  async list({
    filter,
    limit,
  }: {
    filter?: WideVectorFilter;
    limit: number;
  }): Promise<WideVectorHit[]> {
    return this.matching(filter)
      .slice(0, limit)
      .map((row) => this.shown(row));
  }

  async count(filter?: WideVectorFilter): Promise<number> {
    return this.matching(filter).length;
  }

  async update(id: string, change: VectorChange): Promise<void> {
    const row = this.table.get(id);
    if (row) this.put(this.changed(row, change));
  }

  async updateWhere(filter: WideVectorFilter, change: VectorChange): Promise<void> {
    for (const row of this.matching(filter)) this.put(this.changed(row, change));
  }

  async replaceWhere(filter: WideVectorFilter, rows: WideVectorRow[]): Promise<unknown> {
    for (const { vector } of rows) this.checkVector(vector);
    for (const { id } of this.matching(filter)) this.table.delete(id);
    return this.upsert(rows);
  }

  async clear(): Promise<void> {
    this.table.clear();
  }
}

export function wideFixture(
  changes: Changes<WideStore>,
  capabilities: Capabilities = {},
): VectorStoreFixture {
  return fixtureOf(({ dims, embedder }, table) => new WideStore(dims, table, embedder), changes, {
    ...WIDE,
    ...capabilities,
  });
}
