// The brute-force answers, written apart from core so that a fault there cannot hide itself.
import type { VectorFilter, VectorMetadata, VectorValue } from "@portproof/core";
import { cosine, lengthOf } from "../shared/vectors.js";
import type { VectorStoreCapabilities } from "./shape.js";

type Metric = VectorStoreCapabilities["metric"];

/** `free` where the store may go either way: `ne` and `nin` on a row that lacks the key. */
export type Match = "yes" | "no" | "free";

const FLOAT32_SLACK = 1e-5;

const HOLDS = {
  eq: (stored, given) => stored === given,
  ne: (stored, given) => stored !== given,
  gt: (stored, given) => stored > given,
  gte: (stored, given) => stored >= given,
  lt: (stored, given) => stored < given,
  lte: (stored, given) => stored <= given,
} satisfies Record<string, (stored: VectorValue, given: VectorValue) => boolean>;

export function match(filter: VectorFilter | undefined, metadata: VectorMetadata): Match {
  if (!filter) return "yes";
  if ("filters" in filter) {
    const parts = filter.filters.map((part) => match(part, metadata));
    const order: Match[] = filter.op === "and" ? ["no", "free", "yes"] : ["yes", "free", "no"];
    return order.find((one) => parts.includes(one)) ?? (order[2] as Match);
  }
  const negated = filter.op === "ne" || filter.op === "nin";
  if (!Object.hasOwn(metadata, filter.key)) return negated ? "free" : "no";
  const stored = metadata[filter.key] as VectorValue;
  if ("values" in filter) return filter.values.includes(stored) !== negated ? "yes" : "no";
  if (typeof stored !== typeof filter.value) return negated ? "yes" : "no";
  // An operator that does not exist matches nothing.
  return HOLDS[filter.op]?.(stored, filter.value) ? "yes" : "no";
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
