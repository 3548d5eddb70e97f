import type { SearchRecord } from "@portproof/core";
import { type Need, rule, show } from "@portproof/kit";
import { range, TEXTS } from "@portproof/probes";
import { LEXICAL_SCORES, type RecordSearchShape } from "./shape.js";
import { filler, word } from "./words.js";
import { label, type Play, scenario, type World } from "./world.js";

type Match = [text: string, ...queries: string[]];

// A hybrid returns near vectors for any query, so that a hit alone proves nothing about its words.
const WORDS_SHOW: Need<RecordSearchShape> = {
  name: "rawScores or embedder",
  met: ({ dense, rawScores, embedder }) => !dense || rawScores || embedder,
};

/** Stores a text between two others of its own kind. All get one vector, so that words decide. */
async function among(w: World, kind: string, text: string): Promise<SearchRecord> {
  w.embedder.interference = (vectors) => vectors.map((vector) => vector.map(() => 1));
  const holder = w.record("holder", { kind, text });
  await w.index(w.record("a", { kind }), holder, w.record("z", { kind }));
  return holder;
}

async function expectFoundBy(w: World, query: string, holder: SearchRecord): Promise<void> {
  const promise = "The one record that holds a word of the query is the best match by words";
  const hits = await w.t.resolves(
    () => w.search(query, { kind: holder.kind }),
    "Any text is a query",
  );
  const best = w.t.capabilities.rawScores ? hits.find((hit) => hit.rankLexical === 1) : hits[0];
  const end = (text: string): string => show(text.length > 80 ? `…${text.slice(-60)}` : text);
  w.likely(best?.name === holder.name, promise, {
    expected: `${label(holder)}, which holds ${end(holder.text)}, for ${end(query)}`,
    actual: hits,
  });
}

function finds(...matches: Match[]): Play {
  return scenario(async (w) => {
    for (const [at, [text, ...queries]] of matches.entries()) {
      const holder = await among(w, `kind-${at}`, text);
      for (const query of queries) await expectFoundBy(w, query, holder);
    }
  });
}

const alone = (words: string[]): Match[] => words.map((one) => [`heron ${one} otter`, one]);
const longWord = (length: number): string =>
  range(12)
    .map((n) => word(900_000 + n))
    .join("")
    .slice(0, length);
const absent = (count: number): string =>
  range(count)
    .map((n) => word(800_000 + n))
    .join(" ");

/** Where chunks end and indexes stop, in words or in characters. */
const ROUND = [
  ...range(54).map((n) => 500 * n),
  200,
  250,
  300,
  400,
  256,
  512,
  1024,
  2048,
  4096,
  8192,
];

const chunkEdges = scenario(async (w) => {
  // Each word takes 13 characters with its space, a number that divides no usual size of chunk.
  const words = range(2100).map((n) => `${word(700_000 + n)}o`);
  const holder = await among(w, "note", words.join(" "));
  const places = ROUND.flatMap((size) => [size - 1, size, Math.floor(size / 13)]);
  for (const at of new Set([...range(130), ...places, words.length - 1])) {
    if (words[at]) await expectFoundBy(w, words[at], holder);
  }
});

