import type { SearchRecord } from "@portproof/core";
import { rule, show } from "@portproof/kit";
import { range } from "@portproof/probes";
import { EXACT, LEXICAL_SCORES, type RecordSearchShape } from "./shape.js";
import { filler } from "./words.js";
import { hitFor, type Play, scenario } from "./world.js";

/** In each pattern X and Y are words of the record. Y stands clear, for engines that split on spaces. */
function asText(...patterns: string[]): Play {
  return scenario(async (w, t) => {
    const record = w.record("page");
    const [x = "", y = ""] = record.text.split(" ");
    await w.index(record, ...w.records("other", 2));
    for (const pattern of patterns) {
      const query = pattern.replace(/X|Y/g, (mark) => (mark === "X" ? x : y));
      const hits = await t.resolves(
        () => w.search(query),
        `The query ${show(query)} raises no error`,
      );
      w.expectMatch(hits, record, query, "The record with the query's other words is a hit");
    }
  });
}

export const notSyntax = rule<RecordSearchShape>({
  id: "SRCH-06",
  title: "query text is never syntax",
  mistake:
    "The query goes to MATCH, to_tsquery or a RegExp as typed. Split it into words and quote each.",
  cases: {
    quotes: asText('"X Y', 'X" Y', '"" Y', "X' Y", "it's Y", "`X Y", '"X" Y'),
    brackets: asText("(X Y", "X) Y", "[X Y", "X] Y", "{X Y", "<X> Y", "() Y"),
    punctuation: asText(
      ...[..."-+*:&!%\\?|,^~;$/@#"].flatMap((mark) => [`${mark}X Y`, `Y X${mark}`]),
      ...["Y - X", "Y & | X", "title:X Y", "Y -- X"],
    ),
    keywords: asText(
      "Y AND",
      "AND Y",
      "Y AND absent",
      "Y OR",
      "OR Y",
      "NOT Y",
      "Y NOT X",
      "Y NEAR",
      "NEAR( Y",
    ),
  },
});

/** Each query matches the record with that text. */
function matches(...pairs: [text: string, ...queries: string[]][]): Play {
  return scenario(async (w) => {
    const records = pairs.map(([text], at) =>
      w.record(`page-${at}`, { text: `${w.words(1)} ${text}` }),
    );
    await w.index(...records, ...w.records("other", 3));
    for (const [at, record] of records.entries()) {
      for (const query of pairs[at]?.slice(1) ?? []) {
        w.expectMatch(await w.search(query), record, query, `The query ${show(query)} matches`);
      }
    }
  });
}

/** Three records of one length hold one, two and three of the query's words. */
function moreWordsWin({ others = 0, padding = 0, rewrites = 0 }): Play {
  return scenario(async (w) => {
    const [a, b, c] = w.words().split(" ");
    const texts = [`${a} ${b} ${w.words(1)}`, `${a} ${b} ${c}`, `${a} ${w.words(2)}`];
    const records = w.records("page", 3, (at) => ({
      text: `${texts[at]} ${w.words(padding)}`.trim(),
    }));
    for (const n of range(rewrites)) await w.index(w.record("page-1", { text: `${b} ${c} x${n}` }));
    await w.index(...records, ...w.records("other", others));
    const hits = await w.search(`${a} ${b} ${c}`, { k: 10 + others });
    const [two, three, one] = records.map((record) => w.wordScore(hits, record));
    for (const [more = 0, fewer = 0] of [
      [three, two],
      [two, one],
    ]) {
      w.likely(more > fewer, "More of the query's words score higher", {
        expected: "a score that falls from three words to one",
        actual: { three, two, one },
      });
    }
  });
}

function scoresAsBm25(afterChanges: boolean): Play {
  return scenario(async (w, t) => {
    const [common = "", rare = ""] = w.words(2).split(" ");
    if (afterChanges) {
      const gone = w.records("page", 12, () => ({ text: `${rare} ${filler(200)}` }));
      await w.index(...gone);
      await w.delete(...gone.slice(4));
    }
    const pages = [
      { word: common, count: 1, length: 4 },
      { word: common, count: 3, length: 4 },
      { word: common, count: 1, length: 16 },
      { word: rare, count: 1, length: 4 },
    ];
    const records = pages.map(({ word, count, length }, at) =>
      w.record(`page-${at}`, { text: `${word} `.repeat(count) + w.words(length - count) }),
    );
    await w.index(...records, ...w.records("other", 6, () => ({ text: w.words(2) })));
    const hits = await w.search(`${common} ${rare}`);
    const scores = records.map((record) => hitFor(hits, record)?.lexicalScore ?? Number.NaN);
    const [plain = 0, repeated = 0, long = 0, ofRare = 0] = scores;
    // The mean length is 4, so the three weights are 1 / 2.2, 3 / 4.2 and 1 / 4.9.
    const ratios = [
      ["Three of a word", repeated / plain, 6.6 / 4.2],
      ["A text four times as long", long / plain, 2.2 / 4.9],
    ] as const;
    for (const [what, actual, due] of ratios) {
      t.ok(Math.abs(actual - due) < 0.01, `${what} scores as BM25 says`, {
        expected: `${due.toFixed(2)} times the score of the plain record`,
        actual,
      });
    }
    t.ok(ofRare > plain, "A rarer word scores higher", {
      expected: `more than ${plain}`,
      actual: ofRare,
    });
  });
}

