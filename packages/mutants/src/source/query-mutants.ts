import {
  type DocumentCondition,
  type DocumentFilter,
  type DocumentGroup,
  type DocumentQuery,
  runQuery,
  type SelectedDocument,
} from "@portproof/core";
import { isJsonObject } from "@portproof/core/internal";
import {
  byUnits,
  mappingTenants,
  mutant,
  type Overrides,
  type SourceMutant,
  swallowing,
} from "./wrap.js";

/** Answers a query over the visible documents in its own way. */
const answering =
  (answer: (docs: SelectedDocument[], query: DocumentQuery) => SelectedDocument[]): Overrides =>
  (sound) => ({
    query: async (scope, kind, { tenant, ...query } = {}) =>
      answer(await sound.query(scope, kind, { tenant }), query),
  });

const rewriting = (rewrite: (query: DocumentQuery) => DocumentQuery): Overrides =>
  answering((docs, query) => runQuery(docs, rewrite(query)));

type Term = [path: string, condition: DocumentCondition];

function termsOf({ filter = {} }: DocumentQuery): Term[] {
  return Object.entries(filter).map(
    ([path, given]) => [path, isJsonObject(given) ? given : { eq: given }] as Term,
  );
}

const rewritingTerms = (rewrite: (terms: Term[]) => Term[]): Overrides =>
  rewriting((query) => ({
    ...query,
    filter: Object.fromEntries(rewrite(termsOf(query))) as DocumentFilter,
  }));

/** As careless as `lodash.get`: it walks arrays, strings and prototypes. */
function looseGet(doc: SelectedDocument, path: string): unknown {
  return path
    .split(".")
    .reduce<unknown>(
      (value, key) => (value as Record<string, unknown> | undefined)?.[key],
      doc.spec,
    );
}

/** Evaluates one operator itself, where a condition has it and its path is in `spec`. */
function evaluating(
  operator: keyof DocumentCondition,
  holds: (value: unknown, operand: never) => boolean,
): Overrides {
  return answering((docs, query) => {
    const isOwn = ([path, condition]: Term): boolean =>
      operator in condition && !/^(name$|kind$|apiVersion$|spec\.|metadata\.)/.test(path);
    const terms = termsOf(query);
    const kept = docs.filter((doc) =>
      terms
        .filter(isOwn)
        .every(([path, condition]) => holds(looseGet(doc, path), condition[operator] as never)),
    );
    return runQuery(kept, {
      ...query,
      filter: Object.fromEntries(terms.filter((term) => !isOwn(term))),
    });
  });
}

/** Sorts by the first path itself. */
const sorting = (compare: (a: unknown, b: unknown) => number | undefined): Overrides =>
  answering((docs, query) => {
    const [term] = query.orderBy ?? [];
    const found = runQuery(docs, query);
    if (!term) return found;
    const [path, sign] = term.startsWith("-") ? [term.slice(1), -1] : [term, 1];
    return found.sort((a, b) => sign * (compare(looseGet(a, path), looseGet(b, path)) ?? 0));
  });

const sortingText = (compare: (a: string, b: string) => number): Overrides =>
  sorting((a, b) => (typeof a === "string" && typeof b === "string" ? compare(a, b) : undefined));

const regrouping =
  (change: (groups: DocumentGroup[]) => DocumentGroup[]): Overrides =>
  (sound) => ({
    count: (...args) =>
      sound
        .count(...args)
        .then(({ total, groups }) => ({ total, groups: groups && change(groups) })),
  });

const BLANK = { apiVersion: "v1", kind: "K", metadata: { name: "n" } };

const isLike = (value: unknown, like: string): boolean =>
  runQuery([{ ...BLANK, spec: { value } }], {
    filter: { value: { like } },
  }).length > 0;

