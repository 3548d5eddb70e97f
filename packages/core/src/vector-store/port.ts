import { z } from "zod";
import { type MethodSchemas, storableText } from "../common/schemas.js";

export type VectorValue = string | number | boolean;
export type VectorMetadata = Record<string, VectorValue>;

/** `in: []` matches nothing and `nin: []` everything. An empty `and` or `or` is invalid. */
export type VectorFilter =
  | { op: "eq" | "ne" | "gt" | "gte" | "lt" | "lte"; key: string; value: VectorValue }
  | { op: "in" | "nin"; key: string; values: VectorValue[] }
  | { op: "and" | "or"; filters: VectorFilter[] };

export interface VectorRow {
  id: string;
  vector: number[];
  metadata: VectorMetadata;
}

export interface VectorQuery {
  vector: number[];
  k: number;
  filter?: VectorFilter | undefined;
}

export interface VectorHit {
  id: string;
  score?: number | undefined;
  metadata?: VectorMetadata | undefined;
}

/** Finds the nearest rows that match a filter. */
export interface VectorStore {
  /** A store that assigns ids resolves to them, in input order. */
  upsert(rows: VectorRow[]): Promise<unknown>;
  /** The nearest `k` of the rows that match the filter, best first. */
  query(request: VectorQuery): Promise<VectorHit[]>;
  /** Removes exactly the rows with these ids. */
  delete?(ids: string[]): Promise<unknown>;
  /** Removes exactly the rows that match. A filter that it cannot serve is refused. */
  deleteWhere?(filter: VectorFilter): Promise<unknown>;
  /** What a report should say beside the filter cases. Bridges set it. */
  readonly filterNote?: string | undefined;
}

/** What the reference stores accept. Beyond these they reject with `invalid_input`. */
export const VECTOR_LIMITS = {
  // The widest vector that pgvector stores.
  dims: 16_000,
  // A collection's name and an id must fit one Postgres index entry.
  idBytes: 1_024,
  keyBytes: 1_024,
  valueBytes: 1_000_000,
  batch: 100_000,
  k: 10_000,
  // SQLite allows expressions 1,000 deep, and 32,766 parameters.
  filterNodes: 500,
  filterValues: 10_000,
} as const;

const id = storableText(VECTOR_LIMITS.idBytes).min(1, "must not be empty");
const key = storableText(VECTOR_LIMITS.keyBytes);
// Compiled apart, because zod does not compile a query: its filter is recursive.
const vector = z.compile(z.array(z.number()));

export const valueSchema = z.union(
  [storableText(VECTOR_LIMITS.valueBytes), z.number(), z.boolean()],
  "must be text, a finite number or a boolean",
);

const filterSchema: z.ZodType<VectorFilter> = z.discriminatedUnion("op", [
  z.strictObject({ op: z.enum(["eq", "ne", "gt", "gte", "lt", "lte"]), key, value: valueSchema }),
  z.strictObject({ op: z.enum(["in", "nin"]), key, values: z.array(valueSchema) }),
  z.strictObject({
    op: z.enum(["and", "or"]),
    filters: z.array(z.lazy(() => filterSchema)).min(1, "must not be empty"),
  }),
]);

const rowsSchema = z
  .array(z.object({ id, vector, metadata: z.record(key, valueSchema) }))
  .max(VECTOR_LIMITS.batch);

const idsSchema = z.array(id).max(VECTOR_LIMITS.batch);

// Strict, because a misspelt `filter` would otherwise widen the query in silence.
const querySchema = z.strictObject({
  vector,
  k: z.int().min(0).max(VECTOR_LIMITS.k),
  filter: filterSchema.optional(),
});

export const collectionSchema = z.object({
  dims: z.int().min(1).max(VECTOR_LIMITS.dims),
  collection: id.default("default"),
});

const hitSchema = z.looseObject({
  id: z.string(),
  score: z.number().optional(),
  metadata: z.record(z.string(), z.unknown()).optional(),
});

export const vectorStoreMethods = {
  upsert: { params: z.tuple([rowsSchema]), result: z.unknown() },
  query: { params: z.tuple([querySchema]), result: z.array(hitSchema) },
  delete: { params: z.tuple([idsSchema]), result: z.unknown() },
  deleteWhere: { params: z.tuple([filterSchema]), result: z.unknown() },
} satisfies MethodSchemas<VectorStore>;
