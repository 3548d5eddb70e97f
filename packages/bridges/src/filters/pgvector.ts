import type { VectorValue, WideVectorCondition, WideVectorFilter } from "@portproof/core";
import { groupBy } from "@portproof/core/internal";
import {
  isCondition,
  keyOf,
  operandOf,
  partsOf,
  requireSpelling,
  type WideTranslator,
} from "./translator.js";

const NAMES: Record<string, string> = { ne: "neq", nin: "notIn", hasAny: "arrayContains" };

const nameOf = (op: string): string => NAMES[op] ?? requireSpelling(op, "PGVectorStore");

/** The dialect has one slot per key and operator, so conditions that share one are folded. */
function onOneKey(parts: WideVectorCondition[]): unknown {
  const [only] = parts as [WideVectorCondition];
  if (parts.length === 1)
    return only.op === "eq" ? only.value : { [nameOf(only.op)]: operandOf(only) };
  const slots: Record<string, VectorValue> = {};
  let among: VectorValue[] | undefined;
  let notIn: VectorValue[] | undefined;
  for (const part of parts) {
    const values = [operandOf(part) ?? []].flat();
    const [value, held = value] = [values[0] as VectorValue, slots[part.op]];
    if (part.op === "eq" || part.op === "in")
      among = values.filter((one) => among?.includes(one) ?? true);
    else if (part.op === "ne" || part.op === "nin") notIn = [...(notIn ?? []), ...values];
    else {
      const op = requireSpelling(part.op, "PGVectorStore, beside another condition on its key");
      slots[op] = op.startsWith("gt") === value > held ? value : held;
    }
  }
  return { ...slots, ...(among && { in: among }), ...(notIn && { notIn }) };
}

function spelt(filter: WideVectorFilter): Record<string, unknown> {
  const parts = partsOf("and", filter);
  const byKey = groupBy(parts.filter(isCondition), keyOf);
  return Object.fromEntries([
    ...[...byKey].map(([key, comparisons]) => [key, onOneKey(comparisons)]),
    ...parts
      .filter((part) => !isCondition(part))
      .map((part) => [nameOf(part.op), "filters" in part && part.filters.map(spelt)]),
  ]);
}

/** LangChain's PGVectorStore: `{ tenant: "a", price: { gt: 5 } }`. It has no OR. */
export const pgVectorFilter: WideTranslator<Record<string, unknown>> = Object.assign(spelt, {
  wide: true,
});
