import { readMemoryTimestamp } from "@portproof/core/internal";

export const DAY_MS = 86_400_000;

/** Milliseconds since 1970, unless the value is no timestamp. */
export function instantOf(value: unknown): number | undefined {
  return readMemoryTimestamp(value)?.instant;
}
