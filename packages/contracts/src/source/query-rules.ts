import type {
  DocumentCountQuery,
  DocumentQuery,
  DocumentScalar,
  SourceDocument,
} from "@portproof/core";
import { rule, show } from "@portproof/kit";
import { expectTrueFields, type Refusal, range } from "@portproof/probes";
import {
  API_VERSION,
  base,
  IN_CODE_POINT_ORDER,
  KIND,
  namesOf,
  note,
  OTHER_API_VERSION,
  overlay,
  SCOPE,
  TENANT,
} from "./documents.js";
import { answers, openWith, withValues } from "./query-probes.js";
import type { SourceCase, SourceCheck, SourceShape } from "./shape.js";
import { open, type Subject } from "./subject.js";

/** `values` ascend. Their documents are named so that key order is neither that nor its reverse. */
function ascending(values: unknown[]): SourceCase {
  const names = values.map((_, at) => `${at % 3}-${at}`);
  return answers(withValues(Object.fromEntries(names.map((name, at) => [name, values[at]]))), [
    [{ orderBy: ["v"] }, names.join(" ")],
    [{ orderBy: ["-v"] }, names.toReversed().join(" ")],
  ]);
}

export const order = rule<SourceShape>({
  id: "QRY-07",
  title:
    "`orderBy` sorts booleans, numbers, then strings; the rest come last, and ties keep key order",
  mistake: "The backend's own order of types, its collation, or its place for NULL is used.",
  cases: {
    types: ascending([false, true, -10, -2, 0, 0.5, 1, 9, 10, 1e21, "", "-1", "a"]),
    strings: ascending(IN_CODE_POINT_ORDER),
    "close-values": {
      since: 2,
      mistake: "The sort key is rounded, cut short, or read as a date.",
      check: ascending([
        ...[-0.5, -0.25, 1e-7, 0.3, 0.1 + 0.2, 2 ** 24, 2 ** 24 + 1, 2 ** 53 - 2, 2 ** 53 - 1],
        ...["2024-03-01T09:00:00Z", "2024-03-01T10:00:00+02:00"],
        ...["a", "b", "c"].map((end) => "x".repeat(1025) + end),
      ]),
    },
    "the-rest-last": answers(
      withValues({
        a: { n: 1 },
        b: undefined,
        c: [2],
        d: null,
        e: [1],
        f: "x",
        g: 0,
        h: undefined,
      }),
      [
        [{ orderBy: ["v"] }, "g f a b c d e h"],
        [{ orderBy: ["-v"] }, "f g a b c d e h"],
        [{ orderBy: ["v", "-name"] }, "g f h e d c b a"],
      ],
    ),
    ties: {
      mistake:
        "Descending is ascending reversed, or nothing breaks a tie. End the order with the key.",
      check: answers(withValues({ B: 1, a: 2, b: 1, c: 2, é: 1, "\uff5e": 2, "😀": 2 }), [
        [{ orderBy: ["v"] }, "B b é a c \uff5e 😀"],
        [{ orderBy: ["-v"] }, "a c \uff5e 😀 B b é"],
        [{ orderBy: [] }, "B a b c é \uff5e 😀"],
        [{}, "B a b c é \uff5e 😀"],
        [{ orderBy: ["-name"] }, "😀 \uff5e é c b a B"],
      ]),
    },
    async "ties-by-api-version"(t) {
      const docs = [note("a"), note("a", {}, { apiVersion: OTHER_API_VERSION }), note("b")];
      const source = await openWith(t, docs);
      t.equal(
        await source.query(SCOPE, KIND, { orderBy: ["-v"] }),
        docs,
        "Namesakes tie by apiVersion",
      );
    },
    "hyphen-in-path": {
      mistake: "Any hyphen is taken for the sign of the direction, not only a leading one.",
      check: answers(
        [note("a", { "due-on": 2 }), note("b", { "due-on": 1 }), note("c", { "due-on": 3 })],
        [
          [{ orderBy: ["due-on"] }, "b a c"],
          [{ orderBy: ["-due-on"] }, "c a b"],
        ],
      ),
    },
    "several-paths": {
      mistake: "Only one path is used, or one direction for all.",
      check: answers(
        [
          note("a", { x: 2, y: 1 }),
          note("b", { x: 1, y: 1 }),
          note("c", { x: 1, y: 2 }),
          note("d", { x: 1 }),
          note("e", { y: 3 }),
        ],
        [
          [{ orderBy: ["x", "-y"] }, "c b d a e"],
          [{ orderBy: ["-y", "x"] }, "e c b a d"],
          [{ orderBy: ["-x", "y"] }, "a b c d e"],
        ],
      ),
    },
  },
});

