import type { WideVectorFilter, WideVectorMetadata } from "@portproof/core";
import { matchesVectorFilter } from "@portproof/core/internal";
import {
  isCondition,
  keyOf,
  operandOf,
  partsOf,
  requireSpelling,
  untranslatable,
  type WideTranslator,
} from "./translator.js";

type Predicate = (document: { metadata: WideVectorMetadata }) => boolean;

/** A function of the document, as LangChain's MemoryVectorStore and HNSWLib take it. */
export const predicateFilter: WideTranslator<Predicate> = Object.assign(
  (filter: WideVectorFilter): Predicate =>
    (document) =>
      matchesVectorFilter(filter, document.metadata),
  {
    wide: true,
    note: "The predicate is portproof's own, so this grades only how the store applies it.",
  },
);

function orama(filter: WideVectorFilter): Record<string, unknown> {
  if ("filters" in filter) return { [filter.op]: filter.filters.map(orama) };
  if (filter.op === "not") return { not: orama(filter.filter) };
  if (filter.op === "ne") return { not: orama({ ...filter, op: "eq" }) };
  const operand = operandOf(filter);
  const bare = filter.op === "eq" && typeof operand === "boolean";
  return { [keyOf(filter)]: bare ? operand : { [requireSpelling(filter.op, "Orama")]: operand } };
}

/** Orama's `where`, over `enum`, `number` and `boolean` properties. */
export const oramaFilter: WideTranslator<Record<string, unknown>> = Object.assign(orama, {
  wide: true,
});

const LLAMA_OPERATORS: Record<string, string> = {
  eq: "==",
  ne: "!=",
  gt: ">",
  gte: ">=",
  lt: "<",
  lte: "<=",
  hasAny: "any",
  hasAll: "all",
  contains: "text_match",
};

interface MetadataFilters {
  filters: unknown[];
  condition: string;
}

function llamaIndex(filter: WideVectorFilter): MetadataFilters {
  const condition = filter.op === "or" ? "or" : "and";
  const filters = partsOf(condition, filter).map((part) => {
    const operator = LLAMA_OPERATORS[part.op] ?? requireSpelling(part.op, "LlamaIndex");
    if (!isCondition(part)) untranslatable("a filter dialect that nests `and` and `or`");
    return { key: keyOf(part), operator, value: operandOf(part) };
  });
  return { condition, filters };
}

/** LlamaIndex's `MetadataFilters`, which is one list of conditions. */
export const llamaIndexFilter: WideTranslator<MetadataFilters> = Object.assign(llamaIndex, {
  wide: true,
  flat: true,
  short(filter: WideVectorFilter): Partial<MetadataFilters> {
    const { condition, filters } = llamaIndex(filter);
    return condition === "and" ? { filters } : { condition, filters };
  },
});
