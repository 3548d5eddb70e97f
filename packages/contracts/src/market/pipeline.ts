import type { BundleEntry, ReadBundle, SourceDocument } from "@portproof/core";
import { unknownName } from "@portproof/kit";
import {
  composePrompt,
  MARKET_READERS,
  MARKET_WRITERS,
  type ScannedBundle,
  type ScanResult,
  scan,
  writeBundle,
} from "@portproof/runtime";
import { distance } from "fastest-levenshtein";
import { type FileContents, toEntries } from "../shared/bundle-files.js";
import type { MarketCheck, MarketPipeline } from "./shape.js";

type Steps = Required<Omit<MarketPipeline, "source">>;

export interface Pipeline {
  steps: Steps;
  given: MarketPipeline;
  scan(directory: string): Promise<ScanResult[]>;
  bundlesIn(directory: string): Promise<ScannedBundle[]>;
  /** Reads with the one reader that detects the files. */
  read(name: string, files: FileContents): Promise<ReadBundle>;
  serialize(doc: SourceDocument, base: readonly BundleEntry[]): Promise<BundleEntry[]>;
}

export type Member = keyof MarketPipeline;

export const STEPS = ["readers", "writers", "scan", "composePrompt", "writeBundle"] as const;

/** Our own step would fill in for a misspelt one. Other members, such as a `close`, are the user's. */
function requireSpelling(given: MarketPipeline): void {
  const members: Member[] = [...STEPS, "source"];
  const absent = members.filter((member) => given[member] === undefined);
  for (const [key, value] of Object.entries(given)) {
    if (members.includes(key as Member)) continue;
    const isMeant = (member: string): boolean => {
      const [typed, known] = [key.toLowerCase(), member.toLowerCase()];
      const overlaps = typed.includes(known) || known.startsWith(typed);
      return distance(typed, known) <= 2 || (overlaps && typeof value === "function");
    };
    const meant = absent.length === members.length ? members : absent.filter(isMeant);
    if (meant.length > 0) throw unknownName("member of the pipeline", key, meant);
  }
}

/** The case is unsupported unless the user gave one of the members that it `grades`. */
export async function openPipeline(t: MarketCheck, ...grades: Member[]): Promise<Pipeline> {
  const given = await t.create();
  requireSpelling(t.unwrap(given));
  if (grades.every((member) => given[member] === undefined)) t.unsupported(grades.join(" or "));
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
    given,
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
