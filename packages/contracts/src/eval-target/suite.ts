import type { EvalTargetPort } from "@portproof/core";
import { describeContract } from "@portproof/kit/vitest";
import type { EvalTargetFixture } from "./shape.js";

export type { EvalExample, EvalTargetFixture } from "./shape.js";

export function describeEvalTargetContract<A extends EvalTargetPort>(
  name: string,
  fixture: EvalTargetFixture<A>,
): void {
  describeContract(async () => (await import("./contract.js")).evalTargetContract, name, fixture);
}
