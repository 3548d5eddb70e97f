import type { EpisodeQuery } from "@portproof/core";
import type { Check } from "@portproof/kit";
import { MANY, mapValues, range, storeRule, textOfLength } from "@portproof/probes";
import { budgetCases } from "../stores/budgets.js";
import { minute, SCOPE } from "../stores/shape.js";
import { AMPLE, appendAll, summaries } from "./probes.js";
import type { EpisodeShape } from "./shape.js";

export const budgets = storeRule<EpisodeShape>({
  id: "EPI-04",
  title: "a read fits its budget with the best whole episodes, and says whether it was cut",
  mistake:
    "One half of the budget is ignored, it is applied before the ranking, or a summary is cut.",
  cases: budgetCases<EpisodeShape>({
    add: (store, rank, summary) => appendAll(store, [{ summary, at: minute(-rank) }]),
    overhead: 0,
    async read(store, budget) {
      const { items, truncated } = await store.query(SCOPE, { budget });
      return { items: items.map(({ summary }) => summary), truncated };
    },
  }),
});

const LONG_WORD = "pneumonoultramicroscopicsilicovolcanoconiosis".repeat(23);

/** A summary, and a text that shares one word with it. */
const SEARCHES: Record<string, [summary: string, text: string]> = {
  "text-of-digits": ["Order 4711 shipped", "4711"],
  "text-with-accents": ["Stayed in \u00c9vora, at last", "\u00e9vora"],
  "text-in-another-script": ["Встреча перенесена", "встреча"],
  "text-of-a-long-word": [`It was ${LONG_WORD}`, LONG_WORD],
  "text-of-a-short-common-word": ["Asked IT", "it"],
  "text-beside-punctuation": ["Asked:\n(refund).", "refund"],
  "text-between-joiners": ["Ran full_refund_job", "x_refund_y"],
  "text-of-many-words": [
    "The refund came",
    `${range(300)
      .map((n) => `w${n}`)
      .join(" ")} refund`,
  ],
  "text-at-the-far-end": [`${textOfLength(70_000)} walrus`, "walrus"],
};

