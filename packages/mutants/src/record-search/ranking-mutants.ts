import type { SearchHit } from "@portproof/core";
import { dotProduct } from "@portproof/core/internal";
import { codedError } from "../shared/faults.js";
import { combined, eachHit, HYBRID, mutant, onePlane, type SearchMutant } from "./fixture.js";
import { type Change, lengthOf, type Row } from "./provider.js";

const LEXICAL = { lexical: true };
const DENSE = { dense: true, embedder: true };

/** Weighs a match by a statistic of those rows that `counts` takes in. */
function weighted(
  counts: (row: Row, matched: Row) => boolean,
  weight: (rows: Row[], query: string[]) => number,
): Change {
  return ({ self, sound }) => ({
    wordScore(query, row) {
      const score = sound.wordScore(query, row);
      const counted = [...self.rows.values()].filter((one) => counts(one, row));
      return score && score * weight(counted, query);
    },
  });
}

const sameScope = (row: Row, matched: Row): boolean => row.scope === matched.scope;
const rarity = (rows: Row[], [word = ""]: string[]): number =>
  1 / (1 + rows.filter(({ words }) => words.includes(word)).length);

export const rankingMutants: SearchMutant[] = [
  mutant(
    "SRCH-35",
    "rarity-across-tenants",
    "counts a word's holders over every tenant",
    weighted(sameScope, rarity),
  ),
  mutant(
    "SRCH-35",
    "rarity-across-scopes",
    "counts a word's holders over every scope",
    weighted((row) => !row.tenant, rarity),
  ),
  mutant(
    "SRCH-35",
    "mean-length-across-tenants",
    "takes the mean length of a text over every tenant",
    weighted(sameScope, (rows) => rows.flatMap(({ words }) => words).length / rows.length),
  ),
  mutant(
    "SRCH-01",
    "distance-as-score",
    "hands on the distance as the score, so the worst match leads",
    combined(onePlane("dense"), ({ sound }) => ({
      similarity: (a, b) => 1 - (sound.similarity(a, b) ?? 0),
    })),
    DENSE,
  ),
  mutant(
    "SRCH-01",
    "cache-outlives-index",
    "caches results, and does not clear them on a write",
    ({ sound }) => {
      const cache = new Map<string, Promise<SearchHit[]>>();
      return {
        async search(request) {
          const key = JSON.stringify(request);
          return (
            structuredClone(
              await cache.set(key, cache.get(key) ?? sound.search(request)).get(key),
            ) ?? []
          );
        },
      };
    },
  ),
  mutant(
    "SRCH-01",
    "scans-first-page",
    "ranks only the first 100 rows that the backend lists",
    ({ self, sound }) => ({
      inScope: (row, request, plane) =>
        sound.inScope(row, request, plane) && [...self.rows.values()].indexOf(row) < 100,
    }),
  ),
  mutant(
    "SRCH-01",
    "poor-recall",
    "declares a recall of 0.9, and misses half of its matches",
    ({ sound }) => {
      let searches = 0;
      return { search: async (request) => (await sound.search(request)).slice(searches++ % 2) };
    },
    { ...HYBRID, recall: "approximate", minRecall: 0.9 },
  ),
  mutant(
    "SRCH-02",
    "null-title",
    "passes SQL's null on as the title",
    eachHit((hit) => ({ title: null as never, ...hit })),
  ),
  mutant(
    "SRCH-02",
    "name-as-title",
    "falls back on the name for a missing title",
    eachHit((hit) => ({ title: hit.name, ...hit })),
  ),
  mutant(
    "SRCH-02",
    "short-title-column",
    "keeps 255 characters of a title",
    eachHit((hit) => ({ ...hit, title: hit.title?.slice(0, 255) })),
  ),
  mutant(
    "SRCH-02",
    "name-from-id",
    "recovers the name by splitting an id at the colons",
    eachHit((hit) => ({ ...hit, name: hit.name.split(":")[0] ?? "" })),
  ),
  mutant(
    "SRCH-02",
    "reports-distance",
    "sorts rightly, but reports the distance as the score",
    onePlane("dense", (cosine) => 1 - cosine),
    DENSE,
  ),
  mutant(
    "SRCH-02",
    "score-as-text",
    "passes a numeric column on as text",
    eachHit((hit) => ({ ...hit, score: `${hit.score}` as never })),
  ),
  mutant(
    "SRCH-02",
    "planes-concatenated",
    "joins the two planes' hits without merging them",
    ({ sound }) => ({
      fuse: (dense, lexical, request) =>
        [...sound.fuse(dense, [], request), ...sound.fuse([], lexical, request)]
          .sort((a, b) => b.score - a.score)
          .slice(0, request.k),
    }),
  ),
  mutant("SRCH-03", "k-per-plane", "cuts each plane to k, and not the fused list", ({ sound }) => ({
    fuse: (dense, lexical, request) =>
      sound.fuse(dense.slice(0, request.k), lexical.slice(0, request.k), {
        ...request,
        k: Infinity,
      }),
  })),
  mutant("SRCH-03", "zero-k-is-default", "writes `k || 10`", ({ sound }) => ({
    checkedK: (k) => sound.checkedK(k) || 10,
  })),
  mutant("SRCH-03", "clamps-k", "lowers a k above its maximum in silence", ({ sound }) => ({
    checkedK: (k) => sound.checkedK(Number.isFinite(k) ? Math.min(k, 1000) : k),
  })),
  mutant(
    "SRCH-04",
    "ef-search-cap",
    "lets the index's default candidate list cap the result at 40",
    () => ({ depth: () => 40 }),
  ),
  mutant(
    "SRCH-04",
    "approximate-ef-search-cap",
    "is approximate, and capped at 40 candidates",
    () => ({ depth: () => 40 }),
    { ...HYBRID, recall: "approximate" },
  ),
  mutant("SRCH-04", "one-backend-page", "reads one page of 256 from its backend", () => ({
    depth: () => 256,
  })),
  mutant(
    "SRCH-04",
    "shadows-after-cut",
    "drops shadowed records after the cut to k",
    ({ sound }) => ({
      shadowed: () => false,
      rank: async (plane, request) =>
        (await sound.rank(plane, request))
          .slice(0, request.k)
          .filter(({ row }) => !sound.shadowed(row, request)),
    }),
  ),
  mutant(
    "SRCH-05",
    "blank-matches-all",
    "reads a blank query as no condition",
    ({ self, sound }) => ({
      search: async (request) =>
        request.query.trim()
          ? sound.search(request)
          : [...self.rows.values()].map((row) => self.hitOf(row, request)),
    }),
  ),
  mutant(
    "SRCH-05",
    "unknown-scope-throws",
    "passes on the backend's error for a missing collection",
    ({ self, sound }) => ({
      async search(request) {
        if ([...self.rows.values()].some(({ scope }) => scope === request.scope))
          return sound.search(request);
        throw new Error("collection not found");
      },
    }),
  ),
  mutant(
    "SRCH-06",
    "punctuation-is-syntax",
    "hands the query to a full-text engine that rejects commas and question marks",
    ({ sound }) => ({
      queryWords(query) {
        if (/[,?]/.test(query)) throw new Error("fts5: syntax error");
        return sound.queryWords(query);
      },
    }),
  ),
  mutant("SRCH-06", "unescaped-regexp", "builds a RegExp from each query word", ({ sound }) => ({
    queryWords: (query) =>
      sound.queryWords(
        query
          .split(" ")
          .map((word) => new RegExp(word).source)
          .join(" "),
      ),
  })),
  mutant(
    "SRCH-06",
    "swallows-syntax-error",
    "answers a syntax error in the lexical plane with no matches",
    ({ sound }) => ({
      queryWords: (query) => (query.split('"').length % 2 ? sound.queryWords(query) : []),
    }),
  ),
  mutant(
    "SRCH-06",
    "minus-excludes",
    "uses a web-search syntax, in which -word excludes",
    (parts) => {
      const own = onePlane("lexical")(parts);
      return {
        ...own,
        ofKind: (row, request, plane) =>
          parts.sound.ofKind(row, request, plane) &&
          !row.words.some((word) => ` ${request.query}`.includes(` -${word}`)),
      };
    },
    LEXICAL,
  ),
  mutant(
    "SRCH-26",
    "unordered-ties",
    "leaves ties in the order that parallel workers finish",
    ({ self, sound }) => ({
      tieBreak: () => 0,
      search(request) {
        const [[key, row] = []] = self.rows;
        if (key && row && self.rows.delete(key)) self.rows.set(key, row);
        return sound.search(request);
      },
    }),
  ),
  mutant("SRCH-27", "all-words-required", "joins the query's words with AND", ({ sound }) => ({
    wordScore: (query, row) =>
      query.every((word) => row.words.includes(word)) ? sound.wordScore(query, row) : undefined,
  })),
  mutant("SRCH-27", "ascii-words", "splits text at everything outside a-z and 0-9", () => ({
    wordsOf: (text) => text.toLowerCase().match(/[a-z0-9]+/g) ?? [],
  })),
  mutant("SRCH-27", "ascii-case-folding", "lower-cases ASCII letters only", () => ({
    wordsOf: (text) =>
      text.replace(/[A-Z]/g, (letter) => letter.toLowerCase()).match(/[\p{L}\p{N}]+/gu) ?? [],
  })),
  mutant(
    "SRCH-27",
    "strips-query-punctuation",
    "deletes punctuation from the query, but splits stored text at it",
    ({ sound }) => ({
      queryWords: (query) => sound.queryWords(query.replace(/[^\p{L}\p{N}\s]/gu, "")),
    }),
  ),
  mutant("SRCH-27", "first-64-kb", "indexes the words of a text's first 64 kB", ({ sound }) => ({
    wordsOf: (text) => sound.wordsOf(text.slice(0, 65_535)),
  })),
  mutant(
    "SRCH-27",
    "clamped-bm25",
    "clamps negative BM25 ranks to 0 before scaling, so all matches score alike",
    onePlane("lexical", (score) => 1 / (1 + Math.max(0, -score))),
    LEXICAL,
  ),
  mutant("SRCH-27", "no-words-match-all", "builds no condition from no words", ({ sound }) => ({
    wordScore: (query, row) => (query.length === 0 ? 1 : sound.wordScore(query, row)),
  })),
  mutant(
    "SRCH-27",
    "negative-rarity",
    "weighs a word by textbook BM25, which is below 0 when most records hold it",
    ({ self }) => ({
      wordScore(query, { words }) {
        const rows = [...self.rows.values()];
        const rarities = query
          .filter((word) => words.includes(word))
          .map((word) => rows.filter((row) => row.words.includes(word)).length)
          .map((holders) => Math.log((rows.length - holders + 0.5) / (holders + 0.5)));
        return rarities.length > 0 ? rarities.reduce((sum, one) => sum + one) : undefined;
      },
    }),
  ),
  mutant(
    "SRCH-27",
    "counts-words",
    "declares BM25, and counts the query's words that a record holds",
    () => ({}),
    { ...HYBRID, bm25: true },
  ),
  mutant(
    "SRCH-02",
    "dense-order",
    "sums the ranks, but keeps the dense plane's order",
    ({ sound }) => ({
      fuse: (...args) =>
        sound.fuse(...args).sort((a, b) => (a.rankDense ?? Infinity) - (b.rankDense ?? Infinity)),
    }),
  ),
  mutant("SRCH-28", "zeros-take-places", "drops zero vectors after the cut", ({ sound }) => ({
    similarity: (a, b) => sound.similarity(a, b) ?? Infinity,
    rank: async (...args) => (await sound.rank(...args)).filter(({ value }) => value < Infinity),
  })),
  mutant("SRCH-14", "embeds-every-time", "declares that it reuses vectors", () => ({}), {
    ...HYBRID,
    reusesVectors: true,
  }),
  mutant("SRCH-28", "dot-product", "ranks by dot product", () => ({ similarity: dotProduct })),
  mutant("SRCH-28", "euclidean", "ranks by Euclidean distance", () => ({
    similarity: (a, b) => 1 / (1 + lengthOf(a.map((value, at) => value - (b[at] ?? 0)))),
  })),
  mutant("SRCH-28", "nan-cosine", "divides by a zero vector's length", () => ({
    similarity: (a, b) => dotProduct(a, b) / (lengthOf(a) * lengthOf(b)),
  })),
  mutant(
    "SRCH-28",
    "null-distance-is-zero",
    "takes a zero vector's null distance for 0",
    ({ sound }) => ({
      similarity: (a, b) => sound.similarity(a, b) ?? 1,
    }),
  ),
  mutant(
    "SRCH-29",
    "ranks-from-zero",
    "reports array indexes as ranks",
    eachHit((hit) => ({ ...hit, rankDense: hit.rankDense && hit.rankDense - 1 })),
  ),
  mutant(
    "SRCH-29",
    "ranks-before-filter",
    "numbers the candidates before it filters on the kind",
    ({ sound }) => ({
      ofKind: () => true,
      fuse: (dense, lexical, request) =>
        sound.fuse(dense, lexical, request).filter(({ kind }) => kind === (request.kind ?? kind)),
    }),
  ),
  mutant(
    "SRCH-29",
    "rescaled-similarity",
    "reports (1 + cosine) / 2 as the similarity, unasked",
    eachHit((hit) => ({ ...hit, similarity: hit.similarity && (1 + hit.similarity) / 2 })),
    { ...DENSE, lexical: true },
  ),
  mutant(
    "SRCH-29",
    "raw-bm25",
    "reports SQLite's bm25, for which lower is better",
    eachHit((hit) => ({ ...hit, lexicalScore: hit.lexicalScore && -hit.lexicalScore })),
  ),
  mutant(
    "SRCH-29",
    "one-plane-overwrites",
    "keeps only the later plane's score when it merges a hit",
    eachHit((hit) => (hit.rankLexical ? { ...hit, similarity: undefined } : hit)),
  ),
  mutant(
    "SRCH-30",
    "fuses-from-zero",
    "adds 1 / (60 + index)",
    eachHit((hit) => ({
      ...hit,
      score: [hit.rankDense, hit.rankLexical].reduce<number>(
        (sum, rank) => sum + (rank ? 1 / (59 + rank) : 0),
        0,
      ),
    })),
  ),
  mutant("SRCH-31", "insertion-order-ties", "leaves ties in the order of insertion", () => ({
    tieBreak: () => 0,
  })),
  mutant("SRCH-31", "locale-ties", "breaks ties with localeCompare", () => ({
    tieBreak: (a, b) => a.kind.localeCompare(b.kind) || a.name.localeCompare(b.name),
  })),
  mutant("SRCH-31", "utf16-ties", "breaks ties with <, which compares UTF-16 units", () => ({
    tieBreak: (a, b) => (`${a.kind}\0${a.name}` < `${b.kind}\0${b.name}` ? -1 : 1),
  })),
  mutant(
    "SRCH-31",
    "ties-sorted-after-cut",
    "sorts ties only among the candidates that the index chose",
    ({ sound }) => ({
      tieBreak: () => 0,
      rank: async (plane, request) =>
        (await sound.rank(plane, request)).sort(
          (a, b) => b.value - a.value || sound.tieBreak(a.row, b.row),
        ),
    }),
  ),
  mutant(
    "SRCH-32",
    "default-threshold",
    "keeps the backend's default minimum similarity of 0.8",
    ({ sound }) => ({
      similarity: (a, b) => [sound.similarity(a, b)].find((cosine = 0) => cosine >= 0.8),
    }),
  ),
  mutant(
    "SRCH-32",
    "positive-scores-only",
    "drops hits whose cosine is not positive",
    ({ sound }) => ({
      similarity: (a, b) => [sound.similarity(a, b)].find((cosine = 0) => cosine > 0),
    }),
  ),
  mutant("SRCH-03", "refuses-zero-k", "passes k: 0 to a backend that refuses it", ({ sound }) => ({
    checkedK(k) {
      if (k === 0) throw codedError("invalid_input", "topK must be positive");
      return sound.checkedK(k);
    },
  })),
];
