import {
  matchesVectorFilter,
  type VectorFilter,
  type VectorMetadata,
  type VectorValue,
} from "@portproof/core";

/** Spells a filter in a store's dialect, also one that the store does not serve. */
export interface FilterTranslator {
  (filter: VectorFilter): unknown;
  /** What a report should say about it. */
  readonly note?: string;
}

export type Comparison = Extract<VectorFilter, { key: string }>;

export function operandOf(filter: Comparison): VectorValue | VectorValue[] {
  return "values" in filter ? filter.values : filter.value;
}

/** The conditions that must all hold, however the ANDs nest. */
export function conjuncts(filter: VectorFilter): VectorFilter[] {
  return filter.op === "and" ? filter.filters.flatMap(conjuncts) : [filter];
}

/** `{ price: { $gt: 5 } }`, as Mastra, Vectra and most hosted stores take it. */
export function mongoFilter(filter: VectorFilter): Record<string, unknown> {
  if ("filters" in filter) return { [`$${filter.op}`]: filter.filters.map(mongoFilter) };
  return { [filter.key]: { [`$${filter.op}`]: operandOf(filter) } };
}

/** A function of the document, as LangChain's MemoryVectorStore and HNSWLib take it. */
export const predicateFilter: FilterTranslator = Object.assign(
  (filter: VectorFilter) => (document: { metadata: VectorMetadata }) =>
    matchesVectorFilter(filter, document.metadata),
  { note: "The predicate is portproof's own, so this grades only how the store applies it." },
);

/** Orama's `where`, over `enum`, `number` and `boolean` properties. */
export function oramaFilter(filter: VectorFilter): Record<string, unknown> {
  if ("filters" in filter) return { [filter.op]: filter.filters.map(oramaFilter) };
  if (filter.op === "ne") return { not: oramaFilter({ ...filter, op: "eq" }) };
  const operand = operandOf(filter);
  const bare = filter.op === "eq" && typeof operand === "boolean";
  return { [filter.key]: bare ? operand : { [filter.op]: operand } };
}

const LLAMA_OPERATORS: Record<string, string> = {
  eq: "==",
  ne: "!=",
  gt: ">",
  gte: ">=",
  lt: "<",
  lte: "<=",
};

/** LlamaIndex's `MetadataFilters`. */
export function llamaIndexFilter(filter: VectorFilter): { filters: unknown[]; condition: string } {
  const parts = filter.op === "or" ? filter.filters : conjuncts(filter);
  return {
    condition: filter.op === "or" ? "or" : "and",
    filters: parts.map((part) =>
      "filters" in part
        ? llamaIndexFilter(part)
        : { key: part.key, operator: LLAMA_OPERATORS[part.op] ?? part.op, value: operandOf(part) },
    ),
  };
}
