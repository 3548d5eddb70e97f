import { rule, show } from "@portproof/kit";
import { EXACT, type RecordSearchShape } from "./shape.js";
import { filler } from "./words.js";
import { hitFor, label, scenario, type World } from "./world.js";

export const roundTrip = rule<RecordSearchShape>({
  id: "SRCH-01",
  title: "an indexed record is found, above records that share no word with the query",
  mistake:
    "A distance is used as the score, so the worst match leads; or the write is not awaited.",
  cases: {
    "one-batch": scenario((w) => w.establish(w.record("b"), w.record("a"), w.record("c"))),
    "separate-calls": {
      mistake:
        "Each index call replaces the whole index, or a search result is cached across writes.",
      check: scenario(async (w) => {
        const [first, second] = [w.record("first"), w.record("second")];
        await w.index(first);
        await w.searchFor(second);
        await w.index(second);
        await w.expectFound(second, "A record is found by a query that was made before it existed");
        await w.expectFound(first, "A later call keeps the earlier records");
      }),
    },
    "among-1100": {
      since: 2,
      tags: ["large"],
      mistake: "The holders of each word are cut to a limit before their scores are added up.",
      check: scenario(async (w) => {
        const [a, b, other] = w.words().split(" ");
        const records = w.records("", 1100, (at) => ({
          name: `record-${1000 + at}`,
          text: `${at % 2 ? a : b} ${other}`,
        }));
        // The first and the last, and evenly between them, by key and by age.
        const step = Math.floor((records.length - 1) / (w.probes - 1));
        const best = records.filter((_, at) => at % step === 0).slice(0, w.probes);
        for (const one of best) one.text = `${a} ${b}`;
        await w.index(...records);
        const hits = await w.search(`${a} ${b}`, { k: best.length });
        for (const one of best) w.expectAmong(hits, one, "The best of 1,100 matches are returned");
      }),
    },
    "among-many": {
      mistake: "Candidates are cut to a limit before they are ranked.",
      check: scenario(async (w) => {
        const records = w.records("record", 120);
        await w.index(...records);
        for (const record of records.filter((_, at) => w.probes > 3 || at % 17 === 0)) {
          await w.expectFound(record, "The best of 120 records is the one hit for k: 1", { k: 1 });
        }
      }),
    },
  },
});

export const hitShape = rule<RecordSearchShape>({
  id: "SRCH-02",
  title: "hits repeat the record's key and title, once each, with scores that never rise",
  mistake:
    "A field is rebuilt from an internal id, or taken from the row without being mapped back.",
  cases: {
    "key-and-title": scenario(async (w, t) => {
      const titles = [` Ünïcode "Title" 🎉 <b>\n${"long ".repeat(100)}`, "0", "", undefined];
      const records = titles.map((title, at) =>
        w.record(`Docs/Read Me:${at}.md`, {
          kind: "Help Page",
          ...(title !== undefined && { title }),
        }),
      );
      await w.index(...records);
      for (const record of records) {
        const [hit] = await w.searchFor(record);
        const { scope, kind, name, title } = record;
        // An empty title may come back as it was given, or as none.
        const expected = {
          scope,
          kind,
          name,
          title: title === "" && hit?.title !== "" ? undefined : title,
        };
        const actual = { scope: hit?.scope, kind: hit?.kind, name: hit?.name, title: hit?.title };
        const promise =
          "A hit has its record's scope, kind and name, and a title only if that has one";
        w.likely(hit?.name === name, promise, { expected: show(expected), actual });
        if (hit?.name === name) t.equal(actual, expected, promise);
      }
    }),
    "planes-disagree": {
      needs: ["embedder", "lexical"],
      mistake: "The fused hits keep the order of one plane.",
      check: scenario(async (w, t) => {
        const query = w.wordAt();
        const [near, far] = [w.wordAt(0.9, query), w.wordAt(0.5, query)];
        await w.index(
          w.record("a-by-vector", { text: near }),
          w.record("b-by-words", { text: `${far} ${query}` }),
          w.record("c-by-neither"),
        );
        const scores = (await w.search(query)).map(({ score }) => score);
        const falling = scores.toSorted((a, b) => b - a);
        t.equal(scores, falling, "Scores never rise, whichever plane wins");
      }),
    },
    scores: {
      mistake:
        "The score is a distance, a constant or text, or is not what the list was sorted by.",
      check: scenario(async (w, t) => {
        const winner = w.record("m-winner");
        const [one, two] = winner.text.split(" ");
        const partial = [`${one} ${two} ${w.words(1)}`, `${one} ${w.words(2)}`];
        const unrelated = w.records("unrelated", 4);
        await w.index(
          ...unrelated,
          ...w.records("partial", 2, (at) => ({ text: partial[at] })),
          winner,
        );
        const hits = await w.searchFor(winner);
        const scores = hits.map(({ score }) => score);
        const evidence = { expected: "finite numbers, highest first", actual: scores };
        t.ok(scores.every(Number.isFinite), "Every score is a finite number", evidence);
        const rises = scores.some((score, at) => at > 0 && score > (scores[at - 1] as number));
        t.ok(!rises, "Scores never rise down the list", evidence);
        const best = hitFor(hits, winner)?.score ?? Number.NaN;
        const beaten = unrelated.every((other) => best > (hitFor(hits, other)?.score ?? -Infinity));
        w.likely(beaten, "A clear winner scores strictly above unrelated records", {
          expected: `${label(winner)} above each of note/unrelated-*`,
          actual: hits.map((hit) => [label(hit), hit.score]),
        });
      }),
    },
    "no-repeats": {
      mistake: "The planes' lists are joined without merging, or each chunk of a text is a hit.",
      check: scenario(async (w) => {
        const short = w.record("short");
        const long = w.record("long", { text: `${short.text} ${filler(1500)}`.repeat(6) });
        await w.index(short, long);
        const hits = await w.searchFor(short);
        w.expectAmong(hits, short, "An indexed record is among the hits");
        w.expectOnly(hits, [short, long], "No kind and name appears twice");
      }),
    },
  },
});

