import type { CaseDefinition, Check, Shape } from "@portproof/kit";
import { range } from "../shared/range.js";
import { mapValues } from "./rule.js";

/** A race, written once. `handle(n)` is the handle that racer n uses: one for all, or two in turn. */
export type Race<S extends Shape> = (
  t: Check<S>,
  handle: (racer: number) => S["adapter"],
) => Promise<void>;

export const RACERS = 8;
/** Run a race this often, on new keys: a pool that is still connecting staggers the first round. */
export const ROUNDS = range(3);

export function together<T>(call: (racer: number) => Promise<T>, count = RACERS): Promise<T[]> {
  return Promise.all(range(count).map(call));
}

export function onOneHandle<S extends Shape>(race: Race<S>): CaseDefinition<S> {
  return {
    tags: ["race"],
    async check(t) {
      const store = await t.create();
      await race(t, () => store);
    },
  };
}

export function onTwoHandles<S extends Shape>(
  races: Readonly<Record<string, Race<S>>>,
): Record<string, CaseDefinition<S>> {
  return mapValues(races, (race) => ({
    tags: ["race"],
    mistake: "The lock lives in one handle's memory. Let the backend decide the race.",
    async check(t) {
      const first = await t.create();
      const second = await t.reopen(first);
      await race(t, (racer) => (racer % 2 === 0 ? first : second));
    },
  }));
}