export const everyWord = rule<RecordSearchShape>({
  id: "SRCH-36",
  title:
    "every word of a text and of a query counts, whatever its length, its place or what is beside it",
  mistake: "The tokeniser drops this kind of word, or splits a text and a query differently.",
  needs: ["lexical", WORDS_SHOW],
  since: 2,
  cases: {
    digits: finds(...alone(["4711", "2024", "007", "42", "sha256", "3d"])),
    "short-words": finds(...alone(["db", "api", "猫"])),
    "long-words": finds(...alone([21, 41, 65, 128].map(longWord))),
    "case-and-scripts": finds(
      ["Heron OTTER Éclair МОСКВА", "heron", "Otter", "ÉCLAIR", "москва", "unicorn otter"],
      ...alone(["図書館", "θάλασσα", "مكتبة", "हिन्दी", "cafe\u0301"]),
    ),
    "property-names": {
      mistake: "Words are the keys of a plain object, which has inherited ones. Use a Map.",
      check: finds(
        ["heron", "constructor heron", "__proto__ heron"],
        ...alone(["constructor", "__proto__", "null"]),
      ),
    },
    "marks-beside-words": {
      mistake: "Text is split at spaces alone, so a mark or a line end sticks to its word.",
      check: finds(
        [
          "heron, (otter) badger. “marten”! **stoat**",
          "heron",
          "otter",
          "badger",
          "marten",
          "stoat",
        ],
        ["heron\notter\tbadger\r\nmarten\u00a0stoat", "otter", "badger", "marten", "stoat"],
        ["heron", "heron?", '"heron', "(heron)", "unicorn\nheron", "unicorn\theron", "heron AND"],
        ["List<heron> 'otter' badger_stoat", "heron", "otter", "stoat", "unicorn -heron"],
      ),
    },
    "odd-texts": finds(
      ...Object.values(TEXTS)
        .flat()
        .map((text): Match => [`${text} heron`, "heron"]),
    ),
    "long-queries": {
      mistake: "Only the first few words of a query are used, or are the key of a cache.",
      check: scenario(async (w) => {
        const holder = await among(w, "note", "heron");
        for (const others of [11, 33, 101, 299].map(absent)) {
          await w.search(`${others} unicorn`, { kind: holder.kind });
          for (const query of [`${others} heron`, `heron ${others}`])
            await expectFoundBy(w, query, holder);
        }
      }),
    },
    "chunk-edges": {
      tags: ["large"],
      mistake:
        "A text is cut into chunks within a word, or words past a round number are left out.",
      check: chunkEdges,
    },
    "many-words": {
      tags: ["large"],
      mistake: "Only the first 10,000 words or so of a text are indexed.",
      check: finds([`${"ox ".repeat(33_000)}heron`, "heron"]),
    },
    "slight-changes": {
      mistake: "A text is taken as unchanged by its length, or by a hash of its start.",
      check: scenario(async (w) => {
        for (const [at, around] of ["", filler(9000)].entries()) {
          const holder = await among(w, `kind-${at}`, `${around}heron ${around}`);
          await w.index({ ...holder, text: `${around}otter ${around}` });
          await expectFoundBy(w, "otter", holder);
        }
      }),
    },
  },
});

/** No record matches any of these by its words. */
async function expectNoMatch(w: World, queries: string[], promise: string): Promise<void> {
  for (const query of queries) {
    const hits = await w.search(query, { tenant: "acme" });
    const matched = hits.filter((hit) => !w.t.capabilities.dense || hit.rankLexical != null);
    w.t.equal(matched.map(label), [], `${promise}: ${show(query)}`);
  }
}

export const onlySharedWords = rule<RecordSearchShape>({
  id: "SRCH-37",
  title: "a record matches only by words that it holds, and a whole word outranks a part of one",
  mistake: "Every record is scored and none is left out, so a page is filled up with scores of 0.",
  needs: ["lexical", LEXICAL_SCORES],
  since: 2,
  cases: {
    "no-shared-word": scenario(async (w, t) => {
      const [cat, dog] = [w.record("first", { text: "cat" }), w.record("second", { text: "dog" })];
      await w.establish(cat, dog);
      const hits = (await w.search("cat")).filter(
        (hit) => !t.capabilities.dense || hit.rankLexical != null,
      );
      w.expectOnly(hits, [cat], "Only a record that holds the word matches it");
      // The last two are what a missing title turns into.
      await expectNoMatch(w, ["unicorn", "?!", "undefined", "null"], "No record holds this word");
    }),
    "former-words": {
      mistake: "The index keeps the words of a text or a title that was replaced or is shadowed.",
      check: scenario(async (w) => {
        const old = w.records("page", 3, () => ({ title: w.words(1) }));
        await w.establish(...old);
        await w.index(
          w.record("page-0"),
          w.record("page-1", { text: "" }),
          w.record("page-2", { tenant: "acme" }),
        );
        const former = old.map(({ title, text }) => `${title} ${text}`);
        await expectNoMatch(w, former, "No record matches by its former words");
      }),
    },
    "parts-of-words": {
      mistake: "Words are matched as substrings, are cut short or at marks, or lose their digits.",
      check: scenario(async (w) => {
        const pairs = [
          ["cat", "concatenate"],
          ["utf8", "utf16"],
          ["4711", "14711"],
          // The same three letters, with other marks between them.
          ["किताब", "बात की"],
          [`${longWord(118)}heronheron`, `${longWord(118)}badgerwolf`],
        ];
        for (const [at, [query = "", other]] of pairs.entries()) {
          const kind = `kind-${at}`;
          const [whole, part] = [
            w.record("z-whole", { kind, text: query }),
            w.record("a-part", { kind, text: other }),
          ];
          await w.index(part, whole, ...w.records("other", 3, () => ({ kind })));
          const hits = await w.search(query, { kind });
          const [own, rival] = [w.wordScore(hits, whole), w.wordScore(hits, part)];
          w.likely(!Number.isNaN(own) && !(rival >= own), "A whole word scores above a lookalike", {
            expected: `${show(query)} to score above ${show(other)}`,
            actual: [own, rival],
          });
        }
      }),
    },
  },
});
