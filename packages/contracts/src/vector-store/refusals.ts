// Reads a store's refusal for the capability that it is about.
import type { Failure } from "@portproof/kit";
import { DEFAULT_DIMS, OPERATORS, WIDE_OPERATORS } from "./filters.js";
import type { VectorStoreCapabilities } from "./shape.js";

const NOT_OFFERED =
  /unsupported|not (?:yet )?(?:supported|implemented)|does not support|unknown|invalid operator/i;

/** The width that an error asks for, in place of the one that was sent. */
export function widthIn(error: string, sent: number = DEFAULT_DIMS): number | undefined {
  if (!/dimension|\bdims?\b|width|vector (?:length|size)|numbers/i.test(error)) return undefined;
  // An error's own code, such as [22000], is no width.
  const numbers = (error.replace(/\[\w+\]/g, "").match(/\b\d+\b/g) ?? []).map(Number);
  return numbers.includes(sent) ? numbers.find((one) => one !== sent && one > 1) : undefined;
}

export function settledBy(
  { thrown = "" }: Failure,
  can: VectorStoreCapabilities,
): string | undefined {
  if (can.ids === "any" && /uuid/i.test(thrown)) return 'ids: "uuid"';
  if (
    can.repeatedId === "replace" &&
    /duplicate key|already exists|unique constraint/i.test(thrown)
  ) {
    return /relation|table|index|pg_/i.test(thrown) ? undefined : 'repeatedId: "refuse"';
  }
  const dims = can.dims === undefined && widthIn(thrown);
  if (dims) return `dims: ${dims}`;
  if (!NOT_OFFERED.test(thrown) && !/must be/i.test(thrown)) return undefined;
  const names = (word: string): boolean =>
    new RegExp(`(?:[$"'\`]|operator:? )${word}\\b`).test(thrown);
  const operator = [...OPERATORS, ...WIDE_OPERATORS].find(
    (op) => can.filters.includes(op) && names(op),
  );
  if (operator) return `filters: ${JSON.stringify(can.filters.filter((op) => op !== operator))}`;
  const allowed = /must be (?:an? )?((?:string|number|boolean|,| |or|an?)+)/i.exec(thrown)?.[1];
  const kept = can.valueTypes.filter((type) =>
    allowed ? allowed.includes(type) : !new RegExp(`\\b${type}s?\\b`).test(thrown),
  );
  const narrower = kept.length > 0 && kept.length < can.valueTypes.length;
  return narrower ? `valueTypes: ${JSON.stringify(kept)}` : undefined;
}
