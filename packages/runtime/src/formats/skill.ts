import {
  type BundleEntry,
  type BundleReader,
  type BundleWriter,
  invalidInput,
  type SourceDocument,
} from "@portproof/core";
import { isJsonObject } from "@portproof/core/internal";
import { type FormatDefinition, isOfType, markdownSchema, readerOf, writerOf } from "./format.js";
import { lineOfKey } from "./layout.js";
import { type MarkdownFile, parseMarkdown, writeMarkdown } from "./markdown.js";
import { inFile, type Problem } from "./problem.js";

const FILE = "SKILL.md";
const NAME = /^[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{Nd}]+(-[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{Nd}]+)*$/u;

const TEXT_FIELDS = [
  { key: "name", required: true, limit: 64 },
  { key: "description", required: true, limit: 1_024 },
  { key: "license" },
  { key: "compatibility", limit: 500 },
  { key: "allowed-tools" },
];

const KEYS = [...TEXT_FIELDS.map(({ key }) => key), "metadata"];

/** `path` is where in the frontmatter the fault lies. */
type Fault = { code: string; path: string[]; message: string };

function typeOf(value: unknown): string {
  if (value === null) return "empty";
  if (Array.isArray(value)) return "a list";
  return isJsonObject(value) ? "a mapping" : `a ${typeof value}`;
}

function unknownKey(key: string): Fault {
  const letters = (text: string): string => text.toLowerCase().replace(/[^a-z]|s$/g, "");
  const meant = KEYS.find((known) => letters(known) === letters(key));
  const advice = meant ? `Write "${meant}".` : "Keys of your own belong under metadata.";
  return { code: "unknown_field", path: [key], message: `The standard has no such key. ${advice}` };
}

function* faultsOf(frontmatter: Record<string, unknown>, folder: string): Generator<Fault> {
  const invalid = (message: string, ...path: string[]): Fault => ({
    code: "invalid_field",
    path,
    message,
  });
  for (const { key, required, limit = Number.POSITIVE_INFINITY } of TEXT_FIELDS) {
    const value = frontmatter[key];
    if (
      required &&
      (value === undefined || value === null || (typeof value === "string" && !value.trim()))
    ) {
      yield { code: "missing_field", path: [key], message: `A skill needs a ${key}.` };
    } else if (typeof value === "string") {
      const { length } = [...value];
      if (length > limit) yield invalid(`It has ${length} characters; the most is ${limit}.`, key);
    } else if (value !== undefined) yield invalid(`It must be text, but is ${typeOf(value)}.`, key);
  }
  const { name, metadata } = frontmatter;
  if (typeof name === "string" && name.trim()) {
    if (!NAME.test(name)) {
      yield invalid("Use lower-case letters and digits, with single hyphens between them.", "name");
    }
    if (name.normalize() !== folder.normalize()) {
      yield {
        code: "name_mismatch",
        path: ["name"],
        message: `It must equal the folder's name, "${folder}".`,
      };
    }
  }
  if (isJsonObject(metadata)) {
    for (const [key, value] of Object.entries(metadata)) {
      if (typeof value !== "string")
        yield invalid(`It must be text, but is ${typeOf(value)}.`, "metadata", key);
    }
  } else if (metadata !== undefined) {
    yield invalid(`It must map keys to text, but is ${typeOf(metadata)}.`, "metadata");
  }
  for (const key of Object.keys(frontmatter)) if (!KEYS.includes(key)) yield unknownKey(key);
}

export const skillFormat: FormatDefinition<MarkdownFile> = {
  apiVersion: "agentskills.io/v1",
  kind: "Skill",
  detect: (has) => has(FILE),
  read(name, files) {
    const { file, data, problems } = parseMarkdown(files.get(FILE) as Uint8Array, "required");
    const faults = Array.from(
      data ? faultsOf(data.value, name) : [],
      ({ code, path, message }): Problem => {
        return { code, field: path.join("."), line: lineOfKey(data?.mapping, path) ?? 1, message };
      },
    );
    return { spec: file, diagnostics: inFile(FILE, problems.concat(faults)) };
  },
  schema: markdownSchema,
  write: (spec, base) => ({ [FILE]: writeMarkdown(spec, base.get(FILE), "doc.spec", "required") }),
};

export const skillReader: BundleReader<MarkdownFile> = readerOf(skillFormat);
export const skillWriter: BundleWriter = writerOf(skillFormat);

/** A field is `undefined` where it is absent, unreadable or of another type. */
export interface SkillFields {
  name: string | undefined;
  description: string | undefined;
  license: string | undefined;
  compatibility: string | undefined;
  /** The standard allows only text values. Published skills also nest here, and that is kept. */
  metadata: Record<string, unknown> | undefined;
  /** Separated by spaces, also where the file has a list. */
  allowedTools: string | undefined;
  body: string | undefined;
  /** Every file but SKILL.md, by path. */
  files: ReadonlyMap<string, BundleEntry>;
}

/**
 * A skill's name, description, other standard fields and files, for reading. To edit it, change
 * `doc.spec`.
 */
export function skillFields(skill: {
  doc: SourceDocument;
  entries?: readonly BundleEntry[];
}): SkillFields {
  const { doc, entries = [] } = skill;
  if (!isOfType(doc, skillFormat)) throw invalidInput("doc", "is not a Skill of agentskills.io/v1");
  const { frontmatter, body } = doc.spec as MarkdownFile;
  const text = (value: unknown): string | undefined =>
    typeof value === "string" ? value : undefined;
  const tools = frontmatter?.["allowed-tools"];
  const isToolList = Array.isArray(tools) && tools.every((tool) => typeof tool === "string");
  return {
    name: text(frontmatter?.name),
    description: text(frontmatter?.description),
    license: text(frontmatter?.license),
    compatibility: text(frontmatter?.compatibility),
    metadata: isJsonObject(frontmatter?.metadata) ? frontmatter.metadata : undefined,
    allowedTools: isToolList ? tools.join(" ") : text(tools),
    body: text(body),
    files: new Map(entries.filter(({ path }) => path !== FILE).map((entry) => [entry.path, entry])),
  };
}
