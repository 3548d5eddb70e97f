import { type EmbeddingPort, HashEmbedder } from "@portproof/core";
import { describeContract } from "@portproof/kit/vitest";
import type { MemoryScoringFixture } from "./shape.js";

export type { MemoryScoringFixture } from "./shape.js";

/** Certifies the fixture's embedder for memory. Without a fixture, it runs on the hash embedder. */
export function describeMemoryScoringContract<A extends EmbeddingPort>(
  name: string,
  fixture?: MemoryScoringFixture<A>,
): void {
  const graded: MemoryScoringFixture = fixture ?? { create: () => new HashEmbedder() };
  describeContract(async () => (await import("./contract.js")).memoryScoringContract, name, graded);
}
