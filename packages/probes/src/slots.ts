import type { AnyShape } from "@portproof/kit";
import { mapValues, range } from "./collections.js";
import { inUtc } from "./time.js";
import {
  DAY_PAIRS,
  JSON_VALUES,
  KEY_PAIRS,
  LENGTHS,
  NUMBERS,
  type Pair,
  TEXTS,
  TIMES,
  textOfLength,
  UNSTORABLE_TEXTS,
} from "./values.js";

export interface SlotOptions<Value> {
  /** The nth ordinary value. Each differs from the others, and must be accepted. */
  sample?(n: number, name: string): Value;
  /** With the table's other keys, it tells one row from another. */
  key?: boolean;
  /** It may be left out, and then reads as `undefined`. */
  optional?: boolean;
  /** False for a value that the port does not take, which is then not tried. */
  allows?(value: Value): boolean;
  /** True for an odd value that an adapter may refuse. It may never change one. */
  refusable?(value: Value, capabilities: AnyShape): boolean;
  /** Values that a write must refuse. In a key, no read or change may take one for no condition. */
  invalid?: readonly unknown[];
  /** Applied to both sides before they are compared. */
  normalise?(value: unknown): unknown;
  /** What this slot's own cases need, as a case's `needs`. */
  needs?: readonly AnyShape[];
  /** Probe name → why it does not fit this slot. */
  except?: Readonly<Record<string, string>>;
}

export interface TextOptions<Value = string> extends SlotOptions<Value> {
  /** A text of more bytes than this may be refused. */
  accepts?: number | ((capabilities: AnyShape) => number);
  /** No longer text is tried. */
  longest?: number;
}

export interface NumberOptions extends SlotOptions<number> {
  min?: number;
  max?: number;
  integer?: boolean;
}

/** One field of a row, with the values that are tried in it, by probe name. */
export interface Slot<Value> extends SlotOptions<Value> {
  kind: "text" | "json" | "number" | "time" | "list" | "given" | "fixed";
  sample(n: number, name: string): Value;
  longest?: number;
  /** Each must come back as it was written. */
  values: Readonly<Record<string, () => readonly Value[]>>;
  /** Where rows are selected by this slot, the two of a pair must stay apart. */
  pairs: Readonly<Record<string, () => readonly Pair<Value>[]>>;
}

const lazily = <Value>(groups: Record<string, Value>): Record<string, () => Value> =>
  mapValues(groups, (group) => () => group);

function text({ accepts = 1_000_000, longest = 2 ** 21, ...own }: TextOptions = {}): Slot<string> {
  const rungs = [...new Set(LENGTHS.map((length) => Math.min(length, longest)))];
  const keyRungs = rungs.filter((length) => length < 10_000);
  return {
    kind: "text",
    longest,
    // They sort in another order than they are made.
    sample: (n, name) => `${"zqa"[n % 3]}${name.toLowerCase()}${n}`,
    values: {
      ...lazily(TEXTS),
      unstorable: () => UNSTORABLE_TEXTS,
      lengths: () => rungs.map(textOfLength),
      "wide-characters": () =>
        rungs
          .filter((length) => length < 100_000)
          .map((length) => `文${"é🦭".repeat(Math.floor((length - 1) / 3))}`),
    },
    pairs: {
      ...lazily<readonly Pair[]>(KEY_PAIRS),
      // What a sanitiser makes of the marks that backends reserve.
      punctuation: () => [
        ...KEY_PAIRS.punctuation,
        ...[...".:/ @"].map((mark, at): Pair => [`p${mark}${at}`, `p_${at}`]),
      ],
      unstorable: () => [
        ["ab", "a\u0000b"],
        ["c", "c\u0000d"],
        ["e\ufffd", "e\ud83d"],
        ["f", "f\ud83d"],
      ],
      lengths: () => [
        ...keyRungs.map((length): Pair => {
          const shared = `${length}${textOfLength(length).replace(/\W/g, "x")}`;
          return [`${shared.slice(0, length - 1)}1`, `${shared.slice(0, length - 1)}2`];
        }),
        // For a backend that keeps a key's end, and one that cuts it in bytes.
        ...[
          `?${"x".repeat(Math.min(100, longest - 1))}`,
          `${"文".repeat(Math.min(85, longest / 3 - 1))}?`,
        ].map((key): Pair => [key.replace("?", "1"), key.replace("?", "2")]),
      ],
    },
    ...own,
    refusable: (value, capabilities) =>
      Buffer.byteLength(value) > (typeof accepts === "number" ? accepts : accepts(capabilities)) ||
      value.includes("\0") ||
      !value.isWellFormed() ||
      Boolean(own.refusable?.(value, capabilities)),
  };
}

