import { DAY_MS, instantOf } from "../common/instants.js";
import type { MemoryFields } from "../common/untrusted-values.js";
import { retention, stabilityOf } from "../scoring/decay.js";
import type { FullScoringPolicy } from "../scoring/policy.js";
import type { StaleMemory } from "./types.js";

/** Whether it was ever recalled plays no part in this, or use would hasten expiry. */
export function fades({ stabilityDays }: MemoryFields, policy: FullScoringPolicy): boolean {
  return policy.ageUnrecalled || (typeof stabilityDays === "number" && stabilityDays > 0);
}

/** When it was last made, opened or used, if any of that is known. */
export function lastUseOf(memory: MemoryFields): number | undefined {
  const times = [memory.createdAt, memory.validFrom, memory.lastSurfaced].flatMap(
    (time) => instantOf(time) ?? [],
  );
  return times.length > 0 ? Math.max(...times) : undefined;
}

export function fadingOf(
  memory: MemoryFields,
  now: Date,
  policy: FullScoringPolicy,
): Omit<StaleMemory, "name"> {
  const since = fades(memory, policy) ? lastUseOf(memory) : undefined;
  const daysSince = since === undefined ? 0 : Math.max(0, (now.getTime() - since) / DAY_MS);
  const stabilityDays = stabilityOf(memory);
  return { retention: retention(stabilityDays, daysSince), stabilityDays, daysSince };
}