export const paging = rule<SourceShape>({
  id: "QRY-08",
  title: "shadowing comes first, then filter, sort, `offset` and `limit`",
  mistake: "The limit is applied before the filter or the sort, or a limit of 0 is taken for none.",
  cases: {
    steps: answers(withValues({ a: 1, b: 6, c: 2, d: 5, e: 3, f: 4 }), [
      [{ limit: 2 }, "a b"],
      [{ limit: 0 }, ""],
      [{ offset: 4 }, "e f"],
      [{ offset: 0, limit: 99 }, "a b c d e f"],
      [{ offset: 6 }, ""],
      [{ orderBy: ["-v"], limit: 2 }, "b d"],
      [{ filter: { v: { in: [3, 4] } }, limit: 1 }, "e"],
      [{ filter: { v: { gt: 1 } }, orderBy: ["v"], offset: 1, limit: 3 }, "e f d"],
    ]),
    pages: {
      tags: ["large"],
      mistake:
        "Ties are broken differently from page to page, or a default or maximum limit applies.",
      async check(t) {
        const docs = range(120).map((n) => note(`n${100 + n}`, { v: n < 60 ? 1 : 0 }));
        const source = await openWith(t, docs);
        const expected = namesOf([...docs.slice(60), ...docs.slice(0, 60)]);
        for (const limit of [undefined, 110, 25]) {
          const seen: string[] = [];
          for (let offset = 0; offset < docs.length; offset += limit ?? docs.length) {
            seen.push(
              ...namesOf(
                await source.query(SCOPE, KIND, {
                  orderBy: ["v"],
                  offset,
                  ...(limit && { limit }),
                }),
              ),
            );
          }
          t.equal(seen, expected, "The pages cover each document once");
        }
      },
    },
    "shadowing-first": {
      needs: ["tenants"],
      mistake: "Each layer is filtered or paged on its own, and the results are merged afterwards.",
      async check(t) {
        const bases = withValues({ a: 1, b: 2, c: 3, d: 4 }).map((doc) => base(doc));
        const source = await open(
          t,
          ...bases,
          ...withValues({ a: 9, b: 8, bb: 0 }).map((doc) => overlay(doc)),
        );
        const rows: [DocumentQuery, string[]][] = [
          [{ filter: { v: { lt: 4 } } }, ["bb", "c"]],
          [{ filter: { v: 9 } }, ["a"]],
          [{ orderBy: ["v"], limit: 2 }, ["bb", "c"]],
          [{ offset: 2, limit: 2 }, ["bb", "c"]],
          [{ orderBy: ["-v"], offset: 1, limit: 2 }, ["b", "d"]],
        ];
        for (const [query, names] of rows) {
          t.equal(
            namesOf(await source.query(SCOPE, KIND, { ...query, tenant: TENANT })),
            names,
            `${show(query)} works on what the tenant sees`,
          );
        }
        const counted = await source.count(SCOPE, KIND, {
          filter: { v: { lt: 4 } },
          tenant: TENANT,
        });
        t.equal(counted.total, 2, "count works on what the tenant sees");
      },
    },
  },
});

const FULL = note(
  "a",
  { n: 0, nil: null, text: "x", inner: { a: 1, b: [2], c: { d: false } }, list: [{ a: 1 }] },
  { metadata: { name: "a", labels: { x: "y" }, owner: "o" }, status: "s" },
);