function name(options: TextOptions = {}): Slot<string> {
  const allows = (value: string): boolean => value !== "" && (options.allows?.(value) ?? true);
  return text({ accepts: LENGTHS[0], longest: LENGTHS[3], ...options, allows });
}

function json<Value = AnyShape>(options: TextOptions<Value> = {}): Slot<Value> {
  const { accepts, longest, ...own } = options;
  const asText = text({ accepts, longest });
  return {
    kind: "json",
    longest,
    sample: (n, slotName) => ({ [slotName]: [{ n }] }) as Value,
    values: { ...asText.values, ...JSON_VALUES } as Slot<Value>["values"],
    pairs: {},
    ...own,
    refusable: (value, capabilities) =>
      Boolean(typeof value === "string" && asText.refusable?.(value, capabilities)) ||
      Boolean(own.refusable?.(value, capabilities)),
  };
}

function number(options: NumberOptions = {}): Slot<number> {
  const { min = -Infinity, max = Infinity, integer = false, ...own } = options;
  return {
    kind: "number",
    // A fraction that a float32 holds exactly, so that rounding fails the case about it alone.
    sample: (n) => Math.max(min, 0) + (max <= 1 ? (((n + 1) * 37) % 8191) / 8192 : n + 1),
    values: lazily(NUMBERS),
    pairs: {
      neighbours: () => [0, 2 ** 24, 2 ** 32, 2 ** 52].map((value) => [value + 1, value]),
    },
    ...own,
    allows: (value) =>
      value >= min &&
      value <= max &&
      (!integer || Number.isInteger(value)) &&
      (own.allows?.(value) ?? true),
  };
}

function time(options: SlotOptions<string> = {}): Slot<string> {
  return {
    kind: "time",
    sample: (n) => new Date(Date.UTC(2020, 0, 1 + n, 12)).toISOString(),
    values: lazily(TIMES),
    pairs: { days: () => DAY_PAIRS },
    normalise: inUtc,
    ...options,
    refusable: (value, capabilities) =>
      value < "1970" || value > "2100" || Boolean(options.refusable?.(value, capabilities)),
  };
}

function list<Item>(
  item: Slot<Item>,
  { most = 1000, ...own }: SlotOptions<Item[]> & { most?: number } = {},
): Slot<Item[]> {
  const nth = (n: number): Item => item.sample(n, "item");
  const beside = (value: Item): Item[][] =>
    item.allows?.(value) === false ? [] : [[value, nth(0)]];
  return {
    kind: "list",
    sample: (n) => [nth(2 * n), nth(2 * n + 1)],
    values: {
      ...mapValues(item.values, (values) => () => values().flatMap(beside)),
      "many-items": () => [[nth(0)], range(Math.min(101, most)).map(nth), range(most).map(nth)],
      empty: () => [[nth(0)], []],
      repeats: () => [[nth(1), nth(1), nth(0), nth(1)]],
    },
    pairs: {},
    refusable: (values, capabilities) => values.some((one) => item.refusable?.(one, capabilities)),
    ...own,
  };
}

/** The kinds of slot. */
export const slot = {
  /** Free text. */
  text,
  /** A short text that is never empty, such as a role or a kind. */
  name,
  /** A name that tells rows apart. List a table's keys from the outermost to the innermost. */
  key: (options: TextOptions = {}): Slot<string> => name({ key: true, ...options }),
  json,
  number,
  /** ISO 8601 with an offset. It may come back in another offset. */
  time,
  /** A list of another slot's values, of up to `most` items. */
  list,
  /** A field that every write sets to this value, and that only a change moves. */
  fixed: <Value>(value: Value): Slot<Value> => ({
    kind: "fixed",
    sample: () => value,
    values: {},
    pairs: {},
  }),
  /** An id that the store makes. `write` resolves to an object that holds it. */
  given: (): Slot<string> => ({ kind: "given", sample: (n) => `none${n}`, values: {}, pairs: {} }),
};
