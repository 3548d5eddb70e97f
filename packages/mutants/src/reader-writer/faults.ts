import type { ReaderWriterFixture, readerWriterContract } from "@portproof/contracts";
import type {
  Bundle,
  BundleEntry,
  BundleReader,
  BundleWriter,
  ReadBundle,
  SourceDocument,
} from "@portproof/core";
import type { Mutant } from "@portproof/kit";
import { type MarkdownFile, skillReader, skillWriter } from "@portproof/runtime";
import { mutantBuilder } from "../shared/building.js";
import type { ShapeOf } from "../shared/specimens.js";
import { skillFixture } from "./fixtures.js";

export type PairMutant = Mutant<ShapeOf<typeof readerWriterContract>>;
type Overrides = Partial<BundleReader & BundleWriter>;

export const { read } = skillReader;
export const { serialize } = skillWriter;

/** The skill pair with some methods replaced. A function is called anew for each pair. */
export function skillPair(overrides: Overrides | (() => Overrides)): ReaderWriterFixture {
  return {
    ...skillFixture,
    create() {
      const both = {
        ...skillReader,
        ...skillWriter,
        ...(typeof overrides === "function" ? overrides() : overrides),
      };
      return { reader: both, writer: both };
    },
  };
}

export const mutant = mutantBuilder<ShapeOf<typeof readerWriterContract>>()(skillPair);

export function textOf(entries: readonly BundleEntry[]): string {
  return Buffer.from(entries.find(({ path }) => path === "SKILL.md")?.bytes ?? []).toString();
}

export function withText(entries: readonly BundleEntry[], text: string): BundleEntry[] {
  return entries.map((one) =>
    one.path === "SKILL.md" ? { ...one, bytes: Buffer.from(text) } : one,
  );
}

export function specOf(doc: SourceDocument): MarkdownFile {
  return doc.spec as MarkdownFile;
}

export function withSpec(doc: SourceDocument, change: Partial<MarkdownFile>): SourceDocument {
  return { ...doc, spec: { ...doc.spec, ...change } };
}

export function isEdited(doc: SourceDocument, base: readonly BundleEntry[] | undefined): boolean {
  return base !== undefined && textOf(serialize(doc, base)) !== textOf(base);
}

export function emits(change: (entries: BundleEntry[]) => BundleEntry[]): Overrides {
  return { serialize: (doc, base) => change(serialize(doc, base)) };
}

export function emitsText(change: (text: string) => string): Overrides {
  return emits((entries) => withText(entries, change(textOf(entries))));
}

export function writesAs(
  change: (spec: MarkdownFile, doc: SourceDocument) => Partial<MarkdownFile>,
): Overrides {
  return { serialize: (doc, base) => serialize(withSpec(doc, change(specOf(doc), doc)), base) };
}

/** The reader's values, changed by something that also sees the file's text. */
export function readsAs(
  change: (spec: MarkdownFile, text: string) => Partial<MarkdownFile>,
): Overrides {
  return {
    read(bundle: Bundle): ReadBundle {
      const result = read(bundle);
      return {
        ...result,
        doc: withSpec(result.doc, change(result.doc.spec, textOf(bundle.entries))),
      };
    },
  };
}