export const selection = rule<SourceShape>({
  id: "QRY-09",
  title: "`select` keeps only those paths, in their places, and the key",
  mistake:
    "`select` is ignored, flattens paths, drops falsy values, or is applied before the filter.",
  cases: {
    async paths(t) {
      const source = await openWith(t, [FULL]);
      const rows: [string[], Partial<SourceDocument>][] = [
        [["n", "nil"], { spec: { n: 0, nil: null } }],
        [["inner.a", "spec.inner.c.d"], { spec: { inner: { a: 1, c: { d: false } } } }],
        [["inner.a", "inner", "inner.b"], { spec: { inner: FULL.spec.inner } }],
        [
          ["metadata.labels.x", "list"],
          { metadata: { name: "a", labels: { x: "y" } }, spec: { list: [{ a: 1 }] } },
        ],
        [["text", "absent", "list.0.a"], { spec: { text: "x" } }],
        [[], {}],
      ];
      for (const [select, parts] of rows) {
        // An empty spec is as good as none.
        const found = (await source.query(SCOPE, KIND, { select })).map((doc) => ({
          spec: {},
          ...doc,
        }));
        t.equal(found, [note("a", {}, parts)], `select: ${show(select)} keeps just that`);
      }
      t.equal(await source.query(SCOPE, KIND), [FULL], "The stored document is still whole");
    },
    "unselected-paths": answers(
      [note("a", { x: 2, y: 1 }), note("b", { x: 1, y: 1 }), note("c", { x: 0, y: 0 })],
      [[{ select: ["z"], filter: { y: 1 }, orderBy: ["x"] }, "b a"]],
    ),
  },
});

async function expectCount(
  t: SourceCheck,
  source: Subject,
  query: DocumentCountQuery & { tenant?: string },
  groups: [DocumentScalar, number][],
): Promise<void> {
  const found = await source.accepts("a valid query").count(SCOPE, KIND, query);
  const total = groups.reduce((sum, [, count]) => sum + count, 0);
  const actual = {
    total: found.total,
    groups: found.groups?.map(({ key, count }) => [key, count]),
  };
  t.equal(actual, { total, groups }, `${show(query)} gives these keys and counts, in this order`);
}

function grouped(values: unknown[], groups: [DocumentScalar, number][]): SourceCase {
  const docs = withValues(Object.fromEntries(values.entries()));
  return async (t) => expectCount(t, await openWith(t, docs), { groupBy: "v" }, groups);
}

export const counting = rule<SourceShape>({
  id: "QRY-10",
  title: "`count` gives the total, and groups by typed key, the largest first",
  mistake: "Groups are kept in an object or read as text, which makes every key a string.",
  cases: {
    total: {
      mistake: "The driver's count is a string, or `groups` is not null.",
      async check(t) {
        const source = await openWith(t, [
          ...withValues({ a: 1, b: 2 }),
          note("c", {}, { kind: "Other" }),
        ]);
        for (const [kind, expected] of [
          [KIND, 2],
          ["Unknown", 0],
        ] as const) {
          const { total, groups } = await source.count(SCOPE, kind);
          t.equal(
            { total, groups },
            { total: expected, groups: null },
            "Without groupBy there is only a total",
          );
        }
      },
    },
    "typed-keys": grouped(
      ["1", 1, true, "true", 0, false, "", "null", null, "__proto__", 0.5],
      [
        [false, 1],
        [true, 1],
        [0, 1],
        [0.5, 1],
        [1, 1],
        ["", 1],
        ["1", 1],
        ["__proto__", 1],
        ["null", 1],
        ["true", 1],
        [null, 1],
      ],
    ),
    "largest-first": {
      mistake: "Groups are sorted by key alone, by locale, or with counts as text.",
      check: grouped(
        [...range(10).map(() => "z"), "a", "a", "B", "B", 10, 9, "😀", "\uff5e"],
        [
          ["z", 10],
          ["B", 2],
          ["a", 2],
          [9, 1],
          [10, 1],
          ["\uff5e", 1],
          ["😀", 1],
        ],
      ),
    },
    "the-rest-share-null": {
      mistake: "Documents without a scalar there are dropped, or each gets a group.",
      check: grouped(
        [null, undefined, [1], [2], { a: 1 }, "x"],
        [
          [null, 5],
          ["x", 1],
        ],
      ),
    },
    async filtered(t) {
      const source = await openWith(t, [
        ...withValues({ a: 1, b: 1, c: 2 }),
        note("d", { v: 1 }, { apiVersion: OTHER_API_VERSION }),
      ]);
      await expectCount(t, source, { groupBy: "apiVersion", filter: { v: 1 } }, [
        [API_VERSION, 2],
        [OTHER_API_VERSION, 1],
      ]);
      await expectCount(t, source, { groupBy: "v", filter: { v: 3 } }, []);
    },
    "with-a-tenant": {
      needs: ["tenants"],
      mistake: "Both layers' rows are grouped, the hidden ones included.",
      async check(t) {
        const source = await open(
          t,
          base(note("a", { v: 1 })),
          base(note("b", { v: 2 })),
          overlay(note("a", { v: 2 })),
        );
        await expectCount(t, source, { groupBy: "v", tenant: TENANT }, [[2, 2]]);
      },
    },
  },
});

