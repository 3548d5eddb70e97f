import type { ThreadStore } from "@portproof/core";
import { describeContract } from "@portproof/kit/vitest";
import type { ThreadStoreFixture } from "./shape.js";

export type { ThreadStoreCapabilities, ThreadStoreFixture } from "./shape.js";

export function describeThreadStoreContract<A extends ThreadStore>(
  name: string,
  fixture: ThreadStoreFixture<A>,
): void {
  describeContract(async () => (await import("./contract.js")).threadStoreContract, name, fixture);
}
