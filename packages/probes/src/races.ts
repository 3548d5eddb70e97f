import type { Assertions, CaseDefinition, Check, Shape } from "@portproof/kit";
import { mapValues, range } from "./collections.js";

/** A race, written once. `handle(n)` is the handle that racer n uses: one for all, or two in turn. */
export type Race<S extends Shape> = (
  t: Check<S>,
  handle: (racer: number) => S["adapter"],
) => Promise<void>;

type Open<S extends Shape> = (t: Check<S>) => Promise<S["adapter"]>;

export const RACERS = 8;
/** Run a race this often, on new keys: a pool that is still connecting staggers the first round. */
export const ROUNDS = range(3);

/** Makes `count` calls at once. */
export function together<T>(call: (racer: number) => Promise<T>, count = RACERS): Promise<T[]> {
  return Promise.all(range(count).map(call));
}

/** Of calls made at once, one succeeds and the rest are refused with `code`. Gives the winner. */
export async function soleWinner(
  t: Assertions,
  call: (racer: number) => Promise<unknown>,
  code: string,
  count = RACERS,
): Promise<number> {
  const replies = await together((racer) => t.attempt(() => call(racer)), count);
  const outcomes = replies.map((reply) => (reply.ok ? "won" : reply.code));
  const expected = [...Array(count - 1).fill(code), "won"].sort();
  t.equal(outcomes.toSorted(), expected, `One writer wins, and the rest get ${code}`);
  return outcomes.indexOf("won");
}

/** A case that runs the race on one handle. */
export function onOneHandle<S extends Shape>(race: Race<S>): CaseDefinition<S> {
  return {
    tags: ["race"],
    async check(t) {
      const store = await t.create();
      await race(t, () => store);
    },
  };
}

/** A case for each race, whose racers take two handles in turn. */
export function onTwoHandles<S extends Shape>(
  races: Readonly<Record<string, Race<S>>>,
  open: Open<S> = (t) => t.create(),
): Record<string, CaseDefinition<S>> {
  return mapValues(races, (race) => ({
    tags: ["race"],
    mistake: "The lock lives in one handle's memory. Let the backend decide the race.",
    async check(t) {
      const first = await open(t);
      const second = await t.reopen(first);
      await race(t, (racer) => (racer % 2 === 0 ? first : second));
    },
  }));
}
