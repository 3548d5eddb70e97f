import { type Node, parseTree, printParseErrorCode, visit } from "jsonc-parser";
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

/** Throws `Unreadable` at the first fault, and before deep nesting can overflow the stack. */
export function requireJson(text: string, maxDepth: number): void {
  let depth = 0;
  const enter = (_offset: number, _length: number, line: number): void => {
    if (++depth > maxDepth) throw tooDeep(line + 1, maxDepth);
  };
  const leave = (): void => void depth--;
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onError(code, offset, _length, line) {
        const cause = printParseErrorCode(code).replace(/\B(?=[A-Z])/g, " ");
        const [found] = text.slice(offset, offset + 20).split(/\p{Cc}/u);
        const message = `Invalid JSON: ${cause.toLowerCase()} at ${found ? `\`${found}\`` : "the end"}.`;
        throw new Unreadable({ code: "invalid_json", line: line + 1, message });
      },
    },
    { disallowComments: true },
  );
}

export function parseJson(source: string): ParsedData {
  const text = source.replaceAll("\r\n", "\n");
  requireJson(text, FORMAT_LIMITS.dataDepth);
  const lineAt = lineFinder(text, 1);
  const problems: Problem[] = [];

  function memberOf(property: Node, path: string[]): Member {
    const [{ value: key, offset: start }, node] = property.children as [Node, Node];
    const place = { start, valueStart: node.offset, end: node.offset + node.length };
    return { key, ...read(node, [...path, key]), line: lineAt(start), ...place };
  }

  function read(node: Node, path: string[]): { value: Json; mapping?: Mapping } {
    const { type, value, offset, length, children = [] } = node;
    if (type === "array") {
      return { value: children.map((item, at) => read(item, [...path, `${at}`]).value) };
    }
    if (type === "object") {
      const members = children.map((property) => memberOf(property, path));
      requireUniqueKeys(members, path);
      return { value: objectOf(members), mapping: { flow: true, members } };
    }
    if (type !== "number") return { value };
    const { number, problem } = readNumber(value, text.slice(offset, offset + length));
    if (problem) problems.push({ ...problem, field: path.join("."), line: lineAt(offset) });
    return { value: number };
  }

  const root = parseTree(text) as Node;
  const { mapping } = read(root, []);
  if (mapping) return { value: objectOf(mapping.members), mapping, comments: [], problems };
  const message = "The JSON is not an object.";
  throw new Unreadable({ code: "not_a_mapping", line: lineAt(root.offset), message });
}
