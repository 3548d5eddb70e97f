import {
  type Bundle,
  type BundleEntry,
  type BundleReader,
  type BundleWriter,
  type FormatDiagnostic,
  invalidInput,
  parseInput,
  type SourceDocument,
} from "@portproof/core";
import {
  bundleEntriesSchema,
  compareCodePoints,
  isJsonObject,
  storableText,
} from "@portproof/core/internal";
import { z } from "zod";
import { FORMAT_LIMITS } from "./limits.js";
import { requireDistinctPaths } from "./paths.js";

const bundleNameSchema = z.string();

export interface DocumentType {
  apiVersion: string;
  kind: string;
}

/** The files of one bundle, by path. */
export type Files = ReadonlyMap<string, Uint8Array>;

/** All that sets one format apart from another. */
export interface FormatDefinition<Spec> extends DocumentType {
  ownedFiles?: readonly string[];
  detect(has: (path: string) => boolean): boolean;
  read(name: string, files: Files): { spec: Spec; diagnostics: FormatDiagnostic[] };
  schema: z.ZodType;
  /** The files that the document stands for. One that is `undefined` is removed. */
  write(spec: Spec, base: Files): Record<string, Uint8Array | undefined>;
}

/** Why JSON would not keep a value as it is. */
function jsonProblem(value: unknown, depth: number): string | undefined {
  if (value === null || value === undefined || ["string", "boolean"].includes(typeof value))
    return undefined;
  if (Number.isFinite(value)) return undefined;
  const isList = Array.isArray(value) && !value.includes(undefined);
  if (!isList && !isJsonObject(value)) return "holds a value that is not JSON";
  if (depth >= FORMAT_LIMITS.dataDepth)
    return `is nested deeper than the limit of ${FORMAT_LIMITS.dataDepth} levels`;
  for (const inner of Object.values(value as object)) {
    const problem = jsonProblem(inner, depth + 1);
    if (problem) return problem;
  }
  return undefined;
}

/** Frontmatter or a manifest. Gives a copy without the keys that are set to `undefined`. */
export const dataSchema = z
  .unknown()
  .superRefine((value, context) => {
    const message =
      value === null || isJsonObject(value) ? jsonProblem(value, 0) : "must be an object";
    if (message) context.addIssue({ code: "custom", message });
  })
  .transform((value) => JSON.parse(JSON.stringify(value)));

export const markdownSchema = z.strictObject({
  frontmatter: dataSchema,
  body: storableText(FORMAT_LIMITS.fileBytes).nullable(),
});

export function isOfType(doc: SourceDocument, { apiVersion, kind }: DocumentType): boolean {
  return doc?.apiVersion === apiVersion && doc.kind === kind;
}

function owned(
  entries: readonly BundleEntry[],
  ownedFiles: readonly string[] | undefined,
): BundleEntry[] {
  return entries
    .filter(({ path }) => ownedFiles?.includes(path) ?? true)
    .sort((a, b) => compareCodePoints(a.path, b.path));
}

function checkedEntries(entries: unknown, argument: string): BundleEntry[] {
  const checked = parseInput(bundleEntriesSchema, entries, argument);
  requireDistinctPaths(checked, argument, (path) => path);
  return checked;
}

function filesOf(entries: readonly BundleEntry[]): Files {
  return new Map(entries.map(({ path, bytes }) => [path, bytes]));
}

export function readerOf<Spec>(format: FormatDefinition<Spec>): BundleReader<Spec> {
  const { apiVersion, kind, ownedFiles } = format;
  const detect = ({ entries }: Bundle): boolean =>
    format.detect((wanted) => entries.some(({ path }) => path === wanted));
  return {
    ...(ownedFiles && { ownedFiles }),
    detect,
    read(bundle) {
      const name = parseInput(bundleNameSchema, bundle?.name, "bundle.name");
      const entries = owned(checkedEntries(bundle.entries, "bundle.entries"), ownedFiles);
      if (!detect(bundle)) throw invalidInput("bundle", `is not in the ${kind} format`);
      const { spec, diagnostics } = format.read(name, filesOf(entries));
      return { doc: { apiVersion, kind, metadata: { name }, spec }, entries, diagnostics };
    },
  };
}

export function writerOf<Spec>(format: FormatDefinition<Spec>): BundleWriter {
  return {
    canWrite: (doc) => isOfType(doc, format),
    serialize(doc, base = []) {
      if (!isOfType(doc, format)) {
        throw invalidInput("doc", `is not a ${format.kind} of ${format.apiVersion}`);
      }
      const spec = parseInput(format.schema, doc.spec, "doc.spec") as Spec;
      const before = checkedEntries(base, "base");
      const entries = new Map(before.map((entry) => [entry.path, entry]));
      for (const [path, bytes] of Object.entries(format.write(spec, filesOf(before)))) {
        if (bytes) entries.set(path, { executable: false, ...entries.get(path), path, bytes });
        else entries.delete(path);
      }
      return owned([...entries.values()], format.ownedFiles);
    },
  };
}
