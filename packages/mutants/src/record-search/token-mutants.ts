import { tokenize } from "@portproof/core";
import { chunks } from "../shared/faults.js";
import { combined, eachHit, mutant, onePlane, type SearchMutant } from "./fixture.js";
import type { Change } from "./provider.js";

const LEXICAL = { lexical: true };

const splitting =
  (wordsOf: (text: string) => string[]): Change =>
  () => ({ wordsOf });

/** Stored texts are split in this way, and queries as they should be. */
const storing =
  (wordsOf: (text: string) => string[]): Change =>
  () => ({ wordsOf, queryWords: tokenize });

/** The fault in a provider that is lexical only, and in a hybrid that gives no raw scores. */
function inBoth(name: string, mistake: string, change: Change): SearchMutant[] {
  const fusedOnly = eachHit(({ scope, kind, name, title, score }) => ({
    scope,
    kind,
    name,
    title,
    score,
  }));
  return [
    mutant("SRCH-36", name, mistake, combined(onePlane("lexical"), change), LEXICAL),
    mutant(
      "SRCH-36",
      `${name}-in-a-hybrid`,
      `${mistake}, behind a dense plane`,
      combined(fusedOnly, change),
      { ...LEXICAL, dense: true, embedder: true },
    ),
  ];
}

const lexical = (breaks: string, name: string, mistake: string, change: Change): SearchMutant =>
  mutant(breaks, name, mistake, combined(onePlane("lexical"), change), LEXICAL);

export const tokenMutants: SearchMutant[] = [
  ...inBoth(
    "drops-numbers",
    "takes only letters for words",
    splitting((text) => tokenize(text.replace(/\d/g, " "))),
  ),
  ...inBoth(
    "splits-at-spaces",
    "splits at white space alone",
    splitting((text) => text.toLowerCase().split(/\s+/)),
  ),
  lexical(
    "SRCH-36",
    "line-ends-removed",
    "removes line ends, which joins two words",
    splitting((text) => tokenize(text.replace(/[\r\n]/g, ""))),
  ),
  ...Object.entries({ tags: /<.*?>/g, "negated-words": / -\S+/g }).map(([name, markup]) =>
    lexical(
      "SRCH-36",
      `strips-${name}`,
      "takes punctuation for syntax, and drops the word with it",
      splitting((text) => tokenize(text.replace(markup, " "))),
    ),
  ),
  ...[2, 3, 4].map((least) =>
    lexical(
      "SRCH-36",
      `words-of-${least}-or-more`,
      `drops words of fewer than ${least} letters`,
      splitting((text) => tokenize(text).filter(({ length }) => length >= least)),
    ),
  ),
  ...[20, 40, 64, 100].flatMap((most) => [
    lexical(
      "SRCH-36",
      `drops-words-over-${most}`,
      `drops words of more than ${most} letters`,
      splitting((text) => tokenize(text).filter(({ length }) => length <= most)),
    ),
    lexical(
      "SRCH-37",
      `cuts-words-at-${most}`,
      `keeps ${most} letters of a word`,
      splitting((text) => tokenize(text).map((one) => one.slice(0, most))),
    ),
  ]),
  ...[10, 32, 100, 256].map((most) =>
    lexical(
      "SRCH-36",
      `first-${most}-query-words`,
      `uses the first ${most} words of a query`,
      ({ sound }) => ({ queryWords: (query) => sound.queryWords(query).slice(0, most) }),
    ),
  ),
  ...[200, 300, 512, 750, 1000, 1200, 1500, 2000, 4096, 8000].map((size) =>
    lexical(
      "SRCH-36",
      `chunks-of-${size}-characters`,
      `cuts a text every ${size} characters, within words too`,
      storing((text) => chunks([...text], size).flatMap((part) => tokenize(part.join("")))),
    ),
  ),
  ...[50, 128, 200, 512].map((size) =>
    lexical(
      "SRCH-36",
      `chunks-of-${size}-words`,
      `loses the last word of each chunk of ${size}`,
      storing((text) => chunks(tokenize(text), size).flatMap((part) => part.slice(0, size - 1))),
    ),
  ),
  ...[500, 2000].map((most) =>
    lexical(
      "SRCH-36",
      `first-${most}-distinct-words`,
      `indexes ${most} distinct words of a text`,
      storing((text) => [...new Set(tokenize(text))].slice(0, most)),
    ),
  ),
  lexical(
    "SRCH-36",
    "first-10000-words",
    "indexes the first 10,000 words of a text",
    storing((text) => tokenize(text).slice(0, 10_000)),
  ),
  lexical(
    "SRCH-37",
    "splits-at-marks",
    "takes only letters and digits for parts of a word",
    splitting((text) => tokenize(text.replace(/\p{M}/gu, " "))),
  ),
  lexical(
    "SRCH-36",
    "words-in-a-plain-object",
    "finds that it has seen `constructor` already",
    splitting((text) => tokenize(text).filter((one) => !(one in {}))),
  ),
  lexical(
    "SRCH-36",
    "unchanged-by-length",
    "takes a text of the same length for unchanged",
    ({ self, sound }) => ({
      put: (row) =>
        self.rows.get(self.keyOf(row))?.text.length === row.text.length
          ? undefined
          : sound.put(row),
    }),
  ),
  lexical(
    "SRCH-37",
    "zero-scores-kept",
    "returns records that share no word with the query",
    ({ sound }) => ({
      wordScore: (query, row) => sound.wordScore(query, row) ?? 0,
    }),
  ),
  lexical("SRCH-37", "substring-match", "matches with LIKE '%word%'", () => ({
    wordScore: (query, { text }) => query.filter((one) => text.includes(one)).length || undefined,
  })),
  lexical("SRCH-37", "indexes-undefined", "joins a missing title to the text", ({ sound }) => ({
    put: (row) => sound.put({ ...row, words: tokenize(`${row.title} ${row.text}`) }),
  })),
  lexical(
    "SRCH-37",
    "old-postings-weigh-less",
    "keeps the old words of a record, which still match",
    ({ self, sound }) => ({
      put: (row) =>
        sound.put({
          ...row,
          words: [...(self.rows.get(self.keyOf(row))?.words ?? []), ...row.words],
        }),
    }),
  ),
  lexical("SRCH-27", "score-capped", "counts ten of the query's words at most", ({ sound }) => ({
    wordScore: (query, row) =>
      [sound.wordScore(query, row)].map((score) => score && Math.min(score, 10))[0],
  })),
];
