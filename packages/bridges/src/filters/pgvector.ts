import type { VectorFilter, VectorValue } from "@portproof/core";
import { groupBy } from "@portproof/core/internal";
import { type Comparison, conjuncts, operandOf } from "./objects.js";

const NAMES: Record<string, string> = { ne: "neq", nin: "notIn" };

/** The dialect has one slot per key and operator, so conditions that share one are folded. */
function onOneKey(parts: Comparison[]): unknown {
  const [only] = parts as [Comparison];
  if (parts.length === 1)
    return only.op === "eq" ? only.value : { [NAMES[only.op] ?? only.op]: operandOf(only) };
  const slots: Record<string, VectorValue> = {};
  let among: VectorValue[] | undefined;
  let notIn: VectorValue[] | undefined;
  for (const part of parts) {
    const values = [operandOf(part)].flat();
    const [value, held = value] = [values[0] as VectorValue, slots[part.op]];
    if (part.op === "eq" || part.op === "in")
      among = values.filter((one) => among?.includes(one) ?? true);
    else if (part.op === "ne" || part.op === "nin") notIn = [...(notIn ?? []), ...values];
    else slots[part.op] = part.op.startsWith("gt") === value > held ? value : held;
  }
  return { ...slots, ...(among && { in: among }), ...(notIn && { notIn }) };
}

/** LangChain's PGVectorStore: `{ tenant: "a", price: { gt: 5 } }`. It has no OR. */
export function pgVectorFilter(filter: VectorFilter): Record<string, unknown> {
  const parts = conjuncts(filter);
  const byKey = groupBy(
    parts.filter((part) => "key" in part),
    ({ key }) => key,
  );
  return Object.fromEntries([
    ...[...byKey].map(([key, comparisons]) => [key, onOneKey(comparisons)]),
    ...parts
      .filter((part) => "filters" in part)
      .map(({ op, filters }) => [op, filters.map(pgVectorFilter)]),
  ]);
}
