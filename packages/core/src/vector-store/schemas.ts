import { z } from "zod";
import { type MethodSchemas, storableText } from "../common/schemas.js";
import { VECTOR_LIMITS } from "./port.js";
import type { WideVectorFilter, WideVectorStore } from "./wide-port.js";

const id = storableText(VECTOR_LIMITS.idBytes).min(1, "must not be empty");
const key = storableText(VECTOR_LIMITS.keyBytes);
const text = storableText(VECTOR_LIMITS.textBytes);
const k = z.int().min(0).max(VECTOR_LIMITS.k);
// Compiled apart, because zod does not compile a query: its filter is recursive.
const vector = z.compile(z.array(z.number()));
const textValue = storableText(VECTOR_LIMITS.valueBytes);

export const dimsSchema = z.int().min(1).max(VECTOR_LIMITS.dims);
export const collectionSchema = z.object({ dims: dimsSchema, collection: id.default("default") });

export const valueSchema = z.union(
  [textValue, z.number(), z.boolean()],
  "must be text, a finite number or a boolean",
);

function condition<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject {
  const path = z.array(key).min(1, "must not be empty").max(VECTOR_LIMITS.valueDepth);
  return z
    .strictObject({ ...shape, key: key.optional(), path: path.optional() })
    .refine(
      (given: object) =>
        (Reflect.get(given, "key") === undefined) !== (Reflect.get(given, "path") === undefined),
      {
        path: ["key"],
        message: "give either a key or a path",
      },
    );
}

const nested: z.ZodType = z.lazy(() => filter);

const filter = z.discriminatedUnion("op", [
  condition({ op: z.enum(["eq", "ne", "gt", "gte", "lt", "lte"]), value: valueSchema }),
  condition({ op: z.enum(["in", "nin", "hasAny", "hasAll"]), values: z.array(valueSchema) }),
  condition({ op: z.literal("contains"), value: textValue }),
  condition({ op: z.enum(["exists", "isNull"]) }),
  z.strictObject({
    op: z.enum(["and", "or"]),
    filters: z.array(nested).min(1, "must not be empty"),
  }),
  z.strictObject({ op: z.literal("not"), filter: nested }),
]) as z.ZodType as z.ZodType<WideVectorFilter>;

// Its values are any JSON. `checkedMetadata` walks them, within bounds that a schema cannot keep.
const metadata = z.record(key, z.unknown());

const batchOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> =>
  z.array(item).max(VECTOR_LIMITS.batch);
const rows = batchOf(z.object({ id, vector, metadata, text: text.optional() }));

// Requests are strict, because a misspelt `filter` would otherwise widen one in silence.
const query = z.strictObject({
  vector,
  k,
  filter: filter.optional(),
  minScore: z.number().optional(),
  offset: k.optional(),
  includeVector: z.boolean().optional(),
});
const textQuery = z.strictObject({ text, k, filter: filter.optional() });
const diverseQuery = textQuery.extend({ fetchK: k, lambda: z.number().min(0).max(1) });
const listing = z.strictObject({
  filter: filter.optional(),
  limit: z.int().min(0).max(VECTOR_LIMITS.batch),
});
const change = z.strictObject({ vector: vector.optional(), metadata: metadata.optional() });

const hits = z.array(
  z.looseObject({
    id: z.string(),
    score: z.number().optional(),
    metadata: z.record(z.string(), z.unknown()).optional(),
    text: z.string().optional(),
    vector: z.array(z.number()).optional(),
  }),
);

export const vectorStoreMethods = {
  upsert: { params: z.tuple([rows]), result: z.unknown() },
  query: { params: z.tuple([query]), result: hits },
  delete: { params: z.tuple([batchOf(id)]), result: z.unknown() },
  deleteWhere: { params: z.tuple([filter]), result: z.unknown() },
  addTexts: { params: z.tuple([batchOf(z.object({ id, text, metadata }))]), result: z.unknown() },
  queryText: { params: z.tuple([textQuery]), result: hits },
  queryDiverse: { params: z.tuple([diverseQuery]), result: hits },
  get: { params: z.tuple([batchOf(id)]), result: hits },
  list: { params: z.tuple([listing]), result: hits },
  count: { params: z.tuple([filter.optional()]), result: z.int().min(0) },
  update: { params: z.tuple([id, change]), result: z.unknown() },
  updateWhere: { params: z.tuple([filter, z.strictObject({ metadata })]), result: z.unknown() },
  replaceWhere: { params: z.tuple([filter, rows]), result: z.unknown() },
  clear: { params: z.tuple([]), result: z.unknown() },
} satisfies MethodSchemas<WideVectorStore>;
