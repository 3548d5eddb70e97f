import type { GraphIndex, GraphStore } from "@portproof/core";
import { rule } from "@portproof/kit";
import { Recall, range } from "@portproof/probes";
import { byBothRoutes, keysOf, SHELF } from "./routes.js";
import { type GraphCheck, type GraphShape, serving } from "./shape.js";

/** A text whose vector points this many degrees from that of `bearing(0)`. */
export const bearing = (degrees: number): string => `bearing ${degrees}`;

function vectorOf(text: string): number[] {
  // A store may embed the field alone, or as JSON.
  const degrees = /bearing (\d+)/.exec(text)?.[1];
  const radians = (Number(degrees) * Math.PI) / 180;
  return degrees ? [Math.cos(radians), Math.sin(radians), 0] : [0, 0, 1];
}

export const scriptedIndex = (): GraphIndex => ({
  dims: 3,
  embeddings: {
    embedDocuments: async (texts) => texts.map(vectorOf),
    embedQuery: async (text) => vectorOf(text),
  },
  fields: ["text"],
});

const down = (): Promise<never> => Promise.reject(new Error("The embedding service is down."));

/** In an order of arrival that is not their order by any query. */
const BEARINGS = [40, 10, 70, 0, 55, 25];

async function putBearings(store: GraphStore, namespace: string[], kind: string): Promise<void> {
  for (const degrees of BEARINGS) {
    await store.put(namespace, `${kind}${degrees}`, { text: bearing(degrees), kind });
  }
}

/** Puts items of another kind that are nearer to every query than those that it must find. */
async function crowd(store: GraphStore, namespace: string[]): Promise<void> {
  for (const degrees of QUERIES.flatMap((one) => [one, one + 1])) {
    await store.put(namespace, `other${degrees}`, { text: bearing(degrees), kind: "other" });
  }
}

const QUERIES = [2, 29, 66];

async function expectNearest(
  t: GraphCheck,
  store: GraphStore,
  { offset = 0, filter }: { offset?: number; filter?: Record<string, unknown> },
  promise: string,
): Promise<void> {
  const recall = new Recall(t);
  do {
    for (const degrees of QUERIES) {
      const due = BEARINGS.toSorted((a, b) => Math.abs(a - degrees) - Math.abs(b - degrees))
        .slice(offset, offset + 3)
        .map((one) => `own${one}`);
      const search = { query: bearing(degrees), limit: 3, offset, filter };
      const found = keysOf(await t.resolves(() => store.search(SHELF, search), promise));
      const evidence = { expected: JSON.stringify(due), actual: found };
      const isOwn = found.every((key) => key.startsWith("own"));
      t.ok(isOwn && found.length <= 3, promise, evidence);
      const nearest = found.filter((key) => due.includes(key));
      const inOrder = due.filter((key) => found.includes(key));
      t.equal(nearest, inOrder, "The nearest come first, each once");
      recall.demand(nearest.length, due.length, promise, evidence);
    }
  } while (t.capabilities.recall === "approximate" && recall.needsMoreProbes);
  recall.judge();
}

/** The score of an item for a query, or nothing where it has none or is not found. */
export async function scoreOf(store: GraphStore, key: string, degrees: number): Promise<unknown> {
  const found = await store.search(SHELF, { query: bearing(degrees) });
  return found.find((item) => item.key === key)?.score ?? undefined;
}

