import {
  type Alias,
  isAlias,
  isMap,
  isScalar,
  type Pair,
  type ParsedNode,
  type Scalar,
} from "yaml";
import {
  type Json,
  type Mapping,
  type Member,
  objectOf,
  readNumber,
  requireUniqueKeys,
  tooDeep,
} from "./layout.js";
import { FORMAT_LIMITS } from "./limits.js";
import { type Problem, Unreadable } from "./problem.js";

interface Read {
  value: Json;
  /** Where its last character is, before any comment or blank line. */
  end: number;
  /** In the unit of the limit on alias expansion. */
  size: number;
  height: number;
  fragile: boolean;
  mapping?: Mapping;
}

export interface YamlOptions {
  /** The line of the file on which the text starts. */
  firstLine: number;
  maxDepth: number;
  /** Where a number or a boolean is meant as the text that was typed, such as the tag `1.10`. */
  holdsText(path: readonly string[]): boolean;
}

export interface YamlText extends Omit<YamlOptions, "firstLine"> {
  text: string;
  lineAt(offset: number): number;
  unmask(value: string): string;
}

/** Turns YAML nodes into JSON values and their layout, in time that is linear in the text. */
export class YamlValues {
  readonly problems: Problem[] = [];
  readonly #source: YamlText;
  /** Without a value while the anchored node is still being read. */
  readonly #anchors = new Map<string, Read | undefined>();
  #expanded = 0;

  constructor(source: YamlText) {
    this.#source = source;
  }

  read(node: ParsedNode, path: string[]): Read {
    if (isAlias(node)) return this.#alias(node, path);
    if (node.anchor) this.#anchors.set(node.anchor, undefined);
    const read = isScalar(node) ? this.#scalar(node, path) : this.#collection(node, path);
    if (node.anchor) this.#anchors.set(node.anchor, read);
    return read;
  }

  #alias({ source: name, range }: Alias.Parsed, path: string[]): Read {
    const place = { field: path.join("."), line: this.#source.lineAt(range[0]) };
    const target = this.#anchors.get(name);
    if (!target) {
      const message = `Invalid YAML: the alias *${name} names no complete value above it. Put text that starts with * in quotes.`;
      throw new Unreadable({ code: "invalid_yaml", ...place, message });
    }
    this.#expanded += target.size;
    if (this.#expanded > FORMAT_LIMITS.aliasExpansion) {
      const message = `Aliases expand past the limit of ${FORMAT_LIMITS.aliasExpansion} values and characters.`;
      throw new Unreadable({ code: "alias_limit", ...place, message });
    }
    const { maxDepth } = this.#source;
    if (path.length + target.height > maxDepth) throw tooDeep(place.line, maxDepth);
    const { size, height } = target;
    // A copy, so that editing one of the two does not edit the other.
    return { value: structuredClone(target.value), end: range[1], size, height, fragile: true };
  }

  #scalar(node: Scalar.Parsed, path: string[]): Read {
    const { text, lineAt, unmask, holdsText } = this.#source;
    const [start, end] = node.range;
    const note = (problem: Problem): void => {
      this.problems.push({ ...problem, field: path.join("."), line: lineAt(start) });
    };
    let value = node.value as Json;
    if (typeof value === "string") value = unmask(value);
    else if (value !== null && holdsText(path)) value = node.source;
    else if (typeof value === "number") {
      const { number, problem } = readNumber(value, node.source);
      if (problem) note(problem);
      value = number;
    }
    const cut = node.type === "PLAIN" && /^[ \t]+(#[^\s#]+)/.exec(text.slice(end, end + 40));
    if (cut) {
      const message = `YAML takes "${cut[1]}" for a comment, so the value ends before it. Put the value in quotes to keep it.`;
      note({ code: "ambiguous_value", message });
    }
    const source = text.slice(start, end);
    const size = 1 + (typeof value === "string" ? value.length : 0);
    const fragile = /^[|>]\d?\+/.test(source);
    return {
      value,
      end: start + source.replace(/(?<![ \t\n])[ \t\n]+$/, "").length,
      size,
      height: 0,
      fragile,
    };
  }

  #collection(node: Exclude<ParsedNode, Alias | Scalar>, path: string[]): Read {
    const { maxDepth, lineAt } = this.#source;
    if (path.length >= maxDepth) throw tooDeep(lineAt(node.range[0]), maxDepth);
    const whole: Read = { value: null, end: node.range[1], size: 1, height: 1, fragile: false };
    const include = (part: Read): Json => {
      whole.size += part.size;
      whole.height = Math.max(whole.height, part.height + 1);
      whole.fragile ||= part.fragile;
      if (!node.flow) whole.end = part.end;
      return part.value;
    };
    if (!isMap(node)) {
      const value = node.items.map((item, at) => include(this.read(item, [...path, `${at}`])));
      return { ...whole, value };
    }
    const members = node.items.map((pair) => this.#member(pair, path, include));
    requireUniqueKeys(members, path);
    return { ...whole, value: objectOf(members), mapping: { flow: node.flow === true, members } };
  }

  #member(
    pair: Pair<ParsedNode, ParsedNode | null>,
    path: string[],
    include: (part: Read) => void,
  ): Member {
    const [start] = pair.key.range;
    const line = this.#source.lineAt(start);
    if (!isScalar(pair.key)) {
      const message = "A key must be plain text. Put a value that starts with { or [ in quotes.";
      const field = path.length > 0 ? { field: path.join(".") } : {};
      throw new Unreadable({ code: "invalid_yaml", ...field, line, message });
    }
    const name = this.read(pair.key, path);
    // `1.0` and `null` name themselves.
    const key = typeof name.value === "string" ? name.value : pair.key.source;
    const read: Read = pair.value
      ? this.read(pair.value, [...path, key])
      : { ...name, value: null };
    include(name);
    include(read);
    const { value, end, mapping, fragile } = read;
    return {
      key,
      value,
      line,
      start,
      valueStart: pair.value?.range[0] ?? end,
      end,
      mapping,
      fragile,
    };
  }
}
