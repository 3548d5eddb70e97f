import type { GraphItem, GraphStore } from "@portproof/core";
import type { Mutant } from "@portproof/kit";
import { mapValues } from "@portproof/probes";
import { type GraphShape, handling, repaged, stores } from "./stores.js";

const { mutant } = stores;

type Conditions = [operator: string, operand: unknown][];

/** Matches a namespace against the prefix in a way of its own. */
const matching =
  (matches: (path: string, prefix: string) => boolean) =>
  (sound: GraphStore): GraphStore =>
    handling(sound, {
      search: (search, run) =>
        repaged(search, run, { namespacePrefix: [] }, (items) =>
          items.filter(({ namespace }) =>
            matches(namespace.join(":"), search.namespacePrefix.join(":")),
          ),
        ),
    });

/** Keeps some of each key's conditions. */
const keeping =
  (keep: (conditions: Conditions) => Conditions) =>
  (sound: GraphStore): GraphStore =>
    handling(sound, {
      search(search, run) {
        const kept = mapValues(search.filter ?? {}, (one) =>
          keep(Object.entries(one?.constructor === Object ? one : { $eq: one })),
        );
        const left = Object.entries(kept).filter(([, conditions]) => conditions.length > 0);
        const filter = Object.fromEntries(left.map(([key, one]) => [key, Object.fromEntries(one)]));
        return run({ ...search, filter });
      },
    });

/** Compares a field with the bound of `$lt` in a way of its own. */
const comparing =
  (isBelow: (held: unknown, bound: unknown) => boolean) =>
  (sound: GraphStore): GraphStore =>
    handling(sound, {
      search(search, run) {
        const [key = "", condition] = Object.entries(search.filter ?? {})[0] ?? [];
        if (`${Object.keys(Object(condition))}` !== "$lt") return run(search);
        return repaged(
          search,
          run,
          { filter: { ...search.filter, [key]: { $nin: [] } } },
          (items) => items.filter(({ value }) => isBelow(value[key], Object(condition).$lt)),
        );
      },
    });

