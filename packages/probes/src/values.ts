// Released cases depend on these values, so a new value goes into a new group.

export type Pair<Value = string> = readonly [Value, Value];

/** One past each length at which backends cut or stop: 100, 255, 1,024, 8 kB, 64 kB and 1 MB. */
export const LENGTHS = [101, 256, 1025, 8193, 65_537, 1_048_577] as const;

/** Past the counts at which backends stop: 100, 256, 500, 1,000 and 1,024. */
export const MANY = 1025;

/** Keys that a backend might take for one. The second is the pattern, or the prefix, of the two. */
export const KEY_PAIRS = {
  "letter-case": [
    ["ada", "Ada"],
    ["\u00c9mile", "\u00e9mile"],
  ],
  accents: [
    ["rene", "ren\u00e9"],
    ["zo\u00eb", "zoe\u0308"],
    ["strasse", "stra\u00dfe"],
    ["file", "\ufb01le"],
    ["文書", "書類"],
    ["🦭", "🦦"],
  ],
  padding: [
    ["ada", "ada "],
    ["bob", " bob"],
    ["c d", "c  d"],
    ["e f", "e\nf"],
  ],
  wildcards: [
    ["a-b", "a_b"],
    ["bcd", "b%"],
    ["cde", "c*"],
    ["dxe", "d.e"],
    ["e1", "e?"],
    ["f1", "f[1]"],
  ],
  punctuation: [
    ["o'hara", 'o"hara'],
    ["a:b", "a/b"],
    ["c/d", "c%2Fd"],
    ["ef", "e\\f"],
    ["g h", "g+h"],
    ["i", "i,j"],
    ["k", "../k"],
    ["l#1", "l#2"],
    ["n", "n/"],
    ["o", "o."],
    ["m", "{m}$1"],
  ],
  prefixes: [
    ["user10", "user1"],
    ["team:a", "team"],
    ["crew/a", "crew"],
    ["my-doc", "doc"],
  ],
  lookalikes: [
    ["7", "007"],
    ["1000", "1e3"],
    ["9007199254740992", "9007199254740993"],
    ["null", "undefined"],
    ["default", "0"],
    // Equal under the hash that multiplies by 31, and under one that adds.
    ["Aa", "BB"],
    ["ab", "ba"],
    ["constructor", "__proto__"],
  ],
} as const satisfies Record<string, readonly Pair[]>;

/** What keys are joined with. */
export const SEPARATORS = [":", "/", "|", "-", "_", ".", "#", ",", " ", "::", ""] as const;

export const TEXTS = {
  scripts: [
    "👩‍👩‍👧 🇧🇷 𝒳",
    "e\u0301 and \u00e9, \ufb01",
    "\ufeffשלום 你好 \u2028 \u200b",
    "MiXed \u0130\u00df \u0663",
    // A cut or a chunk of any size splits a surrogate pair in one of these two.
    "🦭".repeat(20),
    `x${"🦭".repeat(20)}`,
  ],
  whitespace: ["one\ntwo\r\nthree\r\n\n", "  padded\t  twice ", " ", "\u001b[1m\u0008\u001f", ""],
  syntax: [`it's "quoted"; -- \\n \\u0041 \\u0000 C:\\`, "? $1 :x $& %s %20 {a,b}|<b>&amp;", "---"],
  lookalikes: [
    ...['{"a": 1}', "[1]", '"quoted"', "007", "1.50", "0", "null", "NULL", "true", "undefined"],
    ...["2024-03-01T12:00:00+02:00", "2024-03-01T12:00:00.000Z", "2024-03-01"],
  ],
} as const satisfies Record<string, readonly string[]>;

/** A store may refuse these, but not change them. */
export const UNSTORABLE_TEXTS = ["before\u0000after", "lone \ud83d high", "lone \udc00 low"];

export const NUMBERS = {
  "small-numbers": [0, 1, -1, 2, 10, 9],
  fractions: [0.1, -0.5, 1e-7, 2 / 3, 0.1 + 0.2, 1 - 2 ** -53, 1e-60],
  "large-numbers": [2 ** 15, 2 ** 24 + 1, 2 ** 31, -(2 ** 31) - 1, 2 ** 32 + 1, 2 ** 52 + 1],
} as const satisfies Record<string, readonly number[]>;

