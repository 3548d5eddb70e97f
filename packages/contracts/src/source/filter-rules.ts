import type { DocumentFilter } from "@portproof/core";
import { rule, show } from "@portproof/kit";
import { range } from "@portproof/probes";
import { API_VERSION, KIND, note, OTHER_API_VERSION, SCOPE } from "./documents.js";
import { answers, matches, openWith, withValues } from "./query-probes.js";
import type { SourceShape } from "./shape.js";

const ODD_KEYS = [
  "it's",
  'say "x"',
  "$",
  "$ne",
  "a[0]",
  "a b",
  "a,b",
  "{a}",
  "a\\b",
  "*",
  "?",
  "é",
  "0",
];

export const paths = rule<SourceShape>({
  id: "QRY-01",
  title: "a path is dotted, starts in `spec` unless it says otherwise, and walks only objects",
  mistake:
    "A path is pasted into the backend's own path syntax, or walked with plain property access.",
  cases: {
    roots: matches(
      [
        note(
          "a",
          { name: "b", kind: "Inner", status: "spec", specs: 1, metadataId: 2 },
          { metadata: { name: "a", labels: { x: 1 } } },
        ),
        note(
          "b",
          { deep: { er: { n: 1 } }, labels: { x: 1 } },
          { apiVersion: OTHER_API_VERSION, status: "top" },
        ),
      ],
      [
        [{ name: "b" }, "b"],
        [{ "metadata.name": "a" }, "a"],
        [{ "spec.name": "b" }, "a"],
        [{ kind: KIND }, "a b"],
        [{ kind: "Inner" }, ""],
        [{ apiVersion: API_VERSION }, "a"],
        [{ "metadata.labels.x": 1 }, "a"],
        [{ "labels.x": 1 }, "b"],
        [{ "deep.er.n": 1, "spec.deep.er.n": 1 }, "b"],
        [{ status: "top" }, ""],
        [{ specs: 1, metadataId: 2 }, "a"],
      ],
    ),
    "root-names-further-in": matches(
      [note("a", { pod: { spec: { n: 1 } }, my_metadata: { n: 1 } }), note("b")],
      [
        [{ "pod.spec.n": 1 }, "a"],
        [{ "my_metadata.n": 1 }, "a"],
      ],
    ),
    "only-objects": matches(
      withValues({
        list: [{ n: 1 }],
        object: { 0: { n: 1 }, n: 1 },
        text: "x",
        json: '{"n":1}',
        nil: null,
      }),
      [
        [{ "v.0.n": 1 }, "object"],
        [{ "v.n": 1 }, "object"],
        [{ "v.length": 1 }, ""],
        [{ "v.0": "x" }, ""],
        [{ "v.n.m": null }, "list object text json nil"],
      ],
    ),
    "only-own-properties": matches(
      [note("plain"), note("own", JSON.parse('{"constructor":1,"__proto__":{"n":1}}'))],
      [
        [{ constructor: null }, "plain"],
        [{ "spec.toString": null }, "plain own"],
        [{ "constructor.name": "Object" }, ""],
        [{ "__proto__.n": 1 }, "own"],
      ],
    ),
    "odd-characters": matches(
      [
        ...ODD_KEYS.map((key, n) => note(`n${n}`, { [key]: 1 })),
        note("list", { a: [1] }),
        note("dotted", { "x.y": 1 }),
      ],
      [
        ...ODD_KEYS.map((key, n): [DocumentFilter, string] => [{ [key]: 1 }, `n${n}`]),
        [{ "x.y": 1 }, ""],
      ],
    ),
    "in-select-and-group-by": {
      since: 2,
      async check(t) {
        const keys = [...ODD_KEYS, "__proto__", "constructor"];
        const source = await openWith(
          t,
          keys.map((key, n) => note(`n${n}`, { in: { [key]: n, other: 1 } })),
        );
        const accepting = source.accepts("any character but a dot in a step of a path");
        for (const [n, key] of keys.entries()) {
          const [path, filter] = [`in.${key}`, { name: `n${n}` }];
          const [found] = await accepting.query(SCOPE, KIND, { filter, select: [path] });
          t.equal(found?.spec, { in: { [key]: n } }, `select keeps the path ${show(path)}`);
          const { groups } = await accepting.count(SCOPE, KIND, { groupBy: path });
          t.equal(
            groups?.map((one) => one.key),
            [null, n],
            `groupBy reads the path ${show(path)}`,
          );
        }
      },
    },
    "in-order-by": answers(
      [
        note("a", { "it's": { '"$[': 2 } }),
        note("b", { "it's": { '"$[': 1 } }, { metadata: { name: "b", n: 1 } }),
      ],
      [
        [{ orderBy: ["it's.\"$["] }, "b a"],
        [{ orderBy: ["metadata.n"] }, "b a"],
        [{ orderBy: ["-name"] }, "b a"],
      ],
    ),
  },
});

const GRID = range(6).map((n) => note(`n${n}`, { n, even: n % 2 === 0 }));