export const words = rule<RecordSearchShape>({
  id: "SRCH-27",
  title: "one word is enough to match, in any case and script, and more words score higher",
  mistake:
    "Stored text and queries are split or folded differently, or only ASCII counts as letters.",
  needs: ["lexical"],
  cases: {
    "one-word": {
      mistake: "The query's words are joined by AND, or searched as a phrase.",
      check: matches(["heron otter badger", "otter", "unicorn otter", "badger unicorn phoenix"]),
    },
    "letter-case": matches(
      ["Heron OTTER badger", "heron", "otter", "BADGER"],
      ["Éclair Москва", "éclair", "ÉCLAIR", "москва"],
    ),
    scripts: matches(
      ["smörgåsbord façade", "smörgåsbord"],
      ["привет столица", "столица"],
      ["καλημέρα θάλασσα", "θάλασσα"],
      ["東京 図書館 안녕", "図書館", "안녕"],
    ),
    "addresses-and-paths": matches(
      ["write to bob@example.org today", "bob@example.org"],
      ["open src/main.ts first", "src/main.ts"],
    ),
    "end-of-long-text": {
      mistake: "Only the start of a text is indexed for words.",
      check: matches([`${filler(70_000)}heron`, "heron"]),
    },
    "no-words": {
      needs: ["rawScores"],
      mistake: "A query with no words becomes an empty condition, which every record meets.",
      check: scenario(async (w, t) => {
        await w.index(w.record("marks", { text: "!!!" }), w.record("page"));
        const matched = (await w.search("?")).filter(({ rankLexical }) => rankLexical != null);
        t.equal(matched, [], "A query with no words matches no record by its words");
      }),
    },
    "more-words": {
      needs: [LEXICAL_SCORES],
      mistake: "The lexical score is clamped, constant, or has the wrong sign.",
      // Enough other records that no query word is in half of them, where BM25 turns negative.
      check: moreWordsWin({ others: 7 }),
    },
    "more-common-words": {
      needs: [LEXICAL_SCORES],
      mistake: "A word that most records hold weighs less than nothing, as in textbook BM25.",
      check: moreWordsWin({}),
    },
    "more-words-in-long-texts": {
      needs: [LEXICAL_SCORES],
      mistake: "The penalty for a long text can outweigh its matches, and turn their sign.",
      check: moreWordsWin({ others: 30, padding: 60 }),
    },
    "twelve-words": {
      needs: [LEXICAL_SCORES],
      since: 2,
      mistake:
        "Scores are sorted as text or capped, or the best few are not the ones that are kept.",
      check: scenario(async (w) => {
        const query = w.words(12).split(" ");
        const holding = (count: number): string =>
          [...query.slice(0, count), w.words(13 - count)].join(" ");
        const records = [9, 2, 11, 12, 1, 10].map((count) =>
          w.record(`holds-${count}`, { text: holding(count) }),
        );
        await w.index(...records, ...w.records("other", 7));
        const hits = await w.search(query.join(" "), { k: 13 });
        const scores = [4, 1, 0, 5, 2, 3].map((at) =>
          w.wordScore(hits, records[at] as SearchRecord),
        );
        const rising = scores.every((score, at) => score > (scores[at - 1] ?? -Infinity));
        w.likely(rising, "More of the query's words score higher", {
          expected: "scores that rise with 1, 2, 9, 10, 11 and 12 words",
          actual: scores,
        });
        if (w.t.capabilities.dense) return;
        const best = await w.search(query.join(" "), { k: 2 });
        w.expectFirst(best, records[3] as SearchRecord, "The record with every word comes first");
      }),
    },
    "after-130-rewrites": {
      needs: [LEXICAL_SCORES, EXACT],
      since: 2,
      tags: ["large"],
      mistake:
        "A word's count of records rises with each write, and does not fall with the old text.",
      check: moreWordsWin({ others: 7, rewrites: 130 }),
    },
    bm25: {
      needs: ["bm25", "rawScores"],
      mistake: "A term of BM25 is lost or inverted: the rarity, the count or the length.",
      check: scoresAsBm25(false),
    },
    "bm25-after-changes": {
      needs: ["bm25", "rawScores"],
      since: 2,
      mistake: "The mean length or a word's count of records still includes texts that are gone.",
      check: scoresAsBm25(true),
    },
  },
});
