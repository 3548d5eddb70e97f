import type { SearchHit, SearchRecord, SearchRequest } from "@portproof/core";
import { chunks, codedError, roundTrip } from "../shared/faults.js";
import { eachHit, mutant, type SearchMutant } from "./fixture.js";
import type { Change, Row, Steps } from "./provider.js";

/** Caches hits under `keyOf` the request. A write drops those of the requests that `clears` names. */
function caching(
  keyOf: (request: SearchRequest) => object,
  clears: (written: Partial<SearchRecord>, request: SearchRequest) => boolean = () => true,
): Change {
  return ({ sound }): Partial<Steps> => {
    const cache = new Map<string, [SearchRequest, SearchHit[]]>();
    const clear = (written: Partial<SearchRecord>): void => {
      for (const [id, [request]] of cache) if (clears(written, request)) cache.delete(id);
    };
    return {
      put(row) {
        sound.put(row);
        clear(row);
      },
      remove(ref) {
        sound.remove(ref);
        clear(ref);
      },
      async search(request) {
        const id = JSON.stringify(keyOf(request));
        if (!cache.has(id)) cache.set(id, [request, await sound.search(request)]);
        return structuredClone(cache.get(id)?.[1] ?? []);
      },
    };
  };
}

/** Mistakes that show only after other calls, or past a round number. */
export const stateMutants: SearchMutant[] = [
  ...["scope", "kind", "tenant", "k"].map((field) =>
    mutant(
      "SRCH-38",
      `cached-without-${field}`,
      `caches hits under a key that leaves out \`${field}\``,
      caching((request) => ({ ...request, [field]: undefined })),
    ),
  ),
  ...(["kind", "tenant"] as const).map((field) =>
    mutant(
      "SRCH-38",
      `cleared-for-one-${field}`,
      `clears only the cached searches that name the written ${field}`,
      caching(
        (request) => request,
        (written, request) => (written[field] || "") === (request[field] ?? ""),
      ),
    ),
  ),
  mutant(
    "SRCH-38",
    "request-in-a-field",
    "keeps the request in a field while it embeds the query",
    ({ sound }) => {
      let current: SearchRequest;
      return {
        async search(request) {
          current = request;
          await roundTrip();
          return sound.search(current);
        },
      };
    },
  ),
  mutant(
    "SRCH-38",
    "loads-once",
    "declares `sharedHandles`, and reads the store only when it opens",
    ({ store }) => ({ rows: new Map(store.rows) }),
  ),
  ...[200, 500, 1000].map((most) =>
    mutant(
      "SRCH-01",
      `scans-${most}-rows`,
      `ranks the newest ${most} rows only`,
      ({ self, sound }) => {
        let newest = new Set<Row>();
        return {
          rank(...args) {
            newest = new Set([...self.rows.values()].slice(-most));
            return sound.rank(...args);
          },
          inScope: (row, request, plane) => newest.has(row) && sound.inScope(row, request, plane),
        };
      },
    ),
  ),
  ...[512, 1000].flatMap((most) => [
    mutant(
      "SRCH-10",
      `kind-after-top-${most}`,
      `filters on the kind after it has picked ${most}`,
      ({ sound }) => ({
        depth: () => most,
        rank: async (plane, request) =>
          (await sound.rank(plane, { ...request, kind: undefined })).filter(({ row }) =>
            sound.ofKind(row, request, plane),
          ),
      }),
    ),
    mutant(
      "SRCH-10",
      `deletes-first-${most}`,
      `deletes the first ${most} refs of a call`,
      ({ sound }) => ({ delete: (refs) => sound.delete(refs.slice(0, most)) }),
    ),
  ]),
  mutant(
    "SRCH-15",
    "stale-words-in-a-hybrid",
    "keeps the old words, with no raw scores to show it",
    (parts) => ({
      ...eachHit(({ scope, kind, name, title, score }) => ({ scope, kind, name, title, score }))(
        parts,
      ),
      put(row) {
        const old = parts.self.rows.get(parts.self.keyOf(row));
        parts.sound.put({ ...row, words: [...(old?.words ?? []), ...row.words] });
      },
    }),
    { dense: true, lexical: true, embedder: true },
  ),
  mutant(
    "SRCH-20",
    "equal-texts-share-a-vector",
    "deletes the vector of every record with the same text",
    ({ self, sound }) => ({
      remove(ref) {
        const gone = self.rows.get(self.keyOf(ref));
        for (const row of self.rows.values())
          if (row.text === gone?.text) row.vector = row.vector.map(() => 0);
        sound.remove(ref);
      },
    }),
  ),
  mutant(
    "SRCH-21",
    "removes-then-checks",
    "removes the old record before it checks the new one",
    ({ sound }) => ({
      check(record) {
        sound.remove(record);
        sound.check(record);
      },
    }),
  ),
  mutant("SRCH-22", "rejection-cached", "caches the promise of a query's vector", ({ sound }) => {
    const cache = new Map<string, Promise<number[]>>();
    return {
      embedQuery(query) {
        const vector = cache.get(query) ?? sound.embedQuery(query);
        cache.set(query, vector);
        return vector;
      },
    };
  }),
  mutant(
    "SRCH-23",
    "deletes-as-it-checks",
    "checks each ref just before it deletes it",
    ({ sound }) => ({
      remove(ref) {
        if (!ref.name) throw codedError("invalid_input");
        sound.remove(ref);
      },
    }),
  ),
  mutant(
    "SRCH-24",
    "delete-writes-back",
    "deletes from a copy of the index, and writes that back",
    ({ self }) => ({
      async delete(refs) {
        const copy = new Map(self.rows);
        for (const ref of refs) copy.delete(self.keyOf(ref));
        await roundTrip();
        self.rows.clear();
        for (const [key, row] of copy) self.rows.set(key, row);
      },
    }),
  ),
  mutant(
    "SRCH-27",
    "holders-never-uncounted",
    "counts a word's holders up with each write, and never down",
    ({ self, sound }) => {
      const holders = new Map<string, number>();
      return {
        put(row) {
          for (const word of new Set(row.words)) holders.set(word, (holders.get(word) ?? 0) + 1);
          sound.put(row);
        },
        wordScore(query, { words }) {
          const rarities = query
            .filter((word) => words.includes(word))
            .map((word) => Math.log((self.rows.size + 1) / (holders.get(word) ?? 1)));
          return rarities.length > 0 ? rarities.reduce((sum, one) => sum + one) : undefined;
        },
      };
    },
  ),
  ...[64, 128].map((length) =>
    mutant(
      "SRCH-28",
      `vectors-cached-by-${length}-characters`,
      `caches vectors under the first ${length} characters`,
      ({ sound }) => {
        const firsts = new Map<string, string>();
        const first = (text: string): string => {
          const start = text.slice(0, length);
          return firsts.set(start, firsts.get(start) ?? text).get(start) ?? text;
        };
        return { embed: (texts) => sound.embed(texts.map(first)) };
      },
    ),
  ),
  mutant(
    "SRCH-28",
    "vectors-as-json",
    "stores a vector as JSON, which makes an object of a Float32Array",
    ({ sound }) => ({
      put: (row) =>
        sound.put({ ...row, vector: Array.from(JSON.parse(JSON.stringify(row.vector))) }),
    }),
  ),
  mutant(
    "SRCH-28",
    "vectors-as-they-arrive",
    "embeds in parallel parts, and joins them as they arrive",
    ({ sound }) => ({
      async embed(texts) {
        const vectors: number[][] = [];
        await Promise.all(
          chunks(texts, 96).map(async (part) => vectors.push(...(await sound.embed(part)))),
        );
        return vectors;
      },
    }),
  ),
  mutant("SRCH-28", "query-as-document", "embeds a query with `embed`", ({ self }) => ({
    embedQuery: async (query) => (await self.embed([query]))[0] ?? [],
  })),
  mutant(
    "SRCH-30",
    "words-only-re-rank",
    "keeps only the word matches that are among the nearest",
    ({ sound }) => ({
      fuse: (dense, lexical, request) =>
        sound.fuse(
          dense,
          lexical.filter(({ row }) => dense.some((one) => one.row === row)),
          request,
        ),
    }),
  ),
];
