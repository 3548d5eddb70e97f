import type { Budgeted, ReadBudget } from "@portproof/core";
import type { Check, Shape } from "@portproof/kit";
import { expectInvalid } from "@portproof/probes";
import type { Cases } from "./shape.js";

export interface BudgetProbe<S extends Shape> {
  /** Stores an item that holds this text. Rank 0 is the best. */
  add(store: S["adapter"], rank: number, text: string): Promise<unknown>;
  /** What an item costs beyond its text. */
  overhead: number;
  read(store: S["adapter"], budget: ReadBudget): Promise<Budgeted<unknown>>;
}

/** The cases of a read that takes a budget. */
export function budgetCases<S extends Shape>(probe: BudgetProbe<S>): Cases<S> {
  // Not all ASCII, so that a count of bytes shows.
  const textOf = (rank: number, cost: number): string =>
    `${rank}\u00e9`.padEnd(cost - probe.overhead, "x");
  const filled = async (t: Check<S>, costs: number[]): Promise<[S["adapter"], string[]]> => {
    const store = await t.create();
    const texts = costs.map((cost, rank) => textOf(rank, cost));
    for (const rank of [2, 0, 3, 1]) await probe.add(store, rank, texts[rank] as string);
    return [store, texts];
  };
  const keeps =
    (budgets: [items: number, characters: number, kept: number][]) => async (t: Check<S>) => {
      const [store, texts] = await filled(t, [20, 20, 20, 20]);
      for (const [items, characters, kept] of budgets) {
        const read = await t.resolves(
          () => probe.read(store, { items, characters }),
          "The budget is valid",
        );
        const promise = `A budget of ${items} items and ${characters} characters holds the best ${kept} of 4, at 20 characters each`;
        t.equal(read.items, texts.slice(0, kept), promise);
        t.equal(read.truncated, kept < 4, "`truncated` says whether anything was left out");
      }
    };
  return {
    items: keeps([
      [2, 1000, 2],
      [4, 1000, 4],
      [5, 1000, 4],
      [0, 1000, 0],
    ]),
    characters: keeps([
      [9, 40, 2],
      [9, 59, 2],
      [9, 80, 4],
      [9, 19, 0],
      [9, 0, 0],
    ]),
    async "one-too-large"(t) {
      const [store, texts] = await filled(t, [20, 100, 20, 20]);
      const { items, truncated } = await probe.read(store, { items: 9, characters: 45 });
      // A store may stop at the item that does not fit, or pass over it.
      t.equal(
        items,
        items.length > 1 ? [texts[0], texts[2]] : [texts[0]],
        "An item that does not fit is left out whole",
      );
      t.equal(truncated, true, "`truncated` says that it was left out");
    },
    "utf-16-units": {
      since: 2,
      mistake: "The cost is counted in code points, as SQL's length() counts, or without padding.",
      async check(t) {
        const store = await t.create();
        const text = " 🦭🦭 e\u0301 ";
        await probe.add(store, 0, text);
        for (const spare of [0, -1]) {
          const characters = text.length + probe.overhead + spare;
          const { items } = await probe.read(store, { items: 9, characters });
          t.equal(items, spare < 0 ? [] : [text], "An item costs its length in UTF-16 units");
        }
      },
    },
    "no-budget": {
      mistake: "A missing budget gets a default, or means no limit.",
      async check(t) {
        const store = await t.create();
        const budgets = [
          undefined,
          { items: 5 },
          { characters: 5 },
          { items: -1, characters: 5 },
          { items: 1001, characters: 5 },
        ];
        for (const budget of budgets)
          await expectInvalid(t, "budget", () => probe.read(store, budget as ReadBudget));
      },
    },
  };
}
