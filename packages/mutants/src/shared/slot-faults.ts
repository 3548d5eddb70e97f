import type { AnyShape } from "@portproof/kit";

/** What a careless backend does to one value. */
export interface SlotFault {
  name: string;
  /** A slot that excepts this probe is spared the fault. */
  probe: string;
  /** A value that it changes. A slot that does not allow it is spared too. */
  witness: unknown;
  change(value: AnyShape): unknown;
}

const fault = (
  name: string,
  probe: string,
  witness: unknown,
  change: SlotFault["change"],
): SlotFault => ({ name, probe, witness, change });

const onText =
  (change: (text: string) => string) =>
  (value: unknown): unknown =>
    typeof value === "string" ? change(value) : value;

const CUTS = [40, 100, 255, 1000, 4096, 65_535, 2 ** 20].map((length) =>
  fault(
    `cut-at-${length}`,
    "lengths",
    "x".repeat(length + 1),
    onText((text) => text.slice(0, length)),
  ),
);

const text = (name: string, probe: string, witness: string, change: (text: string) => string) =>
  fault(name, probe, witness, onText(change));

const UNSTORABLE = [
  text("nul-dropped", "unstorable", "a\0", (one) => one.replaceAll("\0", "")),
  text("surrogates-mended", "unstorable", "\ud83d", (one) => one.toWellFormed()),
];

/** By kind of slot. Two keys that come out alike are taken for one. */
export const KEY_FAULTS: Record<string, SlotFault[]> = {
  text: [
    text("blind-to-case", "letter-case", "A", (key) => key.toLowerCase()),
    text("blind-to-accents", "accents", "é", (key) => key.normalize("NFD").replace(/\p{M}/gu, "")),
    text("normalised", "accents", "e\u0301", (key) => key.normalize()),
    text("blind-to-emoji", "accents", "🦭", (key) => key.replace(/[^\0-\uffff]/gu, "?")),
    text("padded", "padding", "a ", (key) => key.trimEnd()),
    text("as-a-pattern", "wildcards", "a_", (key) => key.replaceAll("_", "-")),
    text("sanitised", "punctuation", "a/b", (key) => key.replace(/[/:]/g, "_")),
    text("dots-replaced", "punctuation", "a.b", (key) => key.replace(/\b\.\b/g, "_")),
    text("as-a-number", "lookalikes", "007", (key) => (/^\d+$/.test(key) ? `${+key}` : key)),
    ...UNSTORABLE,
    ...CUTS,
  ],
};

function reserialised(value: string): string {
  try {
    return JSON.stringify(JSON.parse(value));
  } catch {
    return value;
  }
}

const TEXT_FAULTS = [
  text("trimmed", "whitespace", " a", (one) => one.trim()),
  text("line-ends-changed", "whitespace", "\r\n", (one) => one.replaceAll("\r\n", "\n")),
  text("normalised", "scripts", "e\u0301", (one) => one.normalize()),
  text("lower-cased", "scripts", "A", (one) => one.toLowerCase()),
  text("emoji-lost", "scripts", "🦭", (one) => one.replace(/[^\0-\uffff]/gu, "?")),
  text("quotes-doubled", "syntax", "'", (one) => one.replaceAll("'", "''")),
  text("placeholders-numbered", "syntax", "?", (one) => one.replace("?", "$2")),
  text("parsed-as-json", "lookalikes", "1.50", reserialised),
  ...UNSTORABLE,
  ...CUTS,
];

const inJson =
  (change: (inner: AnyShape) => unknown) =>
  (value: unknown): unknown =>
    JSON.parse(JSON.stringify(value), (_, inner) => change(inner));
const rounded = (value: unknown): unknown =>
  typeof value === "number" ? Number(value.toPrecision(15)) : value;

export const VALUE_FAULTS: Record<string, SlotFault[]> = {
  text: TEXT_FAULTS,
  json: [
    ...TEXT_FAULTS,
    fault("falsy-lost", "falsy-json", 0, (value) => value || {}),
    fault("floats-rounded", "nested-json", 2 / 3, inJson(rounded)),
    fault(
      "nulls-dropped",
      "falsy-json",
      { a: null },
      inJson((inner) => inner ?? undefined),
    ),
    fault(
      "lists-cut-at-1000",
      "wide-json",
      [],
      inJson((inner) => (Array.isArray(inner) ? inner.slice(0, 1000) : inner)),
    ),
  ],
  number: [
    fault("as-float32", "fractions", 0.1, Math.fround),
    fault("rounded-to-15-digits", "fractions", 2 / 3, rounded),
    fault("as-int32", "large-numbers", 2 ** 31, (value) => Math.min(value, 2 ** 31 - 1)),
    fault("zero-is-none", "small-numbers", 0, (value) => value || 1),
  ],
  time: [
    text("whole-seconds", "milliseconds", "", (time) => time.replace(/\.\d+/, "")),
    text("offset-dropped", "offsets", "", (time) => time.replace(/[+-]\d\d:\d\d$/, "Z")),
    text("ends-in-2038", "long-spans", "", (time) =>
      time > "2038" ? "2038-01-01T00:00:00Z" : time,
    ),
  ],
  list: [
    fault("cut-at-100", "many-items", [], (items) => items.slice(0, 100)),
    fault("repeats-dropped", "repeats", [], (items) => [
      ...new Map(items.map((one: unknown) => [JSON.stringify(one), one])).values(),
    ]),
  ],
};
