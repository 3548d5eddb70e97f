import type { StoredJson } from "@portproof/core";

import { textOfLength } from "@portproof/probes";

type Pairs = readonly (readonly [string, string])[];

/** Pairs of ids that a careless backend takes for one, by the kind of mistake. */
export const LOOKALIKE_IDS = {
  "letter-case": [["ada", "Ada"]],
  "padding-and-accents": [
    ["ada", "ada "],
    ["rene", "ren\u00e9"],
    ["zo\u00eb", "zoe\u0308"],
    ["7", "007"],
  ],
  wildcards: [
    ["a-b", "a_b"],
    ["abc", "a%"],
    ["abd", "a*"],
    ["axe", "a.e"],
  ],
  "quotes-and-slashes": [
    ["o'hara", 'o"hara'],
    ["a/b", "a:b"],
    ["c/d", "c%2Fd"],
    ["e\\f", "ef"],
    ["q?1", "q?2"],
  ],
  prefixes: [
    ["user1", "user10"],
    ["team", "team:a"],
    ["crew", "crew/a"],
    [`${"x".repeat(100)}1`, `${"x".repeat(100)}2`],
  ],
  "object-keys": [["__proto__", "constructor"]],
} as const satisfies Record<string, Pairs>;

export const megabyteOfText = (): string => textOfLength(1_000_000);

export const TEXTS = {
  unicode: ["👩‍👩‍👧 🇧🇷 𝒳", "e\u0301 and \u00e9, \ufb01", "שלום 你好 \u2028 \ufeff"],
  whitespace: ["one\ntwo\r\nthree\n", "  padded\t ", ""],
  syntax: [`it's "quoted"; \\n \\u0041 C:\\dir $1 %s <b>&amp;`],
  lookalikes: ['{"a":1}', "[1]", '"quoted"', "123", "null", "true", "2024-03-01T12:00:00.000Z"],
} as const;

/** Fresh each time, and parsed, since a literal `__proto__` would set the prototype. */
export function jsonSamples(): Record<"falsy" | "nested" | "keys", StoredJson[]> {
  return {
    falsy: [0, false, "", null, [], {}, { zero: 0, no: false, empty: "", nothing: null }],
    nested: [
      [[1, [2, []]], [null], { deep: { list: [{}] } }],
      [0.1, -1.5e-7, 2 ** 53 - 1],
      { texts: Object.values(TEXTS).flat() },
    ],
    keys: [
      JSON.parse('{"__proto__":{"admin":true},"inner":{"__proto__":1}}'),
      JSON.parse('{"constructor":"c","toJSON":1,"a.b":2,"$ref":3,"":4,"snake_case":5,"Up":6}'),
    ],
  };
}
