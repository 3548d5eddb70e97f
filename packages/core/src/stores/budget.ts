import { z } from "zod";
import { pageLimitSchema } from "./paging.js";

/** The most that a read may put into a prompt. Characters are UTF-16 units. */
export interface ReadBudget {
  items: number;
  characters: number;
}

export interface Budgeted<Item> {
  items: Item[];
  /** The budget left something out. */
  truncated: boolean;
}

export const budgetSchema = z.strictObject({ items: pageLimitSchema, characters: z.int().min(0) });

export function budgetedSchema<Item>(item: z.ZodType<Item>): z.ZodType<Budgeted<Item>> {
  return z.looseObject({ items: z.array(item), truncated: z.boolean() });
}

/** Keeps items from the best down, until one does not fit. Fetch `budget.items + 1` of them. */
export function fitBudget<Item>(
  ranked: readonly Item[],
  budget: ReadBudget,
  charactersOf: (item: Item) => number,
): Budgeted<Item> {
  const items: Item[] = [];
  let left = budget.characters;
  for (const item of ranked.slice(0, budget.items)) {
    left -= charactersOf(item);
    if (left < 0) break;
    items.push(item);
  }
  return { items, truncated: items.length < ranked.length };
}
