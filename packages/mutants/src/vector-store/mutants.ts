import type { vectorStoreContract } from "@portproof/contracts";
import {
  invalidInput,
  type VectorValue,
  type WideVectorFilter,
  type WideVectorHit,
  type WideVectorRow,
} from "@portproof/core";
import { dotProduct } from "@portproof/core/internal";
import type { Mutant } from "@portproof/kit";
import { mutantBuilder } from "../shared/building.js";
import { roundTrip } from "../shared/faults.js";
import type { ShapeOf } from "../shared/specimens.js";
import { type Changes, lengthOf, missing, type PlainStore, storeFixture } from "./store.js";

type VectorMutant = Mutant<ShapeOf<typeof vectorStoreContract>>;

const SQLITE_PARAMETERS = 32_766;

const mutant = mutantBuilder<ShapeOf<typeof vectorStoreContract>>()(storeFixture);

const onHits =
  (change: (hits: WideVectorHit[]) => WideVectorHit[]): Changes =>
  (sound) => ({
    query: async (request) => change(await sound.query(request)),
  });

const onFilter =
  (change: (filter: WideVectorFilter) => WideVectorFilter): Changes =>
  (sound) => ({
    matches: (filter, row) => sound.matches(change(filter), row),
  });

const equality =
  (equal: (stored: unknown, given: VectorValue) => boolean): Changes =>
  (sound) => ({
    matches: (filter, row) =>
      filter.op === "eq" && "key" in filter
        ? equal(row.metadata[filter.key], filter.value)
        : sound.matches(filter, row),
  });

const dropping =
  (dropped: (filter: WideVectorFilter) => boolean): Changes =>
  (sound) => ({
    checkFilter() {},
    matches: (filter, row) => dropped(filter) || sound.matches(filter, row),
  });

const filtersAfter =
  (fetched: (k: number) => number): Changes =>
  (sound) => ({
    async query({ vector, k, filter }) {
      const ids = new Set(sound.matching(filter).map(({ id }) => id));
      return (await sound.query({ vector, k: fetched(k) }))
        .filter(({ id }) => ids.has(id))
        .slice(0, k);
    },
  });

const skipsChecks =
  (skipped: (vector: number[], dims: number) => boolean): Changes =>
  (sound) => ({
    checkVector: (vector) => skipped(vector, sound.dims) || sound.checkVector(vector),
  });

/** Loads the table when it is opened, and saves its copy only after the named methods. */
const savesAfter =
  (...methods: ("upsert" | "delete")[]): Changes =>
  (sound) => {
    const [saved, table] = [sound.table, new Map(sound.table)];
    const saving = (method: "upsert" | "delete") => async (argument: never) => {
      await sound[method](argument);
      saved.clear();
      for (const [id, row] of table) saved.set(id, row);
    };
    return { table, ...Object.fromEntries(methods.map((method) => [method, saving(method)])) };
  };

function oneTable(
  name: string,
  mistake: string,
  changes: (sound: PlainStore, owns: (row: WideVectorRow) => boolean) => Partial<PlainStore>,
): VectorMutant {
  const table = new Map<string, WideVectorRow>();
  return mutant("VEC-13", name, mistake, (sound) => {
    const own = new WeakSet<WideVectorRow>();
    const put = (row: WideVectorRow): void => {
      sound.put(row);
      own.add(table.get(row.id) as WideVectorRow);
    };
    return { table, put, ...changes(sound, (row) => own.has(row)) };
  });
}

