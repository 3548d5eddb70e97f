import type { ContradictionScribe } from "@portproof/core";
import { describeContract } from "@portproof/kit/vitest";
import type { ContradictionScribeFixture } from "./shape.js";

export type { ContradictionExample, ContradictionScribeFixture } from "./shape.js";

export function describeContradictionScribeContract<A extends ContradictionScribe>(
  name: string,
  fixture: ContradictionScribeFixture<A>,
): void {
  describeContract(
    async () => (await import("./contract.js")).contradictionScribeContract,
    name,
    fixture,
  );
}
