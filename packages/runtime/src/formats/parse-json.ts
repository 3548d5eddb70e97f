import {
  type Json,
  type Mapping,
  type Member,
  objectOf,
  type ParsedData,
  readNumber,
  requireUniqueKeys,
  tooDeep,
} from "./layout.js";
import { FORMAT_LIMITS } from "./limits.js";
import { type Problem, Unreadable } from "./problem.js";
import { lineFinder } from "./text.js";

const SPACE = /[ \t\r\n]*/y;
const SCALAR = /"(?:[^"\\\n]|\\.)*"|[\w.+-]+/y;

/** `JSON.parse` decodes each scalar. Alone it gives no positions, and hides a repeated key. */
class JsonParser {
  readonly problems: Problem[] = [];
  readonly #text: string;
  readonly #lineAt: (offset: number) => number;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
    this.#lineAt = lineFinder(text, 1);
  }

  document(): Mapping {
    const line = this.#lineAt(this.#skipSpace());
    const { mapping } = this.#value([]);
    if (this.#skipSpace() < this.#text.length) throw this.#expected("the end of the file");
    if (mapping) return mapping;
    throw new Unreadable({ code: "not_a_mapping", line, message: "The JSON is not an object." });
  }

  #value(path: string[]): { value: Json; mapping?: Mapping } {
    if (this.#take("[")) {
      return { value: this.#items(path, "]", (at) => this.#value([...path, `${at}`]).value) };
    }
    if (!this.#take("{")) return { value: this.#scalar(path, "a value") };
    const members = this.#items(path, "}", () => this.#member(path));
    requireUniqueKeys(members, path);
    return { value: objectOf(members), mapping: { flow: true, members } };
  }

  #items<T>(path: string[], closer: string, item: (at: number) => T): T[] {
    if (path.length >= FORMAT_LIMITS.dataDepth) throw tooDeep(this.#lineAt(this.#at));
    const items: T[] = [];
    while (!this.#take(closer)) {
      if (items.length > 0 && !this.#take(",")) throw this.#expected(`"," or "${closer}"`);
      items.push(item(items.length));
    }
    return items;
  }

  #member(path: string[]): Member {
    const start = this.#skipSpace();
    const due = "a key in double quotes";
    if (this.#text[start] !== '"') throw this.#expected(due);
    const key = this.#scalar(path, due) as string;
    if (!this.#take(":")) throw this.#expected('":"');
    const valueStart = this.#skipSpace();
    const read = this.#value([...path, key]);
    return { key, ...read, line: this.#lineAt(start), start, valueStart, end: this.#at };
  }

  #scalar(path: string[], due: string): Json {
    SCALAR.lastIndex = this.#at;
    const source = SCALAR.exec(this.#text)?.[0] ?? "";
    let value: Json;
    try {
      value = JSON.parse(source);
    } catch {
      throw this.#expected(due);
    }
    this.#at += source.length;
    if (typeof value !== "number") return value;
    const { number, problem } = readNumber(value, source);
    if (problem)
      this.problems.push({ ...problem, field: path.join("."), line: this.#lineAt(this.#at) });
    return number;
  }

  #skipSpace(): number {
    SPACE.lastIndex = this.#at;
    this.#at += SPACE.exec(this.#text)?.[0].length ?? 0;
    return this.#at;
  }

  #take(mark: string): boolean {
    const found = this.#text[this.#skipSpace()] === mark;
    if (found) this.#at++;
    return found;
  }

  #expected(due: string): Unreadable {
    const [rest] = this.#text.slice(this.#at, this.#at + 20).split("\n");
    const message = `Invalid JSON: expected ${due}, found ${rest ? `\`${rest}\`` : "nothing"}.`;
    return new Unreadable({ code: "invalid_json", line: this.#lineAt(this.#at), message });
  }
}

export function parseJson(source: string): ParsedData {
  const parser = new JsonParser(source.replaceAll("\r\n", "\n"));
  const mapping = parser.document();
  return { value: objectOf(mapping.members), mapping, comments: [], problems: parser.problems };
}
