import { describeContract } from "@portproof/kit/vitest";
import type { AnyVectorStore, VectorStoreFixture } from "./shape.js";

export type { VectorField, VectorStoreCapabilities, VectorStoreFixture } from "./shape.js";

export function describeVectorStoreContract<A extends AnyVectorStore>(
  name: string,
  fixture: VectorStoreFixture<A>,
): void {
  describeContract(async () => (await import("./contract.js")).vectorStoreContract, name, fixture);
}