export const queryMutants: SourceMutant[] = [
  mutant(
    "QRY-01",
    "root-anywhere",
    "takes a path that holds `spec.` to start there",
    rewritingTerms((terms) =>
      terms.map(([path, condition]) => [path.replace(/^.+\.spec\./, "spec."), condition]),
    ),
  ),
  mutant(
    "QRY-07",
    "strips-first-hyphen",
    "removes the first hyphen of a path, wherever it is",
    rewriting((query) => ({
      ...query,
      orderBy: query.orderBy?.map((term) => term.replace(/^([^-]+)-/, "$1")),
    })),
  ),
  mutant(
    "QRY-01",
    "walks-anything",
    "walks arrays and prototypes",
    evaluating("eq", (value, operand) => (value ?? null) === operand),
  ),
  mutant(
    "QRY-01",
    "bracket-syntax",
    "hands paths to a library that reads `[0]` as an index",
    rewritingTerms((terms) =>
      terms.map(([path, condition]) => [path.replace(/\[(\d+)\]/g, ".$1"), condition]),
    ),
  ),
  mutant(
    "QRY-01",
    "name-is-in-spec",
    "looks for `name` in `spec`",
    rewritingTerms((terms) =>
      terms.map(([path, condition]) => [path === "name" ? "spec.name" : path, condition]),
    ),
  ),

  mutant(
    "QRY-02",
    "first-path-only",
    "applies the first path of a filter",
    rewritingTerms((terms) => terms.slice(0, 1)),
  ),
  mutant(
    "QRY-02",
    "first-operator-only",
    "returns at a condition's first operator",
    rewritingTerms((terms) =>
      terms.map(([path, condition]) => [
        path,
        Object.fromEntries(Object.entries(condition).slice(0, 1)),
      ]),
    ),
  ),

  mutant(
    "QRY-03",
    "compares-as-text",
    'takes "1" for 1',
    evaluating("eq", (value, operand) => String(value ?? null) === String(operand)),
  ),
  mutant(
    "QRY-03",
    "missing-is-not-null",
    "matches null but not missing",
    evaluating("eq", (value, operand) => value === operand),
  ),
  mutant(
    "QRY-03",
    "matches-inside-arrays",
    "matches a member of an array, as MongoDB does",
    evaluating("eq", (value, operand) => [value ?? null].flat().includes(operand)),
  ),

  mutant(
    "QRY-04",
    "neq-drops-missing",
    "uses SQL's `<>`",
    evaluating("neq", (value, operand) => (value ?? null) !== null && value !== operand),
  ),
  mutant(
    "QRY-04",
    "empty-in-is-all",
    "leaves out an empty `IN`",
    rewritingTerms((terms) => terms.filter(([, condition]) => condition.in?.length !== 0)),
  ),
  mutant(
    "QRY-04",
    "in-loses-null",
    "uses SQL's `IN`, which never matches NULL",
    evaluating("in", (value, members: unknown[]) => value !== null && members.includes(value)),
  ),

  mutant(
    "QRY-05",
    "numbers-as-text",
    "compares numbers as text",
    evaluating(
      "gt",
      (value, bound) => typeof value === typeof bound && String(value) > String(bound),
    ),
  ),
  mutant(
    "QRY-05",
    "coercing-comparison",
    "uses `<` on any two values",
    evaluating("lt", (value, bound: number) => (value as number) < bound),
  ),
  mutant(
    "QRY-05",
    "compares-utf16",
    "compares strings with `>`",
    evaluating(
      "gt",
      (value, bound: string) => typeof value === typeof bound && (value as string) > bound,
    ),
  ),

  mutant(
    "QRY-06",
    "case-blind-like",
    "uses SQLite's LIKE",
    evaluating(
      "like",
      (value, like: string) =>
        typeof value === "string" && isLike(value.toLowerCase(), like.toLowerCase()),
    ),
  ),
  mutant(
    "QRY-06",
    "unanchored-like",
    "matches anywhere in the text",
    evaluating("like", (value, like: string) => isLike(value, `%${like}%`)),
  ),
  mutant(
    "QRY-06",
    "like-without-escape",
    "has no ESCAPE clause",
    evaluating("like", (value, like: string) => isLike(value, like.replaceAll("\\", "\\\\"))),
  ),
  mutant(
    "QRY-06",
    "half-escaped-like",
    "builds a regular expression, and escapes all but `+` and `|`",
    evaluating("like", (value, like: string) =>
      /[+|]/.test(like) ? new RegExp(`^${like}$`).test(`${value}`) : isLike(value, like),
    ),
  ),
  mutant(
    "QRY-05",
    "compares-float32",
    "casts numbers to `real`",
    evaluating("gt", (value, bound) =>
      typeof value === "number" && typeof bound === "number"
        ? Math.fround(value) > Math.fround(bound)
        : runQuery([{ ...BLANK, spec: { value } }], { filter: { value: { gt: bound } } }).length >
          0,
    ),
  ),
  ...[100, 255, 1024].map((length) =>
    mutant(
      "QRY-07",
      `sorts-by-${length}-characters`,
      `sorts by the first ${length} characters of a text`,
      answering((docs, query) => {
        const cut = docs.map((doc) => {
          const v = doc.spec?.v;
          return typeof v === "string" ? { ...doc, spec: { v: v.slice(0, length) } } : doc;
        });
        return runQuery(cut, query);
      }),
    ),
  ),
  mutant(
    "QRY-06",
    "like-casts",
    "matches numbers as text",
    evaluating("like", (value, like: string) =>
      isLike(typeof value === "number" ? String(value) : value, like),
    ),
  ),

  mutant(
    "QRY-07",
    "nulls-first-descending",
    "keeps Postgres's place for NULL",
    sorting((a, b) => Number((a ?? null) === null) - Number((b ?? null) === null)),
  ),
  mutant(
    "QRY-07",
    "sorts-by-locale",
    "sorts with localeCompare",
    sortingText((a, b) => a.localeCompare(b, "en")),
  ),
  mutant("QRY-07", "sorts-by-utf16", "sorts with `<`", sortingText(byUnits)),
  mutant(
    "QRY-07",
    "reverses-ties",
    "sorts ascending and reverses",
    answering((docs, query) =>
      runQuery(query.orderBy?.[0]?.startsWith("-") ? docs.reverse() : docs, query),
    ),
  ),
  mutant(
    "QRY-07",
    "one-sort-path",
    "sorts by the first path alone",
    rewriting((query) => ({ ...query, orderBy: query.orderBy?.slice(0, 1) })),
  ),

  mutant(
    "QRY-08",
    "filters-before-shadowing",
    "queries each layer, and merges the results",
    (sound) => ({
      async query(scope, kind, { tenant, ...query } = {}) {
        const { filter } = query;
        const own = runQuery(tenant ? await sound.listOverlay(scope, tenant) : [], { filter });
        const both = [...(await sound.query(scope, kind, { filter })), ...own];
        return runQuery([...new Map(both.map((doc) => [doc.metadata.name, doc])).values()], query);
      },
    }),
  ),
  mutant(
    "QRY-08",
    "zero-is-no-limit",
    "tests `limit` for truth",
    rewriting((query) => ({ ...query, limit: query.limit || undefined })),
  ),
  mutant(
    "QRY-08",
    "default-limit",
    "returns 100 documents unless told otherwise",
    rewriting((query) => ({ limit: 100, ...query })),
  ),
  mutant(
    "QRY-08",
    "limits-before-sorting",
    "fetches a page, then filters and sorts it",
    answering((docs, { limit, offset, ...query }) =>
      runQuery(runQuery(docs, { limit, offset }), query),
    ),
  ),

  mutant(
    "QRY-09",
    "ignores-select",
    "returns whole documents",
    rewriting((query) => ({ ...query, select: undefined })),
  ),
  mutant(
    "QRY-09",
    "selects-first",
    "projects before it filters and sorts",
    answering((docs, { select, ...query }) => runQuery(runQuery(docs, { select }), query)),
  ),

  mutant(
    "QRY-10",
    "keys-as-text",
    "groups in an object, whose keys are strings",
    regrouping((groups) =>
      groups.map(({ key, count }) => ({ key: key === null ? key : String(key), count })),
    ),
  ),
  mutant(
    "QRY-10",
    "drops-null-group",
    "leaves out documents without the field",
    regrouping((groups) => groups.filter(({ key }) => key !== null)),
  ),
  mutant(
    "QRY-10",
    "counts-as-text",
    "sorts the driver's counts as text",
    regrouping((groups) => groups.sort((a, b) => byUnits(`${b.count}`, `${a.count}`))),
  ),
  mutant(
    "QRY-10",
    "counts-the-base",
    "ignores the tenant in `count`",
    mappingTenants(() => undefined, ["count"]),
  ),

  mutant(
    "QRY-11",
    "checks-while-matching",
    "finds a bad query only when it has a document to match",
    answering((docs, query) => (docs.length > 0 ? runQuery(docs, query) : [])),
  ),
  mutant(
    "QRY-11",
    "count-matches-nothing",
    "counts nothing for a filter that it does not understand",
    swallowing("invalid_input", { total: 0, groups: null }, "count"),
  ),
  mutant(
    "QRY-11",
    "clamps-limit",
    "turns a negative limit into 0",
    rewriting((query) => ({ ...query, limit: query.limit && Math.max(0, query.limit) })),
  ),
];
