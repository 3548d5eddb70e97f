import type { GraphStore } from "@portproof/core";
import { rule } from "@portproof/kit";
import { byBothRoutes, expectFound, keysOf, type RouteCase, SHELF, shelve } from "./routes.js";
import { type GraphCheck, type GraphShape, type Operator, serving } from "./shape.js";

type Fields = Record<string, unknown>;
/** A filter, and the one-letter keys of the items that match it. */
type Example = [filter: Fields, keys: string];

const ITEMS = {
  a: { n: -1.5, word: "tea", done: true },
  b: { n: 0, word: "", done: false },
  c: { n: 2, word: "Tea", done: true },
  d: { n: 9, word: "teapot", done: false },
  e: { n: 10, word: "it's 100%", done: false },
};

export function filtering(
  operators: Operator[],
  examples: Example[],
  items: Record<string, Fields> = ITEMS,
): Exclude<RouteCase, (...args: never[]) => unknown> {
  return {
    needs: serving(...operators),
    async check(t, store) {
      await shelve(store, items);
      for (const [filter, keys] of examples) {
        const promise = `The filter ${JSON.stringify(filter)} finds the items that match`;
        await expectFound(t, store, [SHELF, { filter }], [...keys], promise);
      }
    },
  };
}

const EXAMPLES: Record<Operator, Example[]> = {
  $eq: [
    [{ word: "tea" }, "a"],
    [{ word: { $eq: "it's 100%" } }, "e"],
    [{ n: { $eq: -1.5 } }, "a"],
    [{ done: true }, "ac"],
    [{ other: "tea" }, ""],
    [{}, "abcde"],
  ],
  $ne: [
    [{ word: { $ne: "tea" } }, "bcde"],
    [{ n: { $ne: 0 } }, "acde"],
    [{ done: { $ne: false } }, "ac"],
  ],
  $gt: [
    [{ n: { $gt: 2 } }, "de"],
    [{ n: { $gt: 0 } }, "cde"],
  ],
  $gte: [
    [{ n: { $gte: 9 } }, "de"],
    [{ n: { $gte: 0 } }, "bcde"],
  ],
  $lt: [
    [{ n: { $lt: 10 } }, "abcd"],
    [{ n: { $lt: 0 } }, "a"],
  ],
  $lte: [
    [{ n: { $lte: 2 } }, "abc"],
    [{ n: { $lte: 0 } }, "ab"],
  ],
  $in: [
    [{ word: { $in: ["tea", ""] } }, "ab"],
    [{ n: { $in: [0, 9, 7] } }, "bd"],
  ],
  $nin: [
    [{ word: { $nin: ["tea", ""] } }, "cde"],
    [{ n: { $nin: [0, 9, 7] } }, "ace"],
  ],
};

export const filters = rule<GraphShape>({
  id: "GST-06",
  title: "a filter finds exactly the items that meet all of its conditions",
  mistake:
    "Numbers are compared as text, a falsy value is skipped, or one condition replaces another.",
  cases: byBothRoutes({
    ...Object.fromEntries(
      Object.entries(EXAMPLES).map(([operator, examples]) => [
        operator.slice(1),
        filtering([operator as Operator], examples),
      ]),
    ),
    "falsy-values": filtering(
      ["$eq"],
      [
        [{ n: 0 }, "b"],
        [{ word: "" }, "b"],
        [{ done: false }, "bde"],
      ],
    ),
    "several-keys": filtering(
      ["$eq"],
      [
        [{ done: true, n: 2 }, "c"],
        [{ done: true, n: 9 }, ""],
      ],
    ),
    "two-operators": filtering(
      ["$gt", "$lt"],
      [
        [{ n: { $gt: 1, $lt: 10 } }, "cd"],
        [{ n: { $lt: 10, $gt: 1 } }, "cd"],
      ],
    ),
    "range-beside-text": {
      needs: serving("$gt"),
      mistake: "Every item's field is cast to a number, so one that holds text fails the search.",
      async check(t, store) {
        await shelve(store, { ...ITEMS, text: { n: "unknown" } });
        const promise = "A range finds the numbers that match, beside an item that holds text";
        const filter = { n: { $gt: 2 } };
        const found = await t.resolves(() => store.search(SHELF, { filter }), promise);
        // Whether text is above a number is left to GST-15.
        const numbers = keysOf(found).filter((key) => key !== "text");
        t.equal(numbers.sort(), ["d", "e"], promise);
      },
    },
    exponents: filtering(
      ["$eq"],
      [
        [{ n: 1e-7 }, "a"],
        [{ n: 1e21 }, "b"],
      ],
      { a: { n: 1e-7 }, b: { n: 1e21 } },
    ),
  }),
});

/** Each is refused, or finds no item but those that match it. */
async function expectNotDropped(
  t: GraphCheck,
  store: GraphStore,
  examples: Example[],
): Promise<void> {
  for (const [filter, keys] of examples) {
    const found = await t.attempt(() => store.search(SHELF, { filter }));
    const strays = found.ok ? keysOf(found.value).filter((key) => !keys.includes(key)) : [];
    t.equal(strays, [], `The filter ${JSON.stringify(filter)} finds no item that fails it`);
  }
}

export const unserved = rule<GraphShape>({
  id: "GST-07",
  title:
    "a condition that the store does not serve is refused or matches nothing, and is never dropped",
  mistake: "A switch over the operators has no default, so the search runs with no condition.",
  cases: byBothRoutes({
    async "unknown-operator"(t, store) {
      await shelve(store, ITEMS);
      await expectNotDropped(t, store, [[{ n: { $between: [1, 3] } }, "c"]]);
    },
    async "undeclared-operators"(t, store) {
      const undeclared = Object.entries(EXAMPLES).filter(
        ([operator]) => !t.has(...serving(operator as Operator)),
      );
      if (undeclared.length === 0) t.unsupported("an operator that `filters` leaves out");
      await shelve(store, ITEMS);
      for (const [, examples] of undeclared) await expectNotDropped(t, store, examples);
    },
    async "empty-list"(t, store) {
      await shelve(store, ITEMS);
      await expectNotDropped(t, store, [[{ n: { $in: [] } }, ""]]);
    },
    async "other-shapes"(t, store) {
      await shelve(store, {
        a: { owner: { name: "ada" }, tags: ["x"], closed: null },
        b: { owner: { name: "bob" }, tags: ["y"], closed: "May" },
      });
      await expectNotDropped(t, store, [
        [{ owner: { name: "ada" } }, "a"],
        [{ "owner.name": "ada" }, "a"],
        [{ tags: ["x"] }, "a"],
        [{ closed: null }, "a"],
      ]);
    },
  }),
});
