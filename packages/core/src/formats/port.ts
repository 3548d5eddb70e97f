import { z } from "zod";
import type { MethodSchemas } from "../common/schemas.js";
import { documentSchema } from "../source/document.js";
import { sourcePathSchema } from "../source/names.js";
import type { BundleEntry, SourceDocument } from "../source/port.js";

/** The files of one folder, in memory. */
export interface Bundle {
  /** The folder's own name. */
  name: string;
  entries: readonly BundleEntry[];
}

/** Something wrong with a file. It never stops the rest of a bundle from being read. */
export interface FormatDiagnostic {
  code: string;
  /** Its path in the bundle. */
  file: string;
  /** Dotted, as in `metadata.version`. */
  field?: string;
  /** Counted from 1. */
  line?: number;
  message: string;
}

export interface ReadBundle<Spec = SourceDocument["spec"]> {
  doc: SourceDocument<Spec>;
  /** The files that the format owns, as they were read. */
  entries: BundleEntry[];
  diagnostics: FormatDiagnostic[];
}

/** Reads one format from a folder's files. Pure: it touches no disk, and remembers nothing. */
export interface BundleReader<Spec = SourceDocument["spec"]> {
  /** For a format that owns only these files of its folder. Without it, it owns all below. */
  readonly ownedFiles?: readonly string[];
  /** Never throws. A scan shows it only the files at the top of a folder. */
  detect(bundle: Bundle): boolean;
  /** The bundle as a document, with its files and what is wrong with them. */
  read(bundle: Bundle): ReadBundle<Spec>;
}

/** Writes one format as a folder's files. Pure: it touches no disk, and remembers nothing. */
export interface BundleWriter {
  /** Whether the document is of this writer's format. */
  canWrite(doc: SourceDocument): boolean;
  /**
   * Every file of the bundle. `base` is the `entries` of an earlier read, and the place to change
   * other files. Editing a part that could not be read is `invalid_input`: to replace such a file,
   * leave it out of `base`.
   */
  serialize(doc: SourceDocument, base?: readonly BundleEntry[]): BundleEntry[];
}

export const bundleEntriesSchema = z.array(
  z.object({
    path: sourcePathSchema,
    bytes: z.custom<Uint8Array>(
      (bytes) => Object.prototype.toString.call(bytes) === "[object Uint8Array]",
      "must be a Uint8Array",
    ),
    executable: z.boolean(),
  }),
);

const bundleSchema = z.object({ name: z.string(), entries: bundleEntriesSchema });

const diagnosticSchema = z.looseObject({
  code: z.string(),
  file: z.string(),
  field: z.string().optional(),
  line: z.int().optional(),
  message: z.string(),
});

export const bundleReaderMethods = {
  detect: { params: z.tuple([bundleSchema]), result: z.boolean() },
  read: {
    params: z.tuple([bundleSchema]),
    result: z.object({
      doc: documentSchema,
      entries: bundleEntriesSchema,
      diagnostics: z.array(diagnosticSchema),
    }),
  },
} satisfies MethodSchemas<BundleReader>;

export const bundleWriterMethods = {
  canWrite: { params: z.tuple([documentSchema]), result: z.boolean() },
  serialize: {
    params: z.tuple([documentSchema, bundleEntriesSchema.optional()]),
    result: bundleEntriesSchema,
  },
} satisfies MethodSchemas<BundleWriter>;
