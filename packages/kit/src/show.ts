import { inspect } from "node:util";
import { withoutSecrets } from "./secrets.js";
import { type Bounds, sketch } from "./sketch.js";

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

function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

const WHOLE: Bounds = { depth: 4, items: 12, characters: 200 };
const BRIEF: Bounds = { depth: 4, items: 3, characters: 60 };
const BRIEF_LENGTH = 320;

function inspected(value: unknown, { depth, items, characters }: Bounds): string {
  return inspect(value, {
    depth,
    compact: true,
    breakLength: Number.POSITIVE_INFINITY,
    maxArrayLength: items,
    maxStringLength: characters,
    // A class's own inspector may break lines all the same.
  }).replace(/\n\s*/g, " ");
}

/** A value on one line, for "expected" and "actual". */
export function show(value: unknown): string {
  return clip(printable(inspected(value, WHOLE)), 700);
}

/** A value on one short line. Few of these are ever printed, so that is when to make them `printable`. */
export function draftBriefly(value: unknown): string {
  const text = sketch(value, BRIEF) ?? inspected(value, BRIEF);
  // A secret must be hidden before it is cut.
  return text.length > BRIEF_LENGTH ? clip(printable(text), BRIEF_LENGTH) : text;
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
