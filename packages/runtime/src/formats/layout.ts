import { FORMAT_LIMITS } from "./limits.js";
import { type Problem, Unreadable } from "./problem.js";

export type Json = null | boolean | number | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

/** Where one key and its value stand. Offsets count in the text with its CRLFs read as LF. */
export interface Member {
  key: string;
  value: Json;
  line: number;
  start: number;
  valueStart: number;
  end: number;
  /** Where the value is a mapping that is written out. */
  mapping?: Mapping | undefined;
  /** Its value depends on text outside it: an anchor, or the blank lines that follow. */
  fragile?: boolean;
}

export interface Mapping {
  /** Between braces, as in JSON. */
  flow: boolean;
  members: Member[];
}

export interface Comment {
  start: number;
  text: string;
}

/** YAML or JSON text, read. */
export interface ParsedData {
  value: JsonObject;
  mapping: Mapping;
  comments: Comment[];
  problems: Problem[];
}

export function objectOf(members: readonly Member[]): JsonObject {
  return Object.fromEntries(members.map(({ key, value }) => [key, value]));
}

export function requireDataSize(what: string, bytes: number): void {
  if (bytes <= FORMAT_LIMITS.dataBytes) return;
  const message = `${what} is larger than the limit of ${FORMAT_LIMITS.dataBytes} bytes.`;
  throw new Unreadable({ code: "data_too_large", line: 1, message });
}

export function tooDeep(line: number, limit: number): Unreadable {
  const message = `Values are nested deeper than the limit of ${limit} levels.`;
  return new Unreadable({ code: "nesting_too_deep", line, message });
}

export function requireUniqueKeys(members: readonly Member[], path: readonly string[]): void {
  const lines = new Map<string, number>();
  for (const { key, line } of members) {
    if (lines.has(key)) {
      const message = `The key "${key}" is already set on line ${lines.get(key)}. Remove one.`;
      throw new Unreadable({
        code: "duplicate_key",
        field: [...path, key].join("."),
        line,
        message,
      });
    }
    lines.set(key, line);
  }
}

const indexes = new WeakMap<Mapping, Map<string | undefined, Member>>();

/** The line of the key at `path`, or of the nearest key above it that is written out. */
export function lineOfKey(
  mapping: Mapping | undefined,
  path: readonly string[],
): number | undefined {
  if (!mapping) return undefined;
  const index = indexes.get(mapping) ?? new Map(mapping.members.map((one) => [one.key, one]));
  indexes.set(mapping, index);
  const member = index.get(path[0] as string);
  return member && (lineOfKey(member.mapping, path.slice(1)) ?? member.line);
}

/** A number that JSON would lose or round is kept as the text that was written. */
export function readNumber(value: number, source: string): { number: Json; problem?: Problem } {
  const isRounded = !Number.isSafeInteger(value) && /^[-+]?(\d+|0[xo]\w+)$/.test(source);
  const isExact = Number.isFinite(value) && (!isRounded || source === String(value));
  // Adding zero turns -0, which JSON lacks, into 0.
  if (isExact) return { number: value + 0 };
  const message = `No JSON number holds ${source.slice(0, 40)} exactly, so it is read as text.`;
  return { number: source, problem: { code: "ambiguous_value", message } };
}