/** Indexes `count` records that all hold the returned word. */
async function sharingAWord(w: World, count: number): Promise<string> {
  const shared = w.words(1);
  await w.index(...w.records("match", count, () => ({ text: `${shared} ${w.words(2)}` })));
  return shared;
}

export const limit = rule<RecordSearchShape>({
  id: "SRCH-03",
  title: "there are at most `k` hits, and a `k` that cannot be served is refused",
  mistake: "`k` is applied to each plane and not to the fused list, or is off by one.",
  cases: {
    "at-most-k": scenario(async (w, t) => {
      const query = await sharingAWord(w, 12);
      await w.index(...w.records("other", 4));
      for (const k of [1, 2, 5, 11]) {
        const { length } = await w.search(query, { k });
        t.ok(length <= k, `k: ${k} bounds the hits`, {
          expected: `at most ${k} hits`,
          actual: length,
        });
      }
    }),
    "k-zero": {
      mistake: "`k || default` takes 0 for unset, or 0 is passed to a backend that refuses it.",
      check: scenario(async (w, t) => {
        const query = await sharingAWord(w, 2);
        const hits = await t.resolves(() => w.search(query, { k: 0 }), "k: 0 is accepted");
        t.equal(hits, [], "k: 0 gives no hits");
      }),
    },
    "invalid-k": {
      mistake: "`k` is clamped or rounded in silence. Reject it with the code invalid_input.",
      check: scenario(async (w, t) => {
        const query = await sharingAWord(w, 2);
        for (const k of [-1, 1.5, Number.NaN, Infinity, t.capabilities.maxK + 1]) {
          await t.rejects(() => w.search(query, { k }), "invalid_input", `k: ${k} is refused`);
        }
      }),
    },
  },
});

export const fullPages = rule<RecordSearchShape>({
  id: "SRCH-04",
  title: "a page is full whenever enough visible records hold the query's words",
  mistake: "A backend default, such as ef_search or a page size, caps the candidates below `k`.",
  cases: {
    "usual-sizes": scenario(async (w) => {
      const query = await sharingAWord(w, 60);
      for (const k of [1, 10, 50, 100]) {
        w.expectCount(
          await w.search(query, { k }),
          Math.min(k, 60),
          `k: ${k} of 60 matches is filled`,
        );
      }
    }),
    "max-k": {
      tags: ["large"],
      check: scenario(async (w, t) => {
        const { maxK } = t.capabilities;
        const count = Math.min(maxK + 20, 5000);
        const query = await sharingAWord(w, count);
        const hits = await t.resolves(() => w.search(query, { k: maxK }), "k: maxK is accepted");
        w.expectCount(hits, Math.min(maxK, count), `k: ${maxK} of ${count} matches is filled`);
      }),
    },
    shadowed: {
      mistake:
        "Shadowed base records are dropped after the cut to `k`, which leaves the page short.",
      check: scenario(async (w) => {
        const query = w.words(2);
        const bases = w.records("page", 80, () => ({ text: query }));
        const text = (): string => `${query} ${w.words(2)}`;
        await w.index(...bases, ...w.records("page", 80, () => ({ tenant: "acme", text: text() })));
        for (const k of w.probes > 3 ? [50] : [1, 10, 50]) {
          const hits = await w.search(query, { k, tenant: "acme" });
          w.expectCount(hits, k, `k: ${k} is filled behind 80 shadowed records`);
        }
      }),
    },
  },
});

