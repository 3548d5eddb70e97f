import type { MergeScribe } from "@portproof/core";
import { describeContract } from "@portproof/kit/vitest";
import type { MergeScribeFixture } from "./shape.js";

export type { MergeExample, MergeScribeFixture } from "./shape.js";

export function describeMergeScribeContract<A extends MergeScribe>(
  name: string,
  fixture: MergeScribeFixture<A>,
): void {
  describeContract(async () => (await import("./contract.js")).mergeScribeContract, name, fixture);
}
