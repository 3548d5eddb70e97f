import { types } from "node:util";
import { z } from "zod";
import { invalidInput } from "../common/errors.js";
import { sourcePathSchema } from "./names.js";
import { type BundleEntry, SOURCE_LIMITS } from "./port.js";

const { entryBytes, entriesPerDocument, entryBytesPerSave } = SOURCE_LIMITS;

export const bytesSchema = z.custom<Uint8Array>(types.isUint8Array, "must be a Uint8Array");

export const entrySchema = z.object({
  path: sourcePathSchema,
  bytes: z
    .union([z.string(), bytesSchema], "must be a Uint8Array or a string")
    .refine(
      (bytes) => Buffer.byteLength(bytes) <= entryBytes,
      `is larger than the limit of ${entryBytes} bytes`,
    )
    .refine((bytes) => typeof bytes !== "string" || bytes.isWellFormed(), "holds a lone surrogate"),
  executable: z.boolean().optional(),
});

type EntryInput = z.infer<typeof entrySchema>;

export function copyEntry({ path, bytes, executable = false }: EntryInput): BundleEntry {
  const copy = typeof bytes === "string" ? new TextEncoder().encode(bytes) : new Uint8Array(bytes);
  return { path, bytes: copy, executable };
}

/** Throws unless one folder on a disk could hold all of these files. */
export function checkEntryPaths(paths: readonly string[], field: string): void {
  if (paths.length > entriesPerDocument) {
    throw invalidInput(field, `would pass the limit of ${entriesPerDocument} entries`);
  }
  const files = new Set<string>();
  for (const path of paths) {
    if (files.has(path)) throw invalidInput(field, `"${path}" is listed twice`);
    files.add(path);
  }
  for (const path of paths) {
    for (let end = path.indexOf("/"); end !== -1; end = path.indexOf("/", end + 1)) {
      const folder = path.slice(0, end);
      if (files.has(folder)) {
        throw invalidInput(field, `"${folder}" cannot be both a file and the folder of "${path}"`);
      }
    }
  }
}

export function copyEntries(entries: readonly EntryInput[], field: string): BundleEntry[] {
  const paths = entries.map(({ path }) => path);
  checkEntryPaths(paths, field);
  const total = entries.reduce((sum, { bytes }) => sum + Buffer.byteLength(bytes), 0);
  if (total > entryBytesPerSave) {
    throw invalidInput(field, `are together larger than the limit of ${entryBytesPerSave} bytes`);
  }
  return entries.map(copyEntry);
}