export const nothingToFind = rule<RecordSearchShape>({
  id: "SRCH-05",
  title: "a blank query, an empty store and an unknown scope or kind give `[]`",
  mistake: "A missing table or index is an error, or a filter that matches nothing is dropped.",
  cases: {
    "blank-query": {
      mistake: "A blank query is embedded, or read as match-all. Return [] first.",
      check: scenario(async (w, t) => {
        await w.index(w.record("a"), w.record("b"));
        for (const query of ["", "   ", "\n\t"]) {
          const promise = `The query ${show(query)} gives no hits`;
          t.equal(await t.resolves(() => w.search(query), promise), [], promise);
        }
      }),
    },
    "empty-store": scenario(async (w, t) => {
      const promise = "An empty store gives no hits";
      t.equal(await t.resolves(() => w.search(w.words()), promise), [], promise);
    }),
    "unknown-scope-or-kind": scenario(async (w, t) => {
      const record = w.record("a");
      await w.index(record);
      for (const view of [{ scope: "elsewhere" }, { kind: "recipe" }]) {
        const promise = `${show(view)} gives no hits`;
        t.equal(await t.resolves(() => w.searchFor(record, view), promise), [], promise);
      }
    }),
  },
});

export const repeatable = rule<RecordSearchShape>({
  id: "SRCH-26",
  title: "a search repeated on an unchanged store gives the same hits in the same order",
  mistake: "Ties are left in whatever order the backend or parallel workers produce.",
  needs: [EXACT],
  cases: {
    ties: scenario(async (w, t) => {
      const text = w.words();
      await w.index(...w.records("twin", 12, () => ({ text })), ...w.records("other", 3));
      const page = async (): Promise<string[]> => (await w.search(text, { k: 8 })).map(label);
      const first = await page();
      t.ok(first.length > 1, "Tied records are returned", { expected: "8 hits", actual: first });
      for (const _ of [1, 2, 3, 4]) {
        await w.search(w.words());
        t.equal(await page(), first, "The same search gives the same list");
      }
    }),
  },
});

// In code point order, which locale, UTF-16, numeric and joined-key orders all disagree with.
const KINDS_IN_ORDER = ["Z", "a", "a-b"];
const NAMES_IN_ORDER = ["10", "9", "B", "a", "z", "é", "～", "😀"];

export const keyOrderedTies = rule<RecordSearchShape>({
  id: "SRCH-31",
  title: "records with the same text are ordered by kind, then name, also where `k` cuts them",
  mistake: "Ties follow insertion order or localeCompare, or are sorted only after the cut.",
  needs: ["keyOrderedTies"],
  cases: {
    "by-code-point": scenario(async (w) => {
      const text = w.words();
      const ordered = KINDS_IN_ORDER.flatMap((kind) =>
        NAMES_IN_ORDER.map((name) => w.record(name, { kind, text })),
      );
      await w.index(
        ...ordered.map((_, at) => ordered[(at * 7 + 5) % ordered.length] as (typeof ordered)[0]),
      );
      const actual = (await w.search(text, { k: ordered.length })).map(label);
      const expected = ordered.map(label).filter((one) => actual.includes(one));
      const held = actual.length > 1 && actual.join() === expected.join();
      w.likely(held, "Tied records come in key order", { expected: expected.join(", "), actual });
    }),
    "across-the-cut": scenario(async (w) => {
      const text = w.words();
      const records = w.records("", 100, (at) => ({ name: `twin-${100 + at}`, text }));
      // The first in key order go in the middle, so neither oldest-first nor newest-first passes.
      await w.index(...records.slice(50), ...records.slice(0, 50));
      const hits = await w.search(text, { k: 3 });
      for (const record of records.slice(0, 3)) {
        w.expectAmong(hits, record, "k: 3 of 100 tied records keeps the first three keys");
      }
    }),
  },
});
