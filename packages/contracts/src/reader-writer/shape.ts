import type { Bundle, BundleReader, BundleWriter, SourceDocument } from "@portproof/core";
import type { Check, Fixture } from "@portproof/kit";

/** Both halves of one file format. */
export interface ReaderWriterPair {
  /** From files to a document. */
  reader: BundleReader;
  /** From a document back to files. */
  writer: BundleWriter;
}

export interface ReaderWriterCapabilities {
  /** An unedited bundle is written back exactly as it was read. */
  byteExact: boolean;
}

export interface MarkdownPart {
  frontmatter: Record<string, unknown> | null;
  body: string | null;
}

/** How the suite reaches one Markdown file of the first sample. */
export interface MarkdownAccess {
  /** Its path in the bundle. */
  file: string;
  get(doc: SourceDocument): MarkdownPart;
  /** The document with that file's values replaced. */
  set(doc: SourceDocument, part: MarkdownPart): SourceDocument;
}

export interface ReaderWriterShape {
  adapter: ReaderWriterPair;
  capabilities: ReaderWriterCapabilities;
  supplies: object;
  members: {
    /** Documents that the writer can write from nothing. */
    samples: readonly SourceDocument[];
    /** Each gets a copy of a document that was read, and returns it changed. */
    edits: readonly ((doc: SourceDocument) => SourceDocument)[];
    /** Bundles as their authors wrote them, with only the files that the format owns. */
    bundles?: readonly Bundle[];
    /** The readers that are registered beside this one. */
    otherReaders?: readonly BundleReader[];
    /** For a format with a Markdown file that may have YAML frontmatter. */
    markdown?: MarkdownAccess;
  };
}

export type ReaderWriterFixture<A extends ReaderWriterPair = ReaderWriterPair> = Fixture<
  ReaderWriterShape,
  A
>;

export type PairCheck = Check<ReaderWriterShape>;