export const filters = storeRule<EpisodeShape>({
  id: "EPI-05",
  title: "filters apply before the budget; the order is by shared words, or else newest first",
  mistake: "The newest are fetched first, and filtered or ranked afterwards.",
  cases: {
    "before-the-budget": {
      tags: ["large"],
      async check(t) {
        const store = await t.create();
        await appendAll(store, [
          { summary: "the walrus", kind: "rare" },
          ...range(110).map((n) => ({ at: minute(n + 1) })),
        ]);
        const budget = { items: 1, characters: 20 };
        for (const query of [{ kinds: ["rare"] }, { until: minute(1) }, { text: "walrus" }]) {
          t.equal(
            await summaries(store, { ...query, budget }),
            ["the walrus"],
            "An old match is found behind many newer episodes",
          );
        }
        t.equal(
          (await store.query(SCOPE, { kinds: ["rare"], budget })).truncated,
          false,
          "What a filter leaves out is no cut",
        );
      },
    },
    async "archived-take-no-room"(t) {
      const store = await t.create();
      const ids = await appendAll(
        store,
        range(5).map((n) => ({ summary: `e${n}`, at: minute(n) })),
      );
      await store.archive(SCOPE, ids.slice(3));
      await store.tombstone(SCOPE, ids.slice(1, 3));
      t.equal(
        await summaries(store, { budget: { items: 1, characters: 2 } }),
        ["e0"],
        "Only active episodes use up the budget",
      );
    },
    "kinds-and-times": {
      mistake: "A bound is on the wrong side or compared as text, or an empty `kinds` means all.",
      async check(t) {
        const store = await t.create();
        const kinds = ["note", "task", "notes", "Note"];
        await appendAll(
          store,
          [2, 0, 3, 1].map((n) => ({
            summary: `${n}`,
            at: minute(n),
            kind: kinds[n],
            importance: 1 - n / 4,
          })),
        );
        const cases: [Partial<EpisodeQuery>, string, string][] = [
          [{}, "3210", "Without text the newest come first"],
          [{ since: minute(1) }, "321", "since is inclusive"],
          [{ until: minute(2) }, "10", "until is exclusive"],
          [
            { since: "2024-03-01T14:01:00+02:00", until: "2024-03-01T07:02:00.001-05:00" },
            "21",
            "Bounds are instants",
          ],
          [{ kinds: ["note", "task"] }, "10", "kinds matches any of its entries, exactly"],
          [{ kinds: ["note", "task"], since: minute(1) }, "1", "Filters combine"],
          [{ kinds: [] }, "", "An empty list of kinds matches nothing"],
        ];
        for (const [query, expected, promise] of cases) {
          t.equal(await t.resolves(() => summaries(store, query), promise), [...expected], promise);
        }
      },
    },
    text: {
      mistake:
        "The text is ignored, matched as one phrase, used as query syntax, or bypasses the filters.",
      async check(t) {
        const store = await t.create();
        const match = "The refund policy changed";
        await appendAll(store, [
          { summary: "Lunch was late", at: minute(-1) },
          { summary: match, importance: 0.1 },
          { summary: "Ada booked trains", at: minute(1), importance: 1, kind: "trip" },
        ]);
        for (const text of ["refund", "policy refund", "REFUND", `refund, "policy"? (`]) {
          const [first] = await t.resolves(
            () => summaries(store, { text }),
            "Any text can be searched for",
          );
          t.equal(
            first,
            match,
            `An episode that shares the words of ${text} outranks those that share none`,
          );
        }
        for (const filter of [{ kinds: ["trip"] }, { since: minute(1) }, { until: minute(0) }]) {
          const found = await summaries(store, { text: "refund", ...filter });
          t.equal(
            found.filter((one) => one === match),
            [],
            "Filters hold for a search too",
          );
        }
      },
    },
    ...mapValues(SEARCHES, ([summary, text]) => ({
      since: 2,
      mistake: "The tokeniser drops or cuts this kind of word, or looks at part of the text only.",
      async check(t: Check<EpisodeShape>) {
        const store = await t.create();
        const [id] = await appendAll(store, [{ summary, importance: 0 }, { at: minute(1) }]);
        const promise = "An episode that shares a word with the text outranks a newer one";
        const { items } = await t.resolves(
          () => store.query(SCOPE, { text, budget: AMPLE }),
          promise,
        );
        t.equal(items[0]?.id, id, promise);
      },
    })),
    "behind-1000": {
      since: 2,
      tags: ["large"],
      async check(t) {
        const store = await t.create();
        const newer = range(MANY).map((n) => ({ at: minute(n + 1), kind: `kind${n}` }));
        await appendAll(store, [{ summary: "the walrus", kind: "rare" }, ...newer]);
        const kinds = [...range(999).map((n) => `none${n}`), "rare"];
        for (const query of [{ kinds }, { until: minute(1) }, { text: "walrus" }]) {
          const found = await summaries(store, { ...query, budget: { items: 1, characters: 20 } });
          t.equal(found, ["the walrus"], `${Object.keys(query)} finds it behind ${MANY} episodes`);
        }
        const { truncated } = await store.query(SCOPE, { budget: AMPLE });
        t.equal(truncated, true, "`truncated` says that more than 1,000 episodes did not fit");
      },
    },
    "archived-and-filters": {
      since: 2,
      mistake: "`includeArchived` is lost on the path of a search, or turns the filters off.",
      async check(t) {
        const store = await t.create();
        const ids = await appendAll(store, [
          { summary: "walrus" },
          { kind: "task", at: minute(1) },
        ]);
        await store.archive(SCOPE, ids);
        for (const query of [{ text: "walrus" }, { kinds: ["note"] }, { until: minute(1) }]) {
          const [first] = await summaries(store, { ...query, includeArchived: true });
          t.equal(first, "walrus", `${Object.keys(query)} holds together with includeArchived`);
          t.equal(
            await summaries(store, query),
            [],
            "Without it, no filter finds what is archived",
          );
        }
      },
    },
  },
});
