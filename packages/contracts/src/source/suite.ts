import type { Source } from "@portproof/core";
import { describeContract } from "@portproof/kit/vitest";
import type { SourceFixture } from "./shape.js";

export type { SourceContent, SourceFixture } from "./shape.js";

export function describeSourceContract<A extends Source>(
  name: string,
  fixture: SourceFixture<A>,
): void {
  describeContract(async () => (await import("./contract.js")).sourceContract, name, fixture);
}
