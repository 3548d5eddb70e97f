import { compareCodePoints, isJsonObject } from "@portproof/core/internal";
import { stringify } from "yaml";
import type { Comment, Json, JsonObject, Mapping, Member, ParsedData } from "./layout.js";
import { countBefore } from "./text.js";

/** Replaces `start` to `end`, which count as the offsets of a layout do. */
interface Splice {
  start: number;
  end: number;
  text: string;
}

export interface EditStyle {
  /** Writes each value as JSON on one line, which no neighbouring line can change. */
  oneLine?: boolean;
  /** Also writes out the unedited values that depend on other lines. */
  rewriteFragile?: boolean;
}

const END_OF_DOCUMENT = /(?<=^|\n)\.\.\.\s|$/;
const LEADING_KEYS = ["name", "description"];

/** Key order is no part of a document, so new keys are written in an order of their own. */
function keysInOrder(object: object): string[] {
  const rank = (key: string): number => LEADING_KEYS.indexOf(key) + 1 || 9;
  return Object.keys(object).sort((a, b) => rank(a) - rank(b) || compareCodePoints(a, b));
}

function inKeyOrder(_key: string, value: unknown): unknown {
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(keysInOrder(value).map((key) => [key, value[key]]));
}

export function toJsonText(value: Json, indent = ""): string {
  return JSON.stringify(value, inKeyOrder, indent);
}

export function isSameJson(a: Json, b: Json): boolean {
  return a === b || toJsonText(a) === toJsonText(b);
}

// YAML 1.1 readers refuse these, or take them for line ends.
const UNPRINTABLE = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;

const PLAIN_KEY = /^(?!(true|false|null|yes|no|on|off|y|n)$)[a-z][a-z0-9_-]*$/;

