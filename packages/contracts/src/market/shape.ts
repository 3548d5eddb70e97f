import type { BundleReader, BundleWriter, Source } from "@portproof/core";
import type { Check, Fixture } from "@portproof/kit";
import type * as runtime from "@portproof/runtime";

/** The steps from a folder to a prompt and back. portproof's own fill the gaps, and are not graded. */
export interface MarketPipeline {
  /** One for each format. */
  readers?: readonly BundleReader[];
  /** One for each format. */
  writers?: readonly BundleWriter[];
  /** Yields each bundle at or below the folder. */
  scan?(directory: string, readers: readonly BundleReader[]): AsyncIterable<runtime.ScanResult>;
  /** Joins the chosen documents into one prompt. */
  composePrompt?: typeof runtime.composePrompt;
  /** Writes a bundle's files into a folder. */
  writeBundle?: typeof runtime.writeBundle;
  /** An empty Source with `write` and `bundles`. */
  source?: Source;
}

export interface MarketTree {
  directory: string;
  /** How many bundles of each kind it holds. A kind that is left out must not occur. */
  expected: { Skill?: number; AgentDefinition?: number; Soul?: number };
}

export interface MarketCapabilities {
  /** The pipeline has a `source` that bundles are saved to. */
  source: boolean;
}

export interface MarketShape {
  adapter: MarketPipeline;
  capabilities: MarketCapabilities;
  supplies: object;
  members: {
    /** Folders of real bundles. They are only read, and are run beside the suite's own tree. */
    trees?: readonly MarketTree[];
  };
}

export type MarketFixture<A extends MarketPipeline = MarketPipeline> = Fixture<MarketShape, A>;

export type MarketCheck = Check<MarketShape>;
export type MarketCase = (t: MarketCheck) => Promise<void>;
