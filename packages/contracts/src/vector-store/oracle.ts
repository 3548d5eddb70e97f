// The brute-force answers, written apart from core so that a fault there cannot hide itself.
import type { VectorValue, WideVectorCondition } from "@portproof/core";
import { cosine, lengthOf } from "../shared/vectors.js";
import type { Filter, Metadata, VectorStoreCapabilities } from "./shape.js";

type Metric = VectorStoreCapabilities["metric"];

/** `free` where the store may go either way: a negation or `isNull` on a row that lacks the key. */
export type Match = "yes" | "no" | "free";

const OPPOSITE = { yes: "no", no: "yes", free: "free" } as const;

const FLOAT32_SLACK = 1e-5;

const HOLDS = {
  eq: (stored, given) => stored === given,
  ne: (stored, given) => stored !== given,
  gt: (stored, given) => stored > given,
  gte: (stored, given) => stored >= given,
  lt: (stored, given) => stored < given,
  lte: (stored, given) => stored <= given,
} satisfies Record<string, (stored: VectorValue, given: VectorValue) => boolean>;

function holds(filter: WideVectorCondition, stored: unknown, foldsCase: boolean): boolean {
  const fold = (text: string): string => (foldsCase ? text.toLowerCase() : text);
  if ("values" in filter) {
    const { op, values } = filter;
    if (op === "in" || op === "nin")
      return values.includes(stored as VectorValue) === (op === "in");
    const held = (value: VectorValue): boolean => Array.isArray(stored) && stored.includes(value);
    return op === "hasAny" ? values.some(held) : values.every(held);
  }
  if (!("value" in filter)) return filter.op === "exists" || stored === null;
  if (typeof stored !== typeof filter.value) return filter.op === "ne";
  if (filter.op === "contains") return fold(stored as string).includes(fold(filter.value));
  // An operator that does not exist matches nothing.
  return HOLDS[filter.op]?.(stored as VectorValue, filter.value);
}

export function match(
  filter: Filter | undefined,
  metadata: Metadata,
  foldsCase = false,
  inNot = false,
): Match {
  if (!filter) return "yes";
  if ("filters" in filter) {
    const parts = filter.filters.map((part) => match(part, metadata, foldsCase, inNot));
    const order: Match[] = filter.op === "and" ? ["no", "free", "yes"] : ["yes", "free", "no"];
    return order.find((one) => parts.includes(one)) ?? (order[2] as Match);
  }
  if (filter.op === "not") return OPPOSITE[match(filter.filter, metadata, foldsCase, true)];
  let stored: unknown = metadata;
  for (const step of "path" in filter ? filter.path : [filter.key]) {
    stored = Object.hasOwn(Object(stored), step) ? Object(stored)[step] : undefined;
  }
  if (filter.op === "exists" && stored == null) return stored === null ? "free" : "no";
  if (stored !== undefined) return holds(filter, stored, foldsCase) ? "yes" : "no";
  return inNot || ["ne", "nin", "isNull"].includes(filter.op) ? "free" : "no";
}

export interface Nearness {
  /** Higher is nearer, whatever the metric. */
  value: number;
  /** How far float32 arithmetic may move it. */
  slack: number;
}

export function nearness(metric: Metric, query: number[], vector: number[]): Nearness {
  // The zero vector is given the usual cosine of 0.
  const angle = cosine(query, vector) || 0;
  if (metric === "cosine") return { value: angle, slack: FLOAT32_SLACK };
  const [a, b] = [lengthOf(query), lengthOf(vector)];
  if (metric === "dot") return { value: angle * a * b, slack: FLOAT32_SLACK * a * b };
  return { value: 2 * angle * a * b - a * a - b * b, slack: FLOAT32_SLACK * (a * a + b * b) };
}

export function clearlyNearer(one: Nearness, other: Nearness): boolean {
  return one.value - other.value > one.slack + other.slack;
}