function toYamlLine(value: Json): string {
  return toJsonText(value).replace(
    UNPRINTABLE,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function toYamlLines(key: string, value: Json, { oneLine }: EditStyle): string[] {
  const pair = toJsonText({ [key]: value });
  if (oneLine || pair.search(UNPRINTABLE) >= 0) {
    return [`${PLAIN_KEY.test(key) ? key : toYamlLine(key)}: ${toYamlLine(value)}`];
  }
  // `compat` quotes `no` and dates, which YAML 1.1 readers would not take for text.
  const options = { lineWidth: 0, compat: "yaml-1.1", doubleQuotedAsJSON: true };
  return stringify(JSON.parse(pair), options).slice(0, -1).split("\n");
}

class Editor {
  readonly splices: Splice[] = [];
  readonly #text: string;
  readonly #comments: readonly Comment[];
  readonly #style: EditStyle;

  constructor(text: string, comments: readonly Comment[], style: EditStyle) {
    this.#text = text;
    this.#comments = comments;
    this.#style = style;
  }

  edit(mapping: Mapping, wanted: JsonObject, isRoot: boolean): void {
    const present = new Set(mapping.members.map(({ key }) => key));
    const added = keysInOrder(wanted).filter((key) => !present.has(key));
    for (const member of mapping.members) {
      if (Object.hasOwn(wanted, member.key))
        this.#change(mapping, member, wanted[member.key] as Json);
      else if (!mapping.flow) this.#replaceLines(member, []);
    }
    if (mapping.flow) this.#removeAndAddInFlow(mapping, wanted, added);
    else {
      const last = mapping.members.at(-1);
      const at =
        isRoot || !last ? this.#text.search(END_OF_DOCUMENT) : this.#endOfLine(last.end) + 1;
      const lines = added.flatMap((key) => toYamlLines(key, wanted[key] as Json, this.#style));
      this.splices.push({
        start: at,
        end: at,
        text: indented(lines, last ? this.#indentOf(last) : ""),
      });
    }
  }

  #change(parent: Mapping, member: Member, value: Json): void {
    const isForced = this.#style.rewriteFragile && member.fragile;
    if (!isForced && isSameJson(member.value, value)) return;
    if (isJsonObject(value) && member.mapping && keepsAKey(member.mapping, value)) {
      this.edit(member.mapping, value as JsonObject, false);
    } else if (parent.flow) {
      const text = this.#flowValue(member, value);
      this.splices.push({ start: member.valueStart, end: member.end, text });
    } else this.#replaceLines(member, toYamlLines(member.key, value, this.#style));
  }

  /** Comments on those lines stay: one on the first line stays there, the others go above it. */
  #replaceLines(member: Member, lines: readonly string[]): void {
    const start = this.#startOfLine(member.start);
    const end = this.#endOfLine(member.end) + 1;
    const comments = this.#comments.filter((one) => one.start >= start && one.start < end);
    const [first, ...rest] = lines;
    const beside =
      comments[0] && comments[0].start < this.#endOfLine(start) ? comments.shift() : undefined;
    const gap = beside
      ? this.#text.slice(
          start + this.#text.slice(start, beside.start).trimEnd().length,
          beside.start,
        )
      : "";
    const head = first === undefined ? [] : [first + gap + (beside?.text ?? "")];
    const all = [...comments.map(({ text }) => text), ...head, ...rest];
    this.splices.push({ start, end, text: indented(all, this.#indentOf(member)) });
  }

  #removeAndAddInFlow(mapping: Mapping, wanted: JsonObject, added: readonly string[]): void {
    const { members } = mapping;
    const last = members.at(-1) as Member;
    const lastKept = members.findLastIndex(({ key }) => Object.hasOwn(wanted, key));
    for (const [at, { key, start }] of members.slice(0, lastKept).entries()) {
      if (Object.hasOwn(wanted, key)) continue;
      this.splices.push({ start, end: (members[at + 1] as Member).start, text: "" });
    }
    const gap = this.#startsItsLine(last) ? `\n${this.#indentOf(last)}` : " ";
    const pairs = added.map(
      (key) => `,${gap}${toYamlLine(key)}: ${this.#flowValue(last, wanted[key] as Json)}`,
    );
    this.splices.push({
      start: (members[lastKept] as Member).end,
      end: last.end,
      text: pairs.join(""),
    });
  }

  /** Spread over lines where the value that it replaces or follows is. */
  #flowValue(beside: Member, value: Json): string {
    const indent = this.#indentOf(beside);
    const isSpread = this.#text.slice(beside.valueStart, beside.end).includes("\n");
    if (!isSpread || this.#style.oneLine) return toYamlLine(value);
    return toJsonText(value, indent.startsWith("\t") ? "\t" : "  ").replaceAll("\n", `\n${indent}`);
  }

  #startOfLine(offset: number): number {
    return offset === 0 ? 0 : this.#text.lastIndexOf("\n", offset - 1) + 1;
  }

  #endOfLine(offset: number): number {
    return this.#text.indexOf("\n", offset);
  }

  #indentOf({ start }: Member): string {
    return /^[ \t]*/.exec(this.#text.slice(this.#startOfLine(start), start))?.[0] ?? "";
  }

  #startsItsLine(member: Member): boolean {
    return this.#startOfLine(member.start) + this.#indentOf(member).length === member.start;
  }
}

function indented(lines: readonly string[], indent: string): string {
  return lines.map((line) => (line ? `${indent}${line}\n` : "\n")).join("");
}

function keepsAKey({ members }: Mapping, wanted: object): boolean {
  return members.some(({ key }) => Object.hasOwn(wanted, key));
}

/** New lines end as the line that they replace does, or else in `lineEnding`. */
function applySplices(original: string, splices: readonly Splice[], lineEnding: string): string {
  const crlfs = Array.from(original.matchAll(/\r\n/g), ({ index }, count) => index - count);
  const inOriginal = (offset: number): number => offset + countBefore(crlfs, offset);
  let [edited, copied] = ["", 0];
  for (const { start, end, text } of splices.toSorted(
    (a, b) => a.start - b.start || a.end - b.end,
  )) {
    const replaced = original.slice(inOriginal(start), inOriginal(end));
    const ending = /\r?\n/.exec(replaced)?.[0] ?? lineEnding;
    edited += original.slice(copied, inOriginal(start)) + text.replaceAll("\n", ending);
    copied = inOriginal(end);
  }
  return edited + original.slice(copied);
}

/**
 * Changes YAML or JSON text to hold `wanted`, and leaves alone all that already does. Returns
 * nothing where the braces around the whole text would lose every key: that text is written anew.
 */
export function editData(
  original: string,
  parsed: ParsedData,
  wanted: JsonObject,
  lineEnding: string,
  style: EditStyle = {},
): string | undefined {
  if (parsed.mapping.flow && !keepsAKey(parsed.mapping, wanted)) return undefined;
  const editor = new Editor(original.replaceAll("\r\n", "\n"), parsed.comments, style);
  editor.edit(parsed.mapping, wanted, true);
  return applySplices(original, editor.splices, lineEnding);
}
