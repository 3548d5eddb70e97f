import { invalidInput, SOURCE_LIMITS } from "@portproof/core";
import { stringify } from "yaml";
import type { MemoryFields } from "../common/untrusted-values.js";
import { parseYaml } from "../formats/parse-yaml.js";
import { problemOf } from "../formats/problem.js";
import { exportUnit } from "./convert.js";
import { unixLines } from "./forms.js";
import { holdsText } from "./known-keys.js";
import { MIF_LIMITS } from "./limits.js";
import type { Fields } from "./rows.js";
import type { MifUnit } from "./unit.js";

const FENCE = /(?<=^|\n)---[ \t]*(?:\n|$)/g;

export function asMarkdown({ content, ...frontMatter }: MifUnit): string {
  // Quoted, so that a YAML 1.1 reader does not take a timestamp for a date or "no" for false.
  const yaml = stringify(frontMatter, {
    defaultStringType: "QUOTE_DOUBLE",
    defaultKeyType: "PLAIN",
    doubleQuotedAsJSON: true,
    aliasDuplicateObjects: false,
    lineWidth: 0,
  });
  return `---\n${yaml}---\n\n${content}\n`;
}

/** Front matter, then the content. */
export function toMifMarkdown(memory: MemoryFields, id: string): string {
  return asMarkdown(exportUnit(memory, id, "markdown"));
}

function parseFrontMatter(text: string, firstLine: number, place: string): Fields {
  if (Buffer.byteLength(text) > MIF_LIMITS.frontMatterBytes) {
    throw invalidInput(place, `has more than ${MIF_LIMITS.frontMatterBytes} bytes of front matter`);
  }
  try {
    return parseYaml(text, { firstLine, maxDepth: SOURCE_LIMITS.documentDepth, holdsText }).value;
  } catch (error) {
    const { line, message } = problemOf(error);
    throw invalidInput(place, `has front matter that cannot be read, in line ${line}. ${message}`);
  }
}

export function fromMarkdown(given: string, place: string): Fields {
  const text = unixLines(given);
  const [opening, closing] = text.matchAll(FENCE);
  if (!opening || text.slice(0, opening.index).trim()) {
    throw invalidInput(place, "is neither JSON nor Markdown that starts with --- and front matter");
  }
  if (!closing) throw invalidInput(place, "has no --- line to end its front matter");
  const start = opening.index + opening[0].length;
  const firstLine = text.slice(0, start).split("\n").length;
  const frontMatter = parseFrontMatter(text.slice(start, closing.index), firstLine, place);
  const content = text.slice(closing.index + closing[0].length).trim();
  if (content && (frontMatter.content ?? content) !== content) {
    throw invalidInput(`${place}.content`, "is given in the front matter and again as the body");
  }
  return content ? { ...frontMatter, content } : frontMatter;
}
