import { describeContract } from "@portproof/kit/vitest";
import type { MemoryFixture, MemoryStack } from "./shape.js";

export type { MemoryCapabilities, MemoryFixture, MemoryStack } from "./shape.js";

export function describeMemoryContract<A extends MemoryStack>(
  name: string,
  fixture: MemoryFixture<A>,
): void {
  describeContract(async () => (await import("./contract.js")).memoryContract, name, fixture);
}
