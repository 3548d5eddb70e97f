import { inspect, types } from "node:util";
import { withoutSecrets } from "./secrets.js";

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it has to find
const TERMINAL_CONTROL = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;

/** Makes an adapter's text safe to print: no secret, and nothing that steers a terminal. */
export function printable(text: string): string {
  return withoutSecrets(text).replace(
    TERMINAL_CONTROL,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A copy as plain data, in which each text is `printable` but those under the keys in `except`. */
export function printableThroughout<T>(value: T, except: readonly string[]): T {
  const clean = (key: string, inner: unknown): unknown =>
    typeof inner === "string" && !except.includes(key) ? printable(inner) : inner;
  return JSON.parse(JSON.stringify(value, clean));
}

/** Cuts a text after so many characters, and marks the cut. */
export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;
}

const DEPTH = 4;
const FIRST_PLACES = [0, 1, 2];

function inspected(value: unknown, items: number, characters: number): string {
  return inspect(value, {
    depth: DEPTH,
    compact: true,
    breakLength: Number.POSITIVE_INFINITY,
    maxArrayLength: items,
    maxStringLength: characters,
    // A class's own inspector may break lines all the same.
  }).replace(/\n\s*/g, " ");
}

/** A value on one line, for "expected" and "actual". */
export function show(value: unknown): string {
  return clip(printable(inspected(value, 12, 200)), 700);
}

/** A value on one short line, for a list of calls. */
export function showBriefly(value: unknown): string {
  try {
    return clip(printable(inspected(value, FIRST_PLACES.length, 60)), 320);
  } catch {
    return "(unprintable)";
  }
}

/**
 * A copy of the plain data that `showBriefly` would print, which a later change cannot rewrite.
 * It runs no getter and no trap. Printing every call at once would take a third of a run.
 */
export function glimpse(value: unknown, level = 0): unknown {
  if (typeof value !== "object" || value === null || level > DEPTH) return value;
  if (types.isProxy(value)) return value;
  const prototype = Object.getPrototypeOf(value);
  if (prototype === Date.prototype) return new Date(value as Date);
  if (prototype !== Object.prototype && prototype !== Array.prototype) return value;
  const length = Array.isArray(value) ? value.length : undefined;
  const copy: Record<string, unknown> = length === undefined ? {} : Object(new Array(length));
  for (const key of length === undefined ? Object.keys(value) : FIRST_PLACES) {
    const property = Object.getOwnPropertyDescriptor(value, key);
    if (property?.get || key === "__proto__") Object.defineProperty(copy, key, { ...property });
    else if (property) copy[key] = glimpse(property.value, level + 1);
  }
  return copy;
}

/** The `code` of anything that was thrown. Errors are never matched by class or message. */
export function codeOf(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null | undefined)?.code;
  return typeof code === "string" ? code : undefined;
}

export function showError(error: unknown, depth = 0): string {
  const { name, message, cause, errors } = Object(error) as Partial<AggregateError>;
  if (typeof message !== "string") return show(error);
  const code = codeOf(error);
  const head = `${name ?? "Error"}${code ? ` [${code}]` : ""}: ${message}`;
  const inner: unknown = cause ?? errors?.[0];
  const tail = inner !== undefined && depth < 3 ? ` (cause: ${showError(inner, depth + 1)})` : "";
  return clip(printable(head), 600) + tail;
}
