import { invalidInput } from "@portproof/core";
import { parseDocument, stringify } from "yaml";
import { isRecord, type MemoryFields, textOf } from "../scoring/fields.js";
import { exportUnit } from "./convert.js";
import { MIF_LIMITS } from "./limits.js";
import type { Fields } from "./rows.js";

const FENCE = /(?<=^|\n)---[ \t]*(?:\n|$)/g;

function unixLines(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

/** Front matter, then the content. */
export function toMifMarkdown(memory: MemoryFields, id: string): string {
  const { content, ...frontMatter } = exportUnit(memory, id, (unit) => ({
    ...unit,
    content: unixLines(textOf(unit.content).trim() || textOf(unit.title).trim()).toWellFormed(),
  }));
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

/** `text` starts at the top of the file, so that the parser's line numbers are the file's. */
function parseYaml(text: string, place: string): unknown {
  if (Buffer.byteLength(text) > MIF_LIMITS.frontMatterBytes) {
    throw invalidInput(place, `has more than ${MIF_LIMITS.frontMatterBytes} bytes of front matter`);
  }
  try {
    const document = parseDocument(text, { schema: "core", resolveKnownTags: false });
    if (document.errors[0]) throw document.errors[0];
    return document.toJS();
  } catch (error) {
    const [reason] = (error as Error).message.split(/:?\n/);
    throw invalidInput(place, `has front matter that is not YAML: ${reason}`);
  }
}

export function fromMarkdown(given: string, place: string): Fields {
  const text = unixLines(given);
  const [opening, closing] = text.matchAll(FENCE);
  if (!opening || text.slice(0, opening.index).trim()) {
    throw invalidInput(place, "is neither JSON nor Markdown that starts with --- and front matter");
  }
  if (!closing) throw invalidInput(place, "has no --- line to end its front matter");
  const frontMatter = parseYaml(text.slice(0, closing.index), place);
  if (!isRecord(frontMatter)) throw invalidInput(place, "has front matter that is not a mapping");
  const content = text.slice(closing.index + closing[0].length).trim();
  if (content && (frontMatter.content ?? content) !== content) {
    throw invalidInput(`${place}.content`, "is given in the front matter and again as the body");
  }
  return content ? { ...frontMatter, content } : frontMatter;
}
