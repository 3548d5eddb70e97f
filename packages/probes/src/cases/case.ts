import { type CaseDefinition, type Check, type Shape, show } from "@portproof/kit";
import { Ledger } from "../ledger.js";
import type { Slot } from "../slots.js";
import type { Table } from "../table.js";

export type Cases<S extends Shape> = Record<string, CaseDefinition<S>>;
export type NamedSlot = [name: string, slot: Slot<unknown>];

export const kebab = (name: string): string =>
  name
    .replace(/([a-z\d])([A-Z])/g, "$1-$2")
    .replace(/[\W_]+/g, "-")
    .toLowerCase();

/** A value as a failure names it. Invisible characters are spelt out, since twins differ in them. */
export function brief(value: unknown): string {
  if (typeof value !== "string") return show(value).slice(0, 80);
  if (value.length > 60) return `${value.length} characters that end in ${brief(value.slice(-8))}`;
  const spelt = (mark: string): string => `\\u{${mark.codePointAt(0)?.toString(16)}}`;
  return JSON.stringify(value).replace(/(?! )[\p{M}\p{C}\p{Z}]/gu, spelt);
}

export function ledgerCase<S extends Shape>(
  table: Table<S>,
  check: (ledger: Ledger<S>, t: Check<S>) => Promise<void>,
  conditions: Omit<CaseDefinition<S>, "check"> = {},
): CaseDefinition<S> {
  return { ...conditions, check: async (t) => check(await Ledger.open(t, table), t) };
}

/** The slot's probes by name, without those that it excepts. */
export function probesOf<Group>(
  { except = {} }: Slot<unknown>,
  groups: Readonly<Record<string, Group>>,
): [string, Group][] {
  return Object.entries(groups).filter(([probe]) => !except[probe]);
}

export const allowed = (slot: Slot<unknown>, value: unknown): boolean =>
  slot.allows?.(value) ?? true;