export const nearest = rule<GraphShape>({
  id: "GST-11",
  title: "a query finds the nearest items first, within its prefix and filter",
  mistake: "The query or the filter is dropped, or a distance is given as the score.",
  needs: ["semantic"],
  cases: byBothRoutes({
    async nearest(t, store) {
      await putBearings(store, SHELF, "own");
      await expectNearest(t, store, {}, "A query finds the nearest items");
    },
    async scores(t, store) {
      await putBearings(store, SHELF, "own");
      const scores = (await store.search(SHELF, { query: bearing(2) })).map(({ score }) => score);
      const falling = range(scores.length).every(
        (at) => Number.isFinite(scores[at]) && Number(scores[at]) < (scores[at - 1] ?? Infinity),
      );
      const evidence = { expected: "falling numbers", actual: scores };
      t.ok(scores.length > 1 && falling, "Scores are finite, and fall", evidence);
    },
    async offset(t, store) {
      await putBearings(store, SHELF, "own");
      await expectNearest(t, store, { offset: 2 }, "An offset skips the nearest items");
    },
    async prefix(t, store) {
      await putBearings(store, SHELF, "own");
      await crowd(store, ["users", "adam"]);
      await expectNearest(t, store, {}, "The prefix applies ahead of the limit");
    },
    filter: {
      needs: serving("$eq"),
      async check(t, store) {
        await putBearings(store, SHELF, "own");
        await crowd(store, SHELF);
        const filter = { kind: "own" };
        await expectNearest(t, store, { filter }, "The filter applies ahead of the limit");
      },
    },
    "several-fields": {
      supplies: { index: { ...scriptedIndex(), fields: ["title", "text"] } },
      mistake: "Each vector gives a hit, or the limit counts vectors. Take each item's best.",
      async check(t, store) {
        for (const degrees of BEARINGS) {
          const value = { title: bearing(degrees), text: `${bearing(degrees)} at length` };
          await store.put(SHELF, `own${degrees}`, value);
        }
        await expectNearest(t, store, {}, "An item with two indexed fields is one hit");
      },
    },
    "embedder-fails": {
      supplies: {
        index: { ...scriptedIndex(), embeddings: { embedDocuments: down, embedQuery: down } },
      },
      mistake: "The embedder's error is caught, and the item is left where no query finds it.",
      async check(t, store) {
        const put = (): Promise<void> => store.put(SHELF, "note", { text: bearing(0) });
        await t.rejects(put, [], "A put whose text cannot be embedded rejects");
      },
    },
    async unindexed(t, store) {
      await store.put(SHELF, "note", { text: bearing(0) }, false);
      t.equal(
        await scoreOf(store, "note", 0),
        undefined,
        "An item put with index: false has no score",
      );
    },
  }),
});

/** The item was at bearing 0, so its old vector would put it ahead of one at bearing 30. */
async function expectForgotten(t: GraphCheck, store: GraphStore, promise: string): Promise<void> {
  await store.put(SHELF, "rival", { text: bearing(30) });
  const found = await store.search(SHELF, { query: bearing(0) });
  const scored = keysOf(found.filter(({ score }) => typeof score === "number"));
  const evidence = { expected: '"rival" ahead of "note"', actual: scored };
  t.ok(!(scored[0] === "note" && scored.includes("rival")), promise, evidence);
}

export const current = rule<GraphShape>({
  id: "GST-12",
  title: "an item is scored by what it holds now",
  mistake: "A put or a delete leaves the item's old vectors behind.",
  needs: ["semantic"],
  cases: byBothRoutes({
    async "replaced-text"(t, store) {
      for (const degrees of [0, 60]) await store.put(SHELF, "note", { text: bearing(degrees) });
      await expectForgotten(t, store, "Text that was replaced does not rank its item");
    },
    async "removed-field"(t, store) {
      await store.put(SHELF, "note", { text: bearing(0) });
      await store.put(SHELF, "note", { title: "none" });
      await expectForgotten(t, store, "A field that was removed does not rank its item");
    },
    async "deleted-item"(t, store) {
      await store.put(SHELF, "note", { text: bearing(0) });
      await store.delete(SHELF, "note");
      await expectForgotten(t, store, "A deleted item is not found");
      await store.put(SHELF, "note", { title: "none" });
      await expectForgotten(t, store, "A deleted item's text does not rank a new one of its key");
    },
  }),
});