function invalid(queries: object[], counts: object[] = []): SourceCase {
  return async (t) => {
    for (const source of [await open(t), await openWith(t, withValues({ a: 1 }))]) {
      for (const query of queries)
        await source.refuses("invalid_input", show(query)).query(SCOPE, KIND, query);
      for (const query of counts)
        await source.refuses("invalid_input", show(query)).count(SCOPE, KIND, query);
    }
  };
}

function invalidConditions(conditions: unknown[]): SourceCase {
  // Behind a path that matches nothing, where a lazy check would not look.
  const queries = conditions.map((v) => ({ filter: { absent: 1, v } }));
  return invalid(queries, queries);
}

const BAD_PATHS = ["", "a..b", ".a", "a.", "spec."];

export const badQueries = rule<SourceShape>({
  id: "QRY-11",
  title: "a malformed query is `invalid_input`, even in an empty scope",
  mistake:
    "The query is checked while documents are matched, or what is not understood is skipped.",
  cases: {
    operators: invalidConditions([
      { ne: 1 },
      { $eq: 1 },
      { eq: 1, between: 2 },
      { constructor: 1 },
      {},
    ]),
    operands: invalidConditions([
      [1],
      { eq: [1] },
      { eq: {} },
      { neq: [] },
      { in: "a" },
      { in: [[1]] },
      { gt: null },
      { gte: true },
      { lt: [1] },
      { lte: {} },
      { like: 1 },
      Number.NaN,
    ]),
    patterns: invalidConditions([{ like: "a\\" }, { like: "\\\\\\" }]),
    paths: invalid(
      [
        ...BAD_PATHS.flatMap((path) => [
          { filter: { [path]: 1 } },
          { orderBy: [path] },
          { select: [path] },
        ]),
        { orderBy: ["-"] },
      ],
      BAD_PATHS.flatMap((path) => [{ filter: { [path]: 1 } }, { groupBy: path }]),
    ),
    "error-fields": {
      mistake: "`field` blames another option, or stops short of the part at fault.",
      async check(t) {
        const source = await open(t);
        const asking = (query: object) => () => source.query(SCOPE, KIND, query);
        const refusals: Refusal[] = [
          [asking({ filter: { v: { like: 1 } } }), "filter", "v", "like"],
          [asking({ filter: { "": 1 } }), "filter"],
          [asking({ orderBy: [""] }), "orderBy", "0"],
          [asking({ select: [""] }), "select", "0"],
          [asking({ limit: -1 }), "limit"],
          [asking({ where: {} }), "where"],
          [() => source.count(SCOPE, KIND, { groupBy: "" }), "groupBy"],
        ];
        await expectTrueFields(t, refusals);
      },
    },
    "limit-and-offset": invalid(
      [-1, 1.5, Number.NaN].flatMap((bad) => [{ limit: bad }, { offset: bad }]),
    ),
  },
});
