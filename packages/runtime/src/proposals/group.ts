import type { NamedMemory } from "@portproof/core";
import { compareCodePoints } from "@portproof/core/internal";
import { instantOf } from "../common/instants.js";
import type { MemoryFields } from "../common/untrusted-values.js";

export interface Member {
  name: string;
  memory: MemoryFields;
}

export function namesOf(members: readonly Member[]): string[] {
  return members.map(({ name }) => name);
}

export function byName(a: { name: string }, b: { name: string }): number {
  return compareCodePoints(a.name, b.name);
}

/** A memory without a readable `createdAt` is the oldest. */
export function latestFirst(a: Member, b: Member): number {
  const created = ({ memory }: Member): number => instantOf(memory.createdAt) ?? -Number.MAX_VALUE;
  return created(b) - created(a) || byName(a, b);
}

/** A copy that a scribe may do with as it likes. */
export function groupForScribe(members: readonly Member[]): NamedMemory[] {
  return structuredClone(members.map(({ name, memory }) => ({ ...memory, name }) as NamedMemory));
}

/** Up to this many in a group, a report lists every pair. Past it, one pair for each member. */
export const ALL_PAIRS_UP_TO = 20;

export function* pairsOf<T>(items: readonly T[]): Generator<[T, T]> {
  for (const [at, item] of items.entries()) {
    for (let later = at + 1; later < items.length; later++) yield [item, items[later] as T];
  }
}
