/** In pairs and groups that a careless store takes for one. */
export const ODD_IDS = [
  ...["Doc", "doc", "doc ", "7", "007", "7.0", "0", "a_c", "a%", "abc", "a/b", "a:b", "a,b", "a#1"],
  ...[
    "it's",
    'say "hi"',
    "back\\slash",
    "caf\u00e9",
    "cafe\u0301",
    "cafe",
    "文書",
    "書類",
    "🦭",
    "🦦",
  ],
  ...["__proto__", "constructor", `${"x".repeat(300)}1`, `${"x".repeat(300)}2`],
];

/** Each is syntax, a pattern, a near twin or another type to some backend. */
export const ODD_TEXTS = [
  ...["acme", "ACME", "acme corp", "acme ", "acm", "a_me", "a%", "a.me", "a*", "acme,birch"],
  ...["it's", "x' OR 'a'='a", 'say "hi"', "back\\slash", "two\nlines", "$eq", "$1", "?", "{a}"],
  ...["12_34", "1234", "007", "7", "7.0", "true", "null", '{"a":1}', "2030-01-02T03:04:05Z"],
  ...["caf\u00e9", "cafe\u0301", "cafe", "文書", "書類", "🦭", "🦦"],
];

/** Neighbours that float32 or a 32-bit integer cannot tell apart, and other edges. */
export const ODD_NUMBERS = [
  0, 0.1, -0.5, 1e-7, 16_777_216, 16_777_217, 1_893_456_000_000, 1_893_456_000_001,
];

/** Keys that are ordinary in JSON and are syntax in a statement. */
export const ODD_KEYS = ["doc-id", "it's", 'say "hi"', "two words", "camelCase", "order", "größe"];

/** Keys to which a dialect or a store may give a meaning of its own. */
export const RESERVED_KEYS = [
  "a.b",
  "a[0]",
  "$ref",
  "a\\b",
  "id",
  "vector",
  "constructor",
  "__proto__",
];