/** In no group is the order of the texts, or this order, that of the instants. */
export const TIMES = {
  milliseconds: [".010", ".001", "", ".999", ".1"].map((part) => `2024-03-01T09:00:59${part}Z`),
  offsets: [
    "2024-03-01T09:00:00.000Z",
    "2024-03-01T10:00:00+02:00",
    "2024-02-29T23:30:00.999-11:00",
    "2024-03-01T14:45:00.001+05:45",
    "2024-03-01T05:40:00-03:30",
  ],
  // Around the zero, the 13th digit and the 32nd bit of Unix time.
  "long-spans": [
    "2038-01-19T03:14:08.000Z",
    "1970-01-01T00:00:00.000Z",
    "2099-12-31T23:59:59.999Z",
    "2001-09-09T01:46:40.000Z",
    "1999-12-31T23:59:59.999Z",
    "1969-12-31T23:59:59.999Z",
    "9000-01-01T00:00:00.000Z",
  ],
} as const satisfies Record<string, readonly string[]>;

/** Times on two UTC days, which read alike without padding, month, year, sign or offset. */
export const DAY_PAIRS = [
  ["2024-01-11T12:00:00Z", "2024-11-01T12:00:00Z"],
  ["2024-03-05T12:00:00Z", "2024-04-05T12:00:00Z"],
  ["2024-12-30T12:00:00Z", "2025-12-30T12:00:00Z"],
  // In one week-based year (Java's YYYY), with weeks from Monday and from Sunday.
  ["2019-12-30T12:00:00Z", "2020-12-30T12:00:00Z"],
  ["2021-12-30T12:00:00Z", "2022-12-30T12:00:00Z"],
  ["2024-02-29T12:00:00Z", "2024-03-01T12:00:00Z"],
  ["2024-08-05T12:00:00Z", "2024-08-12T12:00:00Z"],
  ["1970-01-01T12:00:00Z", "1969-12-31T12:00:00Z"],
  ["2024-05-02T05:44:59+05:45", "2024-05-02T05:45:00+05:45"],
] as const satisfies readonly Pair[];

const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";
let words = "";

/** Words of four characters that do not repeat, so that no index can compress them away. */
export function textOfLength(length: number): string {
  if (words.length < length) {
    // Written as bytes, since joining 200,000 words takes as long as many cases do.
    const bytes = Buffer.alloc(length + 5, " ");
    for (let word = 0; 5 * word < length; word++) {
      let rest = word * 7919;
      for (let place = 3; place >= 0; place--, rest = Math.floor(rest / 36)) {
        bytes[5 * word + place] = DIGITS.charCodeAt(rest % 36);
      }
    }
    words = bytes.toString("latin1", 0, length);
  }
  return `${words.slice(0, length - 1)}.`;
}

/** Fresh each time, and parsed, since a literal `__proto__` would set the prototype. */
export const JSON_VALUES = {
  "falsy-json": (): unknown[] => [0, false, null, [], {}, { a: 0, b: false, c: "", d: null }],
  "nested-json": (): unknown[] => [
    [[1, [2, []]], [null], { deep: { list: [{}] } }, [3, 1, 3]],
    { numbers: [...Object.values(NUMBERS).flat(), 2 ** 53 - 1, 1e21] },
    { texts: Object.values(TEXTS).flat() },
    JSON.parse(`${'{"in":['.repeat(12)}1${"]}".repeat(12)}`),
    true,
    2 / 3,
  ],
  "json-keys": (): unknown[] => [
    JSON.parse('{"__proto__":{"admin":true},"inner":{"__proto__":1}}'),
    { constructor: "c", toJSON: 1, "a.b": 2, $ref: 3, "": 4, ":a": 5, _id: 6, camelCase: 7 },
    { 0: "a", 1: "b", length: 2, snake_case: { type: "Buffer", data: [1] } },
    Object.fromEntries(
      Object.values(KEY_PAIRS).flatMap((pairs) => pairs.flat().map((k) => [k, k])),
    ),
  ],
  "wide-json": (): unknown[] => {
    const items = Array.from({ length: MANY }, (_, at) => at);
    return [items, Object.fromEntries(items.map((at) => [`k${at}`, at]))];
  },
};
