import type { EmbeddingPort, RecordSearchProvider } from "@portproof/core";
import type { Check, Fixture, Need } from "@portproof/kit";
import { z } from "zod";
import { flag } from "../shared/flag.js";
import { storeCapabilities } from "../stores/shape.js";

export type RecordSearchCapabilities = z.output<typeof capabilitiesSchema>;

export interface RecordSearchShape {
  adapter: RecordSearchProvider;
  capabilities: RecordSearchCapabilities;
  supplies: { embedder: EmbeddingPort };
  members: object;
}

export type RecordSearchFixture<A extends RecordSearchProvider = RecordSearchProvider> = Fixture<
  RecordSearchShape,
  A
>;

export type SearchCheck = Check<RecordSearchShape>;

export const capabilitiesSchema = z
  .object({
    dense: flag("It ranks by vectors."),
    lexical: flag("It ranks by words."),
    recall: z
      .enum(["exact", "approximate"])
      .default("exact")
      .describe(
        "`approximate` turns each demand of presence, order or count into 50 or more probes.",
      ),
    minRecall: z
      .number()
      .min(0.8)
      .max(1)
      .default(0.8)
      .describe("The share of those probes that must hold."),
    embedder: flag("It is built on `context.embedder`, which the suite scripts and breaks."),
    // In fewer dimensions, some of a thousand unrelated texts would look alike by chance.
    dims: z
      .int()
      .min(32)
      .max(16_000)
      .default(384)
      .describe("The width of `context.embedder`, from 32."),
    rawScores: flag("Hits carry `rankDense` and `similarity`, `rankLexical` and `lexicalScore`."),
    rrf: flag("`score` is the reciprocal rank fusion of those ranks."),
    bm25: flag("`lexicalScore` is BM25 with k1 = 1.2 and b = 0.75, on any scale."),
    isolatedScores: flag(
      "Records of other tenants and scopes change no score or rank of a search.",
    ),
    reusesVectors: flag("A record's unchanged text is not embedded again."),
    keyOrderedTies: flag("Records with the same text come in key order."),
    atomicBatch: flag("A refused batch changes nothing."),
    durable: z
      .boolean()
      .optional()
      .describe("Data outlives a handle. Offering `reopen` says the same."),
    sharedHandles: flag("Handles that are open at once see each other's writes."),
    clock: storeCapabilities.shape.clock,
    maxK: z.int().min(100).default(1000).describe("The largest `k` served, at least 100."),
  })
  .refine(({ embedder, dense }) => dense || !embedder, {
    path: ["embedder"],
    message: "needs dense: true",
  })
  .refine(({ rrf, rawScores }) => rawScores || !rrf, {
    path: ["rrf"],
    message: "needs rawScores: true",
  });

type SearchNeed = Need<RecordSearchShape>;

export const EXACT: SearchNeed = {
  name: 'recall: "exact"',
  met: ({ recall }) => recall === "exact",
};

export const DURABLE: SearchNeed[] = [
  "reopen",
  { name: "durable", met: ({ durable }) => durable !== false },
];

/** In a hybrid's fused score, the dense plane could offset a difference in words. */
export const LEXICAL_SCORES: SearchNeed = {
  name: "rawScores",
  met: ({ rawScores, dense }) => rawScores || !dense,
};
