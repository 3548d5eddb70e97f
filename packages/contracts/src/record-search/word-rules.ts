import { type CaseDefinition, rule, show } from "@portproof/kit";
import type { RecordSearchShape } from "./shape.js";
import { filler } from "./words.js";
import { hitFor, scenario } from "./world.js";

type Play = CaseDefinition<RecordSearchShape>["check"];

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
    "more-words": {
      // In a hybrid's fused score, the dense plane could offset the difference.
      needs: [{ name: "rawScores", met: ({ rawScores, dense }) => rawScores || !dense }],
      mistake: "The lexical score is clamped, constant, or has the wrong sign.",
      check: scenario(async (w, t) => {
        const [a, b, c] = w.words().split(" ");
        const texts = [`${a} ${b} ${w.words(1)}`, `${a} ${b} ${c}`, `${a} ${w.words(2)}`];
        const records = w.records("page", 3, (at) => ({ text: texts[at] }));
        // Enough other records that no query word is in half of them, where BM25 turns negative.
        await w.index(...records, ...w.records("other", 7));
        const hits = await w.search(`${a} ${b} ${c}`);
        const field = t.capabilities.rawScores ? "lexicalScore" : "score";
        const [two, three, one] = records.map(
          (record) => hitFor(hits, record)?.[field] ?? Number.NaN,
        );
        for (const [more = 0, fewer = 0] of [
          [three, two],
          [two, one],
        ]) {
          w.likely(more > fewer, "More of the query's words score higher", {
            expected: `a ${field} that falls from three words to one`,
            actual: { three, two, one },
          });
        }
      }),
    },
  },
});
