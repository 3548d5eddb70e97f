import { posix } from "node:path";
import type { BundleReader, BundleWriter, FormatDiagnostic } from "@portproof/core";
import { isJsonObject } from "@portproof/core/internal";
import { z } from "zod";
import {
  dataSchema,
  type Files,
  type FormatDefinition,
  markdownSchema,
  readerOf,
  writerOf,
} from "./format.js";
import { type JsonObject, lineOfKey, type ParsedData } from "./layout.js";
import { parseManifest, writeManifest } from "./manifest.js";
import { type MarkdownFile, parseMarkdown, writeMarkdown } from "./markdown.js";
import { inFile, type Problem } from "./problem.js";

const MANIFEST = "soul.json";
const MARKDOWN = {
  soul: "SOUL.md",
  identity: "IDENTITY.md",
  style: "STYLE.md",
  agents: "AGENTS.md",
  heartbeat: "HEARTBEAT.md",
} as const;

type Part = keyof typeof MARKDOWN;
const PARTS = Object.keys(MARKDOWN) as Part[];
const REQUIRED = [MARKDOWN.soul, MANIFEST];

/** An absent file has no key. A manifest that could not be read is `null`. */
export type SoulSpec = { manifest?: Record<string, unknown> | null } & {
  [Key in Part]?: MarkdownFile;
};

/** The manifest's paths are only looked up among the bundle's own, never opened. */
function* namedFileProblems({ value, mapping }: ParsedData, files: Files): Generator<Problem> {
  const named = value.files;
  if (!isJsonObject(named) && !Array.isArray(named)) return;
  for (const [key, path] of Object.entries(named)) {
    if (typeof path !== "string" || files.has(posix.normalize(path))) continue;
    const place = { field: `files.${key}`, line: lineOfKey(mapping, ["files", key]) ?? 1 };
    yield { code: "missing_file", ...place, message: `The bundle has no file "${path}".` };
  }
}

export const soulFormat: FormatDefinition<SoulSpec> = {
  apiVersion: "soulspec.org/v1",
  kind: "Soul",
  detect: (has) => REQUIRED.some(has),
  read(_name, files) {
    const spec: SoulSpec = {};
    const found: FormatDiagnostic[][] = REQUIRED.filter((file) => !files.has(file)).map((file) => [
      { code: "missing_file", file, message: `A soul needs both ${REQUIRED.join(" and ")}.` },
    ]);
    const manifest = files.get(MANIFEST);
    if (manifest) {
      const { data, problems } = parseManifest(manifest);
      spec.manifest = data?.value ?? null;
      found.push(inFile(MANIFEST, [...problems, ...(data ? namedFileProblems(data, files) : [])]));
    }
    for (const part of PARTS) {
      const bytes = files.get(MARKDOWN[part]);
      if (!bytes) continue;
      const { file, problems } = parseMarkdown(bytes, "free");
      spec[part] = file;
      found.push(inFile(MARKDOWN[part], problems));
    }
    return { spec, diagnostics: found.flat() };
  },
  schema: z
    .strictObject({
      manifest: dataSchema.optional(),
      ...Object.fromEntries(PARTS.map((part) => [part, markdownSchema.optional()])),
    })
    .refine(
      (spec: SoulSpec) => spec.soul || spec.manifest !== undefined,
      "needs `soul` or `manifest`",
    ),
  write(spec, base) {
    const manifest = spec.manifest as JsonObject | null | undefined;
    const files: Record<string, Uint8Array | undefined> = {
      [MANIFEST]:
        manifest === undefined
          ? undefined
          : writeManifest(manifest, base.get(MANIFEST), "doc.spec.manifest"),
    };
    for (const part of PARTS) {
      const [wanted, path] = [spec[part], MARKDOWN[part]];
      files[path] = wanted && writeMarkdown(wanted, base.get(path), `doc.spec.${part}`, "free");
    }
    return files;
  },
};

export const soulReader: BundleReader<SoulSpec> = readerOf(soulFormat);
export const soulWriter: BundleWriter = writerOf(soulFormat);
