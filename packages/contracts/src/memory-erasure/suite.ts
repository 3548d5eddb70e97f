import { describeContract } from "@portproof/kit/vitest";
import type { ErasureSubject, MemoryErasureFixture } from "./shape.js";

export type { ErasureSubject, MemoryErasureFixture, PlantedCopy, ProbedSurface } from "./shape.js";

export function describeMemoryErasureContract<A extends ErasureSubject>(
  name: string,
  fixture: MemoryErasureFixture<A>,
): void {
  describeContract(
    async () => (await import("./contract.js")).memoryErasureContract,
    name,
    fixture,
  );
}