export const conjunction = rule<SourceShape>({
  id: "QRY-02",
  title: "every path and every operator of a filter must hold",
  mistake: "Only the first path or operator is applied, or conditions are joined with OR.",
  cases: {
    "several-paths": matches(GRID, [
      [{ even: true, n: { gt: 1 } }, "n2 n4"],
      [{ even: true, n: 1 }, ""],
      [{ n: { gt: 1 }, "spec.n": { lt: 4 } }, "n2 n3"],
      [{}, "n0 n1 n2 n3 n4 n5"],
    ]),
    "several-operators": matches(GRID, [
      [{ n: { gte: 1, lt: 4 } }, "n1 n2 n3"],
      [{ n: { in: [1, 2, 5], neq: 2, lte: 4 } }, "n1"],
      [{ n: { eq: 1, gt: 1 } }, ""],
    ]),
  },
});

const MIXED = withValues({
  one: 1,
  zero: 0,
  half: 0.5,
  big: 2 ** 53 - 1,
  near: 2 ** 53 - 2,
  yes: true,
  no: false,
  digit: "1",
  word: "true",
  blank: "",
  nullText: "null",
  a: "a",
  upper: "A",
  ab: "ab",
  padded: "a ",
  list: ["a"],
  listText: '["a"]',
  object: { a: 1 },
  nil: null,
  missing: undefined,
});

function allBut(...names: string[]): string {
  return MIXED.map(({ metadata }) => metadata.name)
    .filter((name) => !names.includes(name))
    .join(" ");
}

export const equality = rule<SourceShape>({
  id: "QRY-03",
  title: "`eq` needs the same type and value, and `null` matches null and missing",
  mistake: "Values are compared as text or with `==`, or a falsy operand is taken for none.",
  cases: {
    "same-type": matches(MIXED, [
      [{ v: 1 }, "one"],
      [{ v: "1" }, "digit"],
      [{ v: true }, "yes"],
      [{ v: { eq: "true" } }, "word"],
      [{ v: 0 }, "zero"],
      [{ v: { eq: 0 } }, "zero"],
      [{ v: false }, "no"],
      [{ v: "" }, "blank"],
      [{ v: 0.5 }, "half"],
      [{ v: 2 ** 53 - 1 }, "big"],
      [{ v: "a" }, "a"],
      [{ v: '["a"]' }, "listText"],
      [{ v: "null" }, "nullText"],
      [{ v: "%" }, ""],
      [{ v: "a' OR '1'='1" }, ""],
    ]),
    null: {
      mistake: "`= NULL` matches nothing, and JSON's null is not SQL's NULL. Test for both.",
      check: matches(MIXED, [
        [{ v: null }, "nil missing"],
        [{ v: { eq: null } }, "nil missing"],
      ]),
    },
    "key-columns": matches(
      [note("1"), note("true")],
      [
        [{ name: 1 }, ""],
        [{ name: true }, ""],
        [{ name: null }, ""],
        [{ name: "1" }, "1"],
      ],
    ),
  },
});

export const negation = rule<SourceShape>({
  id: "QRY-04",
  title: "`neq` is exactly not `eq`, and `in` is `eq` to any member",
  mistake: "SQL's three-valued logic drops the documents that lack the field.",
  cases: {
    neq: matches(MIXED, [
      [{ v: { neq: 1 } }, allBut("one")],
      [{ v: { neq: "a" } }, allBut("a")],
      [{ v: { neq: false } }, allBut("no")],
      [{ v: { neq: null } }, allBut("nil", "missing")],
    ]),
    in: {
      mistake: "The members are compared as text or as one type, or `null` among them is lost.",
      check: matches(MIXED, [
        [{ v: { in: [1, "a", false] } }, "one a no"],
        [{ v: { in: ["1", "1", "a,ab"] } }, "digit"],
        [{ v: { in: [null, 0] } }, "nil missing zero"],
        [{ name: { in: ["one", "a", 1] } }, "one a"],
      ]),
    },
    "in-nothing": {
      mistake: "An empty list is read as no condition, or gives `IN ()`.",
      check: matches(GRID, [[{ n: { in: [] } }, ""]]),
    },
  },
});

const OTHERS = { yes: true, no: false, list: [5], object: {}, nil: null, missing: undefined };

