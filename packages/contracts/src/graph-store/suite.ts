import type { GraphStore } from "@portproof/core";
import { describeContract } from "@portproof/kit/vitest";
import type { GraphStoreFixture } from "./shape.js";

export type { GraphStoreCapabilities, GraphStoreFixture } from "./shape.js";

export function describeGraphStoreContract<A extends GraphStore>(
  name: string,
  fixture: GraphStoreFixture<A>,
): void {
  describeContract(async () => (await import("./contract.js")).graphStoreContract, name, fixture);
}