export const mutants: VectorMutant[] = [
  mutant("VEC-01", "first-1000", "sends only as many rows as one request takes", (sound) => ({
    upsert: (rows) => sound.upsert(rows.slice(0, 1000)),
  })),
  mutant("VEC-01", "folds-ids", "lower-cases ids", (sound) => ({
    put: (row) => sound.put({ ...row, id: row.id.toLowerCase() }),
  })),
  mutant("VEC-01", "sorts-ids", "sorts the ids and not the vectors", (sound) => ({
    upsert: (rows) =>
      sound.upsert(
        rows
          .map(({ id }) => id)
          .sort()
          .map((id, at) => ({ ...(rows[at] as WideVectorRow), id })),
      ),
  })),
  mutant("VEC-01", "lost-update", "reads the whole store and writes it back", (sound) => ({
    async upsert(rows) {
      const before = [...sound.table.values()];
      await roundTrip();
      sound.table.clear();
      await sound.upsert([...before, ...rows]);
    },
  })),
  mutant(
    "VEC-02",
    "worst-first",
    "returns the right hits in reverse",
    onHits((hits) => hits.reverse()),
  ),
  mutant(
    "VEC-02",
    "approximate-worst-first",
    "reverses an approximate answer",
    onHits((hits) => hits.reverse()),
    { recall: "approximate" },
  ),
  mutant(
    "VEC-02",
    "finds-half",
    "declares a recall of 0.8, and finds half of the rows",
    missing(0.5),
    { recall: "approximate" },
  ),
  mutant("VEC-02", "dot-for-cosine", "assumes vectors of length 1", () => ({
    score: (query, row) => dotProduct(query, row.vector),
  })),
  mutant("VEC-02", "cosine-for-l2", "ignores the metric", () => ({}), { metric: "l2" }),
  mutant("VEC-02", "clamps-at-zero", "ranks by a score clamped at 0", (sound) => ({
    score: (query, row) => Math.max(0, sound.score(query, row)),
  })),
  mutant("VEC-02", "rounds-scores", "ranks by a rounded score", (sound) => ({
    score: (query, row) => Number(sound.score(query, row).toFixed(3)),
  })),
  mutant(
    "VEC-03",
    "distance-as-score",
    "hands on the distance",
    onHits((hits) => hits.map((hit) => ({ ...hit, score: 1 - Number(hit.score) }))),
  ),
  mutant(
    "VEC-03",
    "zero-is-no-score",
    "drops a score of 0",
    onHits((hits) => hits.map((hit) => ({ ...hit, score: hit.score || undefined }))),
  ),
  mutant(
    "VEC-03",
    "scaled-by-best",
    "divides by the best score",
    onHits((hits) =>
      hits.map((hit) => ({ ...hit, score: Number(hit.score) / Number(hits[0]?.score) })),
    ),
  ),
  mutant("VEC-03", "stale-length", "keeps the first vector's length for an id", () => {
    const lengths = new Map<string, number>();
    return {
      score(query, { id, vector }) {
        if (!lengths.has(id)) lengths.set(id, lengthOf(vector));
        return dotProduct(query, vector) / lengthOf(query) / Number(lengths.get(id));
      },
    };
  }),
  mutant(
    "VEC-04",
    "forty-candidates",
    "is capped by the candidate list",
    onHits((hits) => hits.slice(0, 40)),
  ),
  mutant(
    "VEC-04",
    "approximate-forty",
    "calls a cap of 40 approximate",
    onHits((hits) => hits.slice(0, 40)),
    { recall: "approximate" },
  ),
  mutant(
    "VEC-04",
    "minimum-score",
    "drops hits that score 0 or less",
    onHits((hits) => hits.filter(({ score }) => Number(score) > 0)),
  ),
  mutant("VEC-04", "no-table-yet", "fails until the first write", (sound) => ({
    query: (request) =>
      sound.table.size ? sound.query(request) : Promise.reject(new Error("no such table")),
  })),
  mutant(
    "VEC-05",
    "gt-as-gte",
    "includes the bound",
    onFilter((filter) => (filter.op === "gt" ? { ...filter, op: "gte" } : filter)),
  ),
  mutant(
    "VEC-05",
    "or-as-and",
    "joins every group by AND",
    onFilter((filter) => (filter.op === "or" ? { ...filter, op: "and" } : filter)),
  ),
  mutant(
    "VEC-05",
    "last-on-a-key",
    "merges conditions by key",
    onFilter((filter) =>
      filter.op === "and"
        ? {
            ...filter,
            filters: [
              ...new Map(
                filter.filters.map((part) => ["key" in part ? part.key : part, part]),
              ).values(),
            ],
          }
        : filter,
    ),
  ),
  mutant(
    "VEC-05",
    "skips-falsy",
    "skips a condition on 0 or false",
    dropping((filter) => "value" in filter && !filter.value),
  ),
  mutant(
    "VEC-05",
    "skips-empty-in",
    "skips an empty list",
    dropping((filter) => filter.op === "in" && filter.values.length === 0),
  ),
  mutant(
    "VEC-05",
    "casts-numerals",
    "compares text that looks numeric as a number",
    equality((stored, given) => stored === given || Number(stored) === Number(given)),
  ),
  mutant(
    "VEC-05",
    "ignores-case",
    "compares without case",
    equality((stored, given) => String(stored).toLowerCase() === String(given).toLowerCase()),
  ),
  mutant(
    "VEC-06",
    "filters-after",
    "filters the top k",
    filtersAfter((k) => k),
  ),
  mutant(
    "VEC-06",
    "over-fetches",
    "filters the top 1,000",
    filtersAfter(() => 1000),
  ),
  mutant(
    "VEC-06",
    "approximate-filters-after",
    "filters ten times k",
    filtersAfter((k) => 10 * k),
    { recall: "approximate" },
  ),
  mutant(
    "VEC-07",
    "ignores-filters",
    "has no filters, and ignores one",
    dropping(() => true),
    { filters: [] },
  ),
  mutant(
    "VEC-07",
    "skips-operators",
    "skips all but equality",
    dropping(({ op }) => op !== "eq" && op !== "and"),
    { filters: ["eq", "and"] },
  ),
  mutant(
    "VEC-07",
    "skips-odd-keys",
    "skips a key that is no identifier",
    dropping((filter) => "key" in filter && /\W/.test(filter.key)),
  ),
  mutant("VEC-08", "metadata-by-place", "pairs metadata by position", (sound) => ({
    query: async (request) =>
      (await sound.query(request)).map((hit, at) => ({
        ...hit,
        metadata: sound.matching()[at]?.metadata,
      })),
  })),
  mutant("VEC-08", "merges-metadata", "keeps keys that a rewrite left out", (sound) => ({
    put: (row) =>
      sound.put({ ...row, metadata: { ...sound.table.get(row.id)?.metadata, ...row.metadata } }),
  })),
  mutant("VEC-09", "insert-or-ignore", "keeps the first row of an id", (sound) => ({
    put: (row) => sound.table.has(row.id) || sound.put(row),
  })),
  mutant("VEC-09", "first-of-batch", "keeps a batch's first row of an id", (sound) => ({
    upsert: (rows) => sound.upsert(rows.toReversed()),
  })),
  mutant("VEC-09", "replaces-unasked", "declares a refusal, and replaces", () => ({}), {
    repeatedId: "refuse",
  }),
  mutant("VEC-09", "checks-then-inserts", "looks an id up, and then inserts it", (sound) => ({
    async upsert(rows) {
      const keys = rows.map(({ id }) => (sound.table.has(id) ? id : undefined));
      await roundTrip();
      for (const [at, row] of rows.entries())
        sound.table.set(
          keys[at] ?? (sound.table.has(row.id) ? `#${sound.table.size}` : row.id),
          row,
        );
    },
  })),
  mutant(
    "VEC-10",
    "undeclared-and-idle",
    "has a delete that does nothing, and does not declare it",
    () => ({ async delete() {} }),
    { delete: undefined },
  ),
  mutant("VEC-10", "empty-means-all", "reads no ids as no condition", (sound) => ({
    delete: (ids) => sound.delete(ids.length ? ids : [...sound.table.keys()]),
  })),
  mutant("VEC-10", "deletes-by-prefix", "deletes every id with the prefix", (sound) => ({
    delete: (ids) =>
      sound.delete([...sound.table.keys()].filter((key) => ids.some((id) => key.startsWith(id)))),
  })),
  mutant("VEC-10", "tombstones", "drops deleted rows after the top k", (sound) => {
    const dead = new Set<string>();
    return {
      async delete(ids) {
        for (const id of ids) dead.add(id);
      },
      query: async (request) => (await sound.query(request)).filter(({ id }) => !dead.has(id)),
    };
  }),
  mutant("VEC-11", "first-100", "deletes one page of matches", (sound) => ({
    deleteWhere: async (filter) =>
      sound.delete(
        sound
          .matching(filter)
          .slice(0, 100)
          .map(({ id }) => id),
      ),
  })),
  mutant("VEC-11", "empty-filter-wipes", "runs an empty filter", () => ({ checkFilter() {} })),
  mutant("VEC-11", "text-range-wipes", "skips a range on text", (sound) => ({
    matches: (filter, row) =>
      (filter.op === "lt" && typeof filter.value === "string") || sound.matches(filter, row),
  })),
  mutant(
    "VEC-12",
    "zero-vector",
    "sorts a NaN cosine",
    skipsChecks((vector) => lengthOf(vector) === 0),
  ),
  mutant(
    "VEC-12",
    "any-width",
    "does not check the width",
    skipsChecks((vector, dims) => vector.length !== dims),
  ),
  mutant("VEC-12", "drops-after-ack", "acknowledges a narrow vector and drops it", (sound) => ({
    upsert: (rows) => sound.upsert(rows.filter(({ vector }) => vector.length === sound.dims)),
  })),
  mutant("VEC-12", "deletes-first", "deletes the old row before checking the new", (sound) => ({
    upsert: (rows) => sound.delete(rows.map(({ id }) => id)).then(() => sound.upsert(rows)),
  })),
  mutant("VEC-12", "zero-is-default", "takes k of 0 for none", (sound) => ({
    query: (request) => sound.query({ ...request, k: request.k || 4 }),
  })),
  oneTable("no-namespace", "keeps every store in one table", () => ({})),
  oneTable("global-ids", "has ids that are unique over all stores", (sound, owns) => ({
    matching: (filter) => sound.matching(filter).filter(owns),
  })),
  mutant("VEC-14", "never-saves", "keeps writes in memory", savesAfter()),
  mutant("VEC-14", "unsaved-deletes", "saves after writes only", savesAfter("upsert")),
  mutant("VEC-15", "keeps-rows", "stores the caller's objects", (sound) => ({
    put: (row) => sound.table.set(row.id, { ...row }),
  })),
  mutant("VEC-15", "hands-out-metadata", "returns stored metadata", (sound) => ({
    query: async (request) =>
      (await sound.query(request)).map((hit) => ({
        ...hit,
        metadata: sound.table.get(hit.id)?.metadata,
      })),
  })),
  mutant("VEC-15", "normalises-in-place", "scales the caller's query", (sound) => ({
    query: ({ vector, ...rest }) =>
      sound.query({
        ...rest,
        vector: Object.assign(
          vector,
          vector.map((value) => value / lengthOf(vector)),
        ),
      }),
  })),
  mutant(
    "VEC-16",
    "compares-as-text",
    'takes 1 for "1"',
    equality((stored, given) => String(stored) === String(given)),
  ),
  mutant(
    "VEC-16",
    "keys-as-paths",
    "reads a dot in a key as a path",
    onFilter((filter) =>
      "key" in filter ? { ...filter, key: filter.key.split(".")[0] as string } : filter,
    ),
  ),
  mutant("VEC-16", "ranges-cast", 'takes "1" to be above 0', (sound) => ({
    matches: (filter, row) =>
      filter.op === "gt" && "key" in filter && typeof filter.value === "number"
        ? Number(row.metadata[filter.key]) > filter.value
        : sound.matches(filter, row),
  })),
  mutant("VEC-16", "too-many-parameters", "binds a list of any length", (sound) => ({
    checkFilter(filter) {
      if ("values" in filter && filter.values.length > SQLITE_PARAMETERS) {
        throw new Error("too many SQL variables");
      }
      sound.checkFilter(filter);
    },
  })),
  mutant("VEC-16", "unbounded-recursion", "walks a filter of any depth", () => ({
    checkDepth() {},
  })),
  mutant("VEC-16", "rows-counted-from-1", "blames the row after the faulty one", (sound) => ({
    async upsert(rows) {
      const at = rows.findIndex(({ vector }) => vector.length !== sound.dims);
      if (at >= 0) throw invalidInput(`rows[${at + 1}].vector`, "has the wrong width");
      return sound.upsert(rows);
    },
  })),
  mutant("VEC-16", "uncoded-errors", "lets the backend's error through", (sound) => ({
    query: (request) => sound.query(request).catch(() => Promise.reject(new Error("syntax error"))),
  })),
];