export const comparison = rule<SourceShape>({
  id: "QRY-05",
  title: "comparisons match only their own type: numbers by value, strings by code point",
  mistake: "Numbers are compared as text, strings by locale, or values of another type are cast.",
  cases: {
    numbers: matches(
      withValues({
        minus: -2,
        zero: 0,
        half: 0.5,
        nine: 9,
        ten: 10,
        huge: 1e21,
        digits: "10",
        word: "x",
        ...OTHERS,
      }),
      [
        [{ v: { gt: 9 } }, "ten huge"],
        [{ v: { gte: 9 } }, "nine ten huge"],
        [{ v: { lt: 9 } }, "minus zero half"],
        [{ v: { lte: 0 } }, "minus zero"],
        [{ v: { gt: 0, lt: 0.75 } }, "half"],
        [{ v: { gte: -10 } }, "minus zero half nine ten huge"],
      ],
    ),
    strings: matches(
      withValues({
        blank: "",
        ten: "10",
        nine: "9",
        upper: "Z",
        a: "a",
        accent: "é",
        wide: "\uff5e",
        emoji: "😀",
        number: 5,
        ...OTHERS,
      }),
      [
        [{ v: { lt: "9" } }, "blank ten"],
        [{ v: { lte: "Z" } }, "blank ten nine upper"],
        [{ v: { gt: "z" } }, "accent wide emoji"],
        [{ v: { gt: "\uff5e" } }, "emoji"],
        [{ v: { gte: "" } }, "blank ten nine upper a accent wide emoji"],
        [{ name: { gt: 0 } }, ""],
      ],
    ),
    "close-values": {
      since: 2,
      mistake:
        "Numbers are rounded, or text that looks like a date or an expression is read as one.",
      check: matches(
        withValues({
          third: 0.3,
          sum: 0.1 + 0.2,
          tiny: 1e-7,
          utc: "2024-03-01T09:00:00Z",
          east: "2024-03-01T10:00:00+02:00",
          field: "$v",
        }),
        [
          [{ v: { gt: 0.3 } }, "sum"],
          [{ v: { gt: 0, lte: 0.3 } }, "third tiny"],
          [{ v: { gt: "2024-03-01T09:00:00Z" } }, "east"],
          [{ v: "2024-03-01T09:00:00.000Z" }, ""],
          [{ v: "$v" }, "field"],
          [{ v: { gte: 0, lt: "z" } }, ""],
        ],
      ),
    },
    "key-columns": {
      since: 2,
      mistake: "A condition on a part of the key takes a way of its own, with another collation.",
      check: matches(
        ["B", "a", "ab", "\uff5e", "😀"].map((name) => note(name)),
        [
          [{ name: { gte: "a", lt: "ab" } }, "a"],
          [{ name: { gt: "\uff5e" } }, "😀"],
          [{ name: { neq: "a", lte: "b" } }, "B ab"],
          [{ name: { in: ["b", "a", "a"] } }, "a"],
          [{ name: "a", v: 1 }, ""],
          [{ kind: { neq: KIND } }, ""],
          [{ apiVersion: OTHER_API_VERSION }, ""],
        ],
      ),
    },
  },
});

const SYNTAX = ["a+c", "a|c", "^ac", "ac$", "a{2}c", "(a)c", "[a]c", "a'c", "$&", "a!c"];

export const like = rule<SourceShape>({
  id: "QRY-06",
  title: "`like` matches whole strings, case-sensitively, with `%`, `_` and `\\` alone special",
  mistake:
    "The backend's own LIKE ignores case, or the pattern becomes a regular expression unescaped.",
  cases: {
    wildcards: matches(
      withValues({
        blank: "",
        ab: "ab",
        abc: "abc",
        upper: "ABC",
        xabc: "xabc",
        emoji: "a😀c",
        marks: "ae\u0301c",
        line: "a\nc",
        end: "abc\n",
      }),
      [
        [{ v: { like: "abc" } }, "abc"],
        [{ v: { like: "ab%" } }, "ab abc end"],
        [{ v: { like: "%bc" } }, "abc xabc"],
        [{ v: { like: "a%c" } }, "abc emoji marks line"],
        [{ v: { like: "a_c" } }, "abc emoji line"],
        [{ v: { like: "a__c" } }, "marks"],
        [{ v: { like: "ab%bc" } }, ""],
        [{ v: { like: "" } }, "blank"],
      ],
    ),
    literals: matches(
      withValues({
        percent: "a%c",
        under: "a_c",
        slash: "a\\c",
        dot: "a.c",
        star: "a*c",
        ask: "a?c",
        set: "a[b]c",
        abc: "abc",
        tail: "a\\",
      }),
      [
        [{ v: { like: "a\\%c" } }, "percent"],
        [{ v: { like: "a\\_c" } }, "under"],
        [{ v: { like: "a\\\\c" } }, "slash"],
        [{ v: { like: "a\\\\" } }, "tail"],
        [{ v: { like: "a\\\\%" } }, "slash tail"],
        [{ v: { like: "a\\bc" } }, "abc"],
        [{ v: { like: "a.c" } }, "dot"],
        [{ v: { like: "a*c" } }, "star"],
        [{ v: { like: "a?c" } }, "ask"],
        [{ v: { like: "a[b]c" } }, "set"],
        [{ v: { like: "(%" } }, ""],
      ],
    ),
    "regular-expression-syntax": {
      since: 2,
      check: matches(
        withValues({ ...Object.fromEntries(SYNTAX.entries()), ac: "ac", aac: "aac", upper: "É" }),
        [
          ...SYNTAX.map((like, n): [DocumentFilter, string] => [{ v: { like } }, `${n}`]),
          [{ v: { like: "é" } }, ""],
          [{ v: { like: "_" } }, "upper"],
          [{ name: { like: "A%" } }, ""],
        ],
      ),
    },
    "strings-only": {
      mistake: "Other values are turned into text before they are matched.",
      check: matches(withValues({ text: "15", number: 15, ...OTHERS }), [
        [{ v: { like: "%" } }, "text"],
        [{ name: { like: "n%" } }, "number no nil"],
      ]),
    },
  },
});
