import type { vectorStoreContract } from "@portproof/contracts";
import type { StoredJson, WideVectorFilter, WideVectorRow } from "@portproof/core";
import type { Mutant } from "@portproof/kit";
import { mapValues } from "@portproof/probes";
import { codedError, roundTrip } from "../shared/faults.js";
import type { ShapeOf } from "../shared/specimens.js";
import { type Changes, lengthOf } from "./store.js";
import { type WideStore, wideFixture } from "./wide-store.js";

type Flaw = Changes<WideStore>;

const onValues =
  (change: (value: StoredJson) => StoredJson | undefined): Flaw =>
  (sound) => ({
    put: (row) =>
      sound.put({ ...row, metadata: JSON.parse(JSON.stringify(mapValues(row.metadata, change))) }),
  });

const operator =
  (
    op: WideVectorFilter["op"],
    holds: (stored: unknown, filter: { value: string; values: string[] }) => unknown,
  ): Flaw =>
  (sound) => ({
    matches: (filter, row) =>
      filter.op === op
        ? Boolean(holds(row.metadata[Object(filter).key], Object(filter)))
        : sound.matches(filter, row),
  });

const isEmpty = (filter: WideVectorFilter): boolean =>
  "filters" in filter && filter.filters.every(isEmpty);

/** Rule → name → the mistake, and how the store then behaves. */
const FLAWS: Record<string, Record<string, [string, Flaw]>> = {
  "VEC-17": {
    "no-text": [
      "reads the text from a field that it never writes",
      (sound) => ({ shown: (row) => ({ ...sound.shown(row), text: undefined }) }),
    ],
    "metadata-over-text": [
      "spreads the metadata over the record",
      (sound) => ({
        put: (row) =>
          sound.put({ ...row, ...("text" in row.metadata && { text: String(row.metadata.text) }) }),
      }),
    ],
    "keeps-old-text": [
      "leaves the text out of its update",
      (sound) => ({
        put: (row) => sound.put({ ...row, text: sound.table.get(row.id)?.text ?? row.text }),
      }),
    ],
    "text-in-metadata": [
      "hands back its text field among the metadata",
      (sound) => ({
        shown: (row) =>
          sound.shown({ ...row, metadata: { content: row.text ?? null, ...row.metadata } }),
      }),
    ],
    "ends-at-nul": [
      "passes the text as a C string",
      (sound) => ({ put: (row) => sound.put({ ...row, text: row.text?.split("\0")[0] }) }),
    ],
  },
  "VEC-18": {
    "texts-lose-ids": [
      "does not hand the ids on",
      (sound) => ({
        addTexts: (rows) =>
          sound.addTexts(rows.map((row) => ({ ...row, id: crypto.randomUUID() }))),
      }),
    ],
    "texts-lose-filter": [
      "does not hand the filter on",
      (sound) => ({ queryText: ({ text, k }) => sound.queryText({ text, k }) }),
    ],
    "texts-lose-k": [
      "asks for its default of 4",
      (sound) => ({
        queryText: (request) => sound.queryText({ ...request, k: Math.min(4, request.k) }),
      }),
    ],
    "vectors-of-first-batch": [
      "pairs each batch of 512 with the first one's vectors",
      (sound) => ({
        embedded: async (rows) =>
          (await sound.embedded(rows)).map((row, at, all) => ({
            ...row,
            vector: all[at % 512]?.vector ?? [],
          })),
      }),
    ],
    "query-as-document": [
      "embeds a query as a document",
      (sound) => ({
        queryText: async ({ text, ...rest }) =>
          sound.query({ ...rest, vector: (await sound.embedder.embed([text]))[0] as number[] }),
      }),
    ],
    "swallows-embedder-error": [
      "logs the embedder's error and goes on",
      (sound) => ({ embedded: (rows) => sound.embedded(rows).catch(() => []) }),
    ],
    "deletes-before-embedding": [
      "deletes the old rows before it embeds",
      (sound) => ({
        addTexts: (rows) => sound.delete(rows.map(({ id }) => id)).then(() => sound.addTexts(rows)),
      }),
    ],
  },
  "VEC-19": {
    "update-clears-metadata": [
      "writes empty metadata with a new vector",
      (sound) => ({
        changed: (row, change) =>
          sound.changed(change.metadata ? row : { ...row, metadata: {} }, change),
      }),
    ],
    "update-ignores-vector": [
      "sends the vector in a field that the backend ignores",
      (sound) => ({ changed: (row, { metadata }) => sound.changed(row, { metadata }) }),
    ],
    "update-replaces": [
      "declares a merge, and replaces",
      () => ({ changed: (row, change) => ({ ...row, ...change }) }),
    ],
    "update-keeps-length": [
      "keeps the old vector's length",
      (sound) => {
        const lengths = new Map<string, number>();
        return {
          update: (id, change) =>
            sound.update(
              id,
              lengths.set(id, lengthOf(sound.table.get(id)?.vector ?? [1])) && change,
            ),
          score: (query, row) =>
            (sound.score(query, row) * lengthOf(row.vector)) /
            (lengths.get(row.id) ?? lengthOf(row.vector)),
        };
      },
    ],
    "update-upserts": [
      "creates a row that is not there",
      (sound) => ({
        update: async (id, change) =>
          sound.put(sound.changed(sound.table.get(id) ?? { id, vector: [], metadata: {} }, change)),
      }),
    ],
  },
  "VEC-20": {
    "empty-filter-updates-all": [
      "runs an empty `and`",
      (sound) => ({
        async updateWhere(filter, change) {
          for (const { id } of sound.matching(isEmpty(filter) ? undefined : filter))
            await sound.update(id, change);
        },
      }),
    ],
    "updates-one-page": [
      "updates the first 1,000 matches",
      (sound) => ({
        async updateWhere(filter, change) {
          for (const { id } of sound.matching(filter).slice(0, 1000))
            await sound.update(id, change);
        },
      }),
    ],
  },
  "VEC-21": {
    "replace-ignores-filter": [
      "ignores the filter",
      (sound) => ({ replaceWhere: (_, rows) => sound.upsert(rows) }),
    ],
    "replace-deletes-after": [
      "deletes after it writes",
      (sound) => ({
        replaceWhere: (filter, rows) => sound.upsert(rows).then(() => sound.deleteWhere(filter)),
      }),
    ],
    "replace-deletes-first": [
      "deletes before it checks the rows",
      (sound) => ({
        replaceWhere: (filter, rows) => sound.deleteWhere(filter).then(() => sound.upsert(rows)),
      }),
    ],
  },
  "VEC-22": {
    "negates-first-part": [
      "writes NOT a AND b",
      (sound) => ({
        matches(filter, row) {
          if (filter.op !== "not" || !("filters" in filter.filter))
            return sound.matches(filter, row);
          const filters = filter.filter.filters.map(
            (part, at): WideVectorFilter => (at ? part : { op: "not", filter: part }),
          );
          return sound.matches({ ...filter.filter, filters }, row);
        },
      }),
    ],
    "exists-is-truthy": ["takes 0 for no value", operator("exists", (stored) => stored)],
    "null-is-falsy": ["takes 0 for null", operator("isNull", (stored) => !stored)],
    "array-as-text": [
      "searches an array's JSON text",
      operator("hasAny", (stored, { values }) =>
        values.some((one) => JSON.stringify(stored).includes(one)),
      ),
    ],
    "all-as-any": [
      "takes one element for all",
      operator("hasAll", (stored, { values }) =>
        values.some((one) => Object(stored).includes(one)),
      ),
    ],
    "unescaped-like": [
      "leaves % unescaped",
      operator("contains", (stored, { value }) =>
        value.split("%").every((part) => String(stored).includes(part)),
      ),
    ],
  },
  "VEC-23": {
    "objects-as-text": [
      "turns an object into [object Object]",
      onValues((value) => (value?.constructor === Object ? String(value) : value)),
    ],
    "arrays-as-json": [
      "keeps an array as JSON text",
      onValues((value) => (Array.isArray(value) ? JSON.stringify(value) : value)),
    ],
    "drops-nulls": ["leaves a null out", onValues((value) => value ?? undefined)],
    "path-as-key": [
      "looks a path up as one key",
      (sound) => ({
        matches: (filter, row) =>
          sound.matches("path" in filter ? { ...filter, key: filter.path.join(".") } : filter, row),
      }),
    ],
    "dates-as-numbers": [
      "casts the bound of a range to a number",
      (sound) => ({
        checkFilter(filter) {
          if (/^[gl]t/.test(filter.op) && Number.isNaN(Number(Object(filter).value)))
            throw codedError("invalid_input");
          sound.checkFilter(filter);
        },
      }),
    ],
  },
  "VEC-24": {
    "get-none-is-all": [
      "reads no ids as no condition",
      (sound) => ({ get: (ids) => sound.get(ids.length ? ids : [...sound.table.keys()]) }),
    ],
    "lists-by-query": [
      "lists by a made-up query with a cut-off",
      (sound) => ({
        list: ({ filter, limit }) =>
          sound.query({ vector: Array(sound.dims).fill(1), k: limit, filter, minScore: 0 }),
      }),
    ],
    "lists-one-page": [
      "stops at 1,000 rows",
      (sound) => ({
        list: ({ filter, limit }) => sound.list({ filter, limit: Math.min(limit, 1000) }),
      }),
    ],
    "limit-before-filter": [
      "filters the first rows",
      (sound) => ({
        list: async ({ filter, limit }) =>
          sound.get(
            sound
              .matching(filter)
              .map(({ id }) => id)
              .filter((id) => [...sound.table.keys()].indexOf(id) < limit),
          ),
      }),
    ],
  },
  "VEC-25": {
    "counts-writes": [
      "counts writes, and not rows",
      (sound) => {
        let writes = 0;
        return {
          put: (row: WideVectorRow) => ++writes && sound.put(row),
          count: async (filter) => (filter ? sound.count(filter) : writes),
        };
      },
    ],
    "count-ignores-filter": ["counts every row", (sound) => ({ count: () => sound.count() })],
    "counts-one-page": [
      "counts one page",
      (sound) => ({ count: async (filter) => Math.min(1000, await sound.count(filter)) }),
    ],
  },
  "VEC-26": {
    "vector-as-text": [
      "returns the column's text",
      (sound) => ({
        query: async (request) =>
          (await sound.query(request)).map((hit) => ({
            ...hit,
            vector: hit.vector && (JSON.stringify(hit.vector) as never),
          })),
      }),
    ],
    "vector-of-query": [
      "returns the query's vector",
      (sound) => ({
        query: async (request) =>
          (await sound.query(request)).map((hit) => ({
            ...hit,
            vector: hit.vector && request.vector,
          })),
      }),
    ],
  },
  "VEC-27": {
    "min-score-on-distance": [
      "compares the threshold with the distance",
      (sound) => ({
        query: ({ minScore, ...rest }) =>
          sound.query({ ...rest, minScore: minScore && 1 - minScore }),
      }),
    ],
    "min-score-skips-zero": [
      "takes a threshold of 0 for none",
      (sound) => ({
        query: (request) => sound.query({ ...request, minScore: request.minScore || undefined }),
      }),
    ],
    "offset-after-k": [
      "takes k rows and then skips",
      (sound) => ({
        query: async ({ offset, ...rest }) => (await sound.query(rest)).slice(offset),
      }),
    ],
  },
  "VEC-28": {
    "diverse-drops-filter": [
      "does not hand the filter on",
      (sound) => ({
        queryDiverse: (request) => sound.queryDiverse({ ...request, filter: undefined }),
      }),
    ],
    "lambda-inverted": [
      "inverts lambda",
      (sound) => ({
        queryDiverse: (request) => sound.queryDiverse({ ...request, lambda: 1 - request.lambda }),
      }),
    ],
    "picks-by-wrong-index": [
      "looks its picks up among all rows",
      (sound) => ({
        queryDiverse: async (request) =>
          (await sound.queryDiverse(request)).map((_, at) =>
            sound.shown(sound.matching(request.filter)[at] as WideVectorRow),
          ),
      }),
    ],
  },
  "VEC-29": {
    "clear-does-nothing": ["clears a copy of the table", () => ({ async clear() {} })],
    "create-drops-first": [
      "drops the table before it creates it",
      (sound) => ({ createIndex: (dims) => [sound.dropIndex(), sound.createIndex(dims)] }),
    ],
    "caches-width": [
      "keeps the first width past a drop",
      (sound) => ({ createIndex: () => sound.createIndex(sound.dims) }),
    ],
    "checks-then-creates": [
      "looks for the index, and then makes it",
      (sound) => ({
        async createIndex(dims) {
          const missing = sound.dropped;
          await roundTrip();
          if (missing && !sound.dropped) throw codedError("already_exists");
          sound.createIndex(dims);
        },
      }),
    ],
  },
};

export const wideMutants: Mutant<ShapeOf<typeof vectorStoreContract>>[] = Object.entries(
  FLAWS,
).flatMap(([breaks, flaws]) =>
  Object.entries(flaws).map(([name, [mistake, flaw]]) => ({
    breaks,
    name,
    mistake,
    fixture: wideFixture(flaw),
  })),
);
