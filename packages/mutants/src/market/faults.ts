import type { MarketFixture, MarketPipeline, marketContract } from "@portproof/contracts";
import type { Bundle, BundleReader, ReadBundle, Source } from "@portproof/core";
import { InMemorySource } from "@portproof/in-memory";
import type { Mutant } from "@portproof/kit";
import {
  composePrompt,
  MARKET_READERS,
  MARKET_WRITERS,
  type ScanResult,
  scan,
  writeBundle,
} from "@portproof/runtime";
import { mutantBuilder } from "../shared/building.js";
import type { ShapeOf } from "../shared/specimens.js";

export type MarketMutant = Mutant<ShapeOf<typeof marketContract>>;

export type Steps = Omit<MarketPipeline, "source"> & {
  source?(sound: InMemorySource): Partial<Source>;
};

/** The sound pipeline with some steps, or some of its Source's methods, replaced. */
export function pipelineFixture({ source: overrides, ...steps }: Steps = {}): MarketFixture {
  return {
    create() {
      const sound = new InMemorySource();
      return {
        readers: MARKET_READERS,
        writers: MARKET_WRITERS,
        scan,
        composePrompt,
        writeBundle,
        ...steps,
        source: Object.assign(new InMemorySource({ sharing: sound }), overrides?.(sound)),
      };
    },
  };
}

export const mutant = mutantBuilder<ShapeOf<typeof marketContract>>()(pipelineFixture);

export function replacing(reader: BundleReader, overrides: Partial<BundleReader>): Steps {
  return {
    readers: MARKET_READERS.map((one) => (one === reader ? { ...one, ...overrides } : one)),
  };
}

export function reading(
  reader: BundleReader,
  change: (read: ReadBundle, bundle: Bundle) => Partial<ReadBundle>,
): Steps {
  return replacing(reader, {
    read(bundle) {
      const read = reader.read(bundle);
      return { ...read, ...change(read, bundle) };
    },
  });
}

export function scanning(
  change: (results: ScanResult[], directory: string) => ScanResult[] | Promise<ScanResult[]>,
): Steps {
  return {
    async *scan(directory, readers) {
      const results: ScanResult[] = [];
      for await (const result of scan(directory, readers)) results.push(result);
      yield* await change(results, directory);
    },
  };
}
