import type { BundleEntry, ReadBundle, Source, SourceDocument } from "@portproof/core";
import {
  composePrompt,
  MARKET_READERS,
  MARKET_WRITERS,
  type ScannedBundle,
  type ScanResult,
  scan,
  writeBundle,
} from "@portproof/runtime";
import { type FileContents, toEntries } from "../shared/bundle-files.js";
import type { MarketCheck, MarketPipeline } from "./shape.js";

type Steps = Required<Omit<MarketPipeline, "source">>;

export interface Pipeline {
  steps: Steps;
  source: Source | undefined;
  scan(directory: string): Promise<ScanResult[]>;
  bundlesIn(directory: string): Promise<ScannedBundle[]>;
  /** Reads with the one reader that detects the files. */
  read(name: string, files: FileContents): Promise<ReadBundle>;
  serialize(doc: SourceDocument, base: readonly BundleEntry[]): Promise<BundleEntry[]>;
}

export async function openPipeline(t: MarketCheck, adapter?: MarketPipeline): Promise<Pipeline> {
  const given = adapter ?? (await t.create());
  const steps: Steps = {
    readers: given.readers ?? MARKET_READERS,
    writers: given.writers ?? MARKET_WRITERS,
    scan: given.scan ?? t.trace("scan", scan),
    composePrompt: given.composePrompt ?? t.trace("composePrompt", composePrompt),
    writeBundle: given.writeBundle ?? t.trace("writeBundle", writeBundle),
  };
  const scanAll = (directory: string): Promise<ScanResult[]> =>
    t.resolves(async () => {
      const results: ScanResult[] = [];
      for await (const result of steps.scan(directory, steps.readers)) results.push(result);
      return results;
    }, "A scan runs to its end");
  return {
    steps,
    source: given.source && t.trace("source", given.source),
    scan: scanAll,
    bundlesIn: async (directory) =>
      (await scanAll(directory)).filter((result) => result.doc !== undefined),
    read(name, files) {
      const bundle = { name, entries: toEntries(files) };
      const [reader, ...others] = steps.readers.filter((one) => one.detect(bundle));
      if (!reader || others.length > 0)
        t.fail(`Exactly one reader detects ${Object.keys(files).join(", ")}`);
      return t.resolves(() => t.trace("reader", reader).read(bundle), `"${name}" can be read`);
    },
    serialize(doc, base) {
      const writer = steps.writers.find((one) => one.canWrite(doc));
      if (!writer) t.fail(`A writer claims the ${doc.kind} "${doc.metadata.name}"`);
      return t.resolves(
        () => t.trace("writer", writer).serialize(doc, base),
        `"${doc.metadata.name}" can be written`,
      );
    },
  };
}
