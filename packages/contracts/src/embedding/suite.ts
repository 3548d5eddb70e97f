import type { EmbeddingPort } from "@portproof/core";
import { describeContract } from "@portproof/kit/vitest";
import type { EmbeddingFixture } from "./shape.js";

export type { EmbeddingCapabilities, EmbeddingFixture } from "./shape.js";

export function describeEmbeddingContract<A extends EmbeddingPort>(
  name: string,
  fixture: EmbeddingFixture<A>,
): void {
  describeContract(async () => (await import("./contract.js")).embeddingContract, name, fixture);
}