export const searchMutants: Mutant<GraphShape>[] = [
  mutant(
    "GST-05",
    "prefix-as-text",
    "compares the prefix with startsWith",
    matching((path, prefix) => path.startsWith(prefix)),
  ),
  mutant(
    "GST-05",
    "unescaped-like",
    "puts the prefix into LIKE as it is",
    matching((path, prefix) => {
      const pattern = prefix
        .replace(/[^\w%]/g, "\\$&")
        .replaceAll("_", ".")
        .replaceAll("%", ".*");
      return !prefix || new RegExp(`^${pattern}(:|$)`).test(path);
    }),
  ),
  mutant(
    "GST-05",
    "exact-namespace-only",
    "finds nothing below the prefix",
    matching((path, prefix) => path === prefix),
  ),
  mutant(
    "GST-05",
    "pattern-in-batch-only",
    "checks labels in search, and not in batch",
    (sound) => ({
      batch: (operations) =>
        sound.batch(
          operations.map((one) =>
            "namespacePrefix" in one
              ? { ...one, namespacePrefix: one.namespacePrefix.filter((label) => label !== "%") }
              : one,
          ),
        ),
    }),
  ),
  mutant(
    "GST-06",
    "last-operator-wins",
    "lets each operator on a key replace the one before",
    keeping((conditions) => conditions.slice(-1)),
  ),
  mutant(
    "GST-06",
    "numbers-as-text",
    "compares numbers as text",
    comparing((held, bound) => `${held}` < `${bound}`),
  ),
  mutant("GST-06", "casts-every-item", "casts the field of every item to a number", (sound) =>
    handling(sound, {
      async search(search, run) {
        const ranged = Object.entries(search.filter ?? {}).filter(
          ([, one]) => "$gt" in Object(one),
        );
        await repaged(search, run, { filter: {} }, (items) => {
          if (items.some(({ value }) => ranged.some(([key]) => typeof value[key] === "string")))
            throw new Error("invalid input syntax for type numeric");
          return items;
        });
        return run(search);
      },
    }),
  ),
  mutant(
    "GST-06",
    "skips-falsy-conditions",
    "takes 0, false and an empty text for no condition",
    keeping((conditions) => conditions.filter(([, operand]) => operand)),
  ),
  mutant(
    "GST-07",
    "skips-unknown-operators",
    "passes over an operator that it does not know",
    keeping((conditions) => conditions.filter(([name]) => /^\$(eq|ne|[gl]te?|n?in)$/.test(name))),
  ),
  mutant(
    "GST-07",
    "skips-empty-lists",
    "leaves out an empty list, which SQL would refuse",
    keeping((conditions) => conditions.filter(([, one]) => !Array.isArray(one) || one.length > 0)),
  ),
  mutant("GST-08", "filters-a-page", "filters what the limit has left", (sound) =>
    handling(sound, {
      async search(search, run) {
        const page = await run<GraphItem[]>({ ...search, filter: {} });
        const matches = await run<GraphItem[]>({ ...search, limit: Infinity, offset: 0 });
        return page.filter(({ key }) => matches.some((match) => match.key === key));
      },
    }),
  ),
  mutant("GST-08", "offset-twice", "applies the offset in the query, and again after it", (sound) =>
    handling(sound, {
      search: async (search, run) => (await run<GraphItem[]>(search)).slice(search.offset),
    }),
  ),
  mutant(
    "GST-08",
    "pages-on-a-tied-stamp",
    "leaves the order of ties to each query's plan",
    (sound) =>
      handling(sound, {
        search: (search, run) =>
          repaged(search, run, {}, (items) =>
            (search.offset ? items.toReversed() : items).toSorted(
              (a, b) => Math.floor(+a.createdAt / 1000) - Math.floor(+b.createdAt / 1000),
            ),
          ),
      }),
  ),
  mutant("GST-10", "namespace-per-item", "lists a namespace once for each item", (sound) =>
    handling(sound, {
      async list(listing, run) {
        const names = (await run<string[][]>(listing)).map(String);
        const items = await run<GraphItem[]>({ namespacePrefix: [], limit: Infinity });
        return items.map(({ namespace }) => namespace).filter((one) => names.includes(`${one}`));
      },
    }),
  ),
  mutant("GST-10", "depth-after-paging", "cuts the namespaces of a page", (sound) =>
    handling(sound, {
      async list({ maxDepth, ...listing }, run) {
        const cut = (await run<string[][]>(listing)).map((one) => one.slice(0, maxDepth));
        return [...new Map(cut.map((one) => [JSON.stringify(one), one])).values()];
      },
    }),
  ),
  mutant("GST-10", "suffix-as-text", "compares the suffix with endsWith", (sound) =>
    handling(sound, {
      async list({ matchConditions: all = [], ...listing }, run) {
        const suffix = all.find((one) => one.matchType === "suffix" && !one.path.includes("*"));
        const matchConditions = all.filter((one) => one !== suffix);
        const found = await run<string[][]>({ ...listing, matchConditions });
        return found.filter((one) => `${one}`.endsWith(`${suffix?.path ?? ""}`));
      },
    }),
  ),
  mutant("GST-11", "distance-for-a-score", "gives the distance as the score", (sound) =>
    handling(sound, { item: ({ score }) => ({ score: score === undefined ? score : 1 - score }) }),
  ),
  mutant("GST-11", "query-drops-the-filter", "has no filter in its vector search", (sound) =>
    handling(sound, { search: (one, run) => run(one.query ? { ...one, filter: {} } : one) }),
  ),
  mutant("GST-11", "a-hit-for-each-vector", "joins items to their vectors, ungrouped", (sound) =>
    handling(sound, {
      search: (one, run) =>
        repaged(one, run, {}, (items) =>
          items.flatMap((item) => (one.query && item.value.title ? [item, item] : [item])),
        ),
    }),
  ),
  mutant("GST-11", "hides-embedding-errors", "stores an item that it could not embed", (sound) =>
    handling(sound, { put: (one, run) => run(one).catch(() => run({ ...one, index: false })) }),
  ),
  mutant("GST-11", "search-drops-the-query", "does not pass the query on to batch", (sound) => ({
    search: (prefix, options) => sound.search(prefix, { ...options, query: undefined }),
  })),
  mutant(
    "GST-15",
    "null-is-zero",
    "casts a field to a number for a range",
    comparing((held, bound) => Number(held) < Number(bound)),
  ),
];
