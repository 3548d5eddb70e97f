import { invalidInput } from "@portproof/core";
import { type EditStyle, editData, isSameJson } from "./edit-data.js";
import { type JsonObject, type ParsedData, requireDataSize } from "./layout.js";
import { isProse, nearMiss } from "./near-frontmatter.js";
import { parseYaml } from "./parse-yaml.js";
import { type Problem, problemOf } from "./problem.js";
import { decodeText, lineEndingOf, NO_BYTES, splitBom } from "./text.js";

/** A part that could not be read is `null`, and has a diagnostic. */
export type MarkdownFile = {
  /** Empty where the file has none. */
  frontmatter: Record<string, unknown> | null;
  /** Everything after the closing `---` line, untrimmed and with the file's own line ends. */
  body: string | null;
};

/** Together, in this order, these are the file. Without frontmatter the middle three are empty. */
interface Parts {
  bom: Buffer;
  opening: Buffer;
  yaml: Buffer;
  closing: Buffer;
  body: Buffer;
}

export interface ParsedMarkdown {
  file: MarkdownFile;
  parts: Parts;
  data: ParsedData | undefined;
  problems: Problem[];
}

const OPENING = /^---[ \t]*\r?\n/;
const CLOSING = /(?<=\n)---[ \t]*(\r?\n|$)/;

/** `free`: plain Markdown, whose top may hold rules. `required`: a format that needs frontmatter. */
export type FrontmatterUse = "free" | "required";

function split(bytes: Uint8Array, use: FrontmatterUse): Parts {
  const { bom, rest } = splitBom(bytes);
  // One character per byte, so that a file that is not UTF-8 still splits where it should.
  const text = rest.toString("latin1");
  const opening = OPENING.exec(text);
  const closing = opening && CLOSING.exec(text);
  if (!closing || (use === "free" && isProse(text.slice(opening[0].length, closing.index)))) {
    return { bom, opening: NO_BYTES, yaml: NO_BYTES, closing: NO_BYTES, body: rest };
  }
  const end = closing.index + closing[0].length;
  return {
    bom,
    opening: rest.subarray(0, opening[0].length),
    yaml: rest.subarray(opening[0].length, closing.index),
    closing: rest.subarray(closing.index, end),
    body: rest.subarray(end),
  };
}

export function parseMarkdown(bytes: Uint8Array, use: FrontmatterUse): ParsedMarkdown {
  const parts = split(bytes, use);
  const hasFrontmatter = parts.opening.length > 0;
  let problems = hasFrontmatter ? [] : nearMiss(parts.body.toString("latin1"), use === "free");
  let data: ParsedData | undefined;
  let body: string | null = null;
  try {
    requireDataSize("The frontmatter", parts.yaml.length);
    data = parseYaml(decodeText(parts.yaml, 2));
    problems = problems.concat(data.problems);
  } catch (error) {
    problems.push(problemOf(error));
  }
  try {
    const firstLine = hasFrontmatter ? parts.yaml.toString("latin1").split("\n").length + 2 : 1;
    body = decodeText(parts.body, firstLine);
  } catch (error) {
    problems.push(problemOf(error));
  }
  // A first line that cannot be read may be the `---` of a UTF-16 file.
  if (body === null && !hasFrontmatter && problems.at(-1)?.line === 1) data = undefined;
  return { file: { frontmatter: data?.value ?? null, body }, parts, data, problems };
}

/** Throws unless a part is readable both in the file and in the document. */
export function requireEditable(
  field: string,
  before: unknown,
  after: unknown,
  problems: readonly Problem[],
): void {
  if (before === null) {
    const causes = problems.map(({ line, message }) => `Line ${line}: ${message}`).join(" ");
    throw invalidInput(field, `could not be read, so it cannot be edited. ${causes}`);
  }
  if (after === null) {
    throw invalidInput(
      field,
      "is null, which needs the unreadable file that it came from in `base`",
    );
  }
}

const STYLES: EditStyle[] = [{}, { oneLine: true }, { oneLine: true, rewriteFragile: true }];

/** Each edit is read back before it is accepted, the most readable style first. */
function editYaml(
  yaml: string,
  data: ParsedData,
  wanted: JsonObject,
  eol: string,
  field: string,
): string {
  let cause = "the edit would change other values";
  for (const style of STYLES) {
    const edited =
      editData(yaml, data, wanted, eol, style) ??
      editData("", parseYaml(""), wanted, eol, style) ??
      "";
    try {
      requireDataSize("The frontmatter", Buffer.byteLength(edited));
      if (isSameJson(parseYaml(edited).value, wanted)) return edited;
    } catch (error) {
      cause = problemOf(error).message;
    }
  }
  throw invalidInput(field, `cannot be written: ${cause}`);
}

/** `base` with only those lines changed that `wanted` changes. `field` names it in errors. */
export function writeMarkdown(
  wanted: MarkdownFile,
  base: Uint8Array | undefined,
  field: string,
  use: FrontmatterUse,
): Uint8Array {
  const { file, parts, data, problems } = parseMarkdown(base ?? NO_BYTES, use);
  const frontmatter = wanted.frontmatter as JsonObject;
  const keepsFrontmatter = isSameJson(file.frontmatter as JsonObject, frontmatter);
  if (base && keepsFrontmatter && file.body === wanted.body) return base;

  let { bom, opening, yaml, closing, body } = parts;
  const eol = lineEndingOf((opening.length > 0 ? opening : body).toString("latin1"));
  if (!keepsFrontmatter) {
    const name = `${field}.frontmatter`;
    requireEditable(name, file.frontmatter, frontmatter, problems);
    yaml = Buffer.from(editYaml(yaml.toString(), data as ParsedData, frontmatter, eol, name));
    // YAML's end-of-document line tells what is left from Markdown between two rules.
    if (use === "free" && isProse(yaml.toString("latin1")))
      yaml = Buffer.concat([yaml, Buffer.from(`...${eol}`)]);
  }
  if (file.body !== wanted.body) {
    requireEditable(`${field}.body`, file.body, wanted.body, problems);
    body = Buffer.from(wanted.body as string);
  }
  // A body that starts like frontmatter, or with a byte order mark, needs an empty block above it.
  if (opening.length === 0 && (yaml.length > 0 || split(body, use).body.length < body.length)) {
    opening = closing = Buffer.from(`---${eol}`);
  }
  const isOpenLine = closing.length > 0 && body.length > 0 && !closing.includes("\n");
  return Buffer.concat([bom, opening, yaml, closing, Buffer.from(isOpenLine ? eol : ""), body]);
}
