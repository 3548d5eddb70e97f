import type {
  VectorFilter,
  VectorValue,
  WideVectorCondition,
  WideVectorFilter,
} from "@portproof/core";

/** Spells a filter in a store's dialect, also one that the store does not serve. */
export interface FilterTranslator {
  (filter: VectorFilter): unknown;
  /** What a report should say about it. */
  readonly note?: string;
  /** It also takes a `WideVectorFilter`. Otherwise the cases that need one are unsupported. */
  readonly wide?: boolean;
  /** The dialect cannot put one group of conditions within another. */
  readonly flat?: boolean;
  /** The shortest spelling, in a dialect that has several. */
  short?(filter: WideVectorFilter): unknown;
}

export type WideTranslator<Spelt> = ((filter: WideVectorFilter) => Spelt) & FilterTranslator;

const TRANSLATED_DEPTH = 500;
const PLAIN_ONLY = "a filter translator that has `wide: true`";
const WIDE_OPERATORS = ["not", "exists", "isNull", "hasAny", "hasAll", "contains"];

/** Ends a case as unsupported. `lacking` is what it would need. */
export function untranslatable(lacking: string): never {
  // Not one of the ports' codes, so that no store's own refusal is taken for this one.
  throw Object.assign(new Error(lacking), { code: "untranslatable" });
}

export function operandOf(filter: WideVectorCondition): VectorValue | VectorValue[] | undefined {
  return "values" in filter ? filter.values : (filter as { value?: VectorValue }).value;
}

/** For a dialect that cannot reach into an object. */
export function keyOf(filter: WideVectorCondition): string {
  return "key" in filter ? filter.key : untranslatable("a filter dialect with paths");
}

export function isCondition(filter: WideVectorFilter): filter is WideVectorCondition {
  return !("filters" in filter) && filter.op !== "not";
}

/** The parts of a group, however groups of that kind nest in it. */
export function partsOf(op: "and" | "or", filter: WideVectorFilter): WideVectorFilter[] {
  const nests = filter.op === op && "filters" in filter;
  return nests ? filter.filters.flatMap((part) => partsOf(op, part)) : [filter];
}

/** Refuses a wide operator that a dialect has no word for. An operator that is made up goes on. */
export function requireSpelling(op: string, dialect: string): string {
  return WIDE_OPERATORS.includes(op) ? untranslatable(`a spelling of ${op} in ${dialect}`) : op;
}

function check(filter: WideVectorFilter, wide: boolean, levels: number): void {
  if (!wide && ("path" in filter || WIDE_OPERATORS.includes(filter.op))) untranslatable(PLAIN_ONLY);
  if (isCondition(filter)) return;
  if (levels === 0) untranslatable(`a bridge that translates over ${TRANSLATED_DEPTH} levels`);
  for (const part of filter.op === "not" ? [filter.filter] : filter.filters) {
    check(part, wide, levels - 1);
  }
}

/** Translators recurse, and their own stack overflow must not be blamed on the store. */
export function speller(
  translate: FilterTranslator,
  short: boolean,
): (filter?: WideVectorFilter) => unknown {
  return (filter) => {
    if (!filter) return undefined;
    check(filter, Boolean(translate.wide), TRANSLATED_DEPTH);
    return short && translate.short ? translate.short(filter) : translate(filter as VectorFilter);
  };
}
