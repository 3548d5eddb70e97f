import type { Analyzer } from "@portproof/core";
import { describeContract } from "@portproof/kit/vitest";
import type { AnalyzerFixture } from "./shape.js";

export type { AnalyzerExample, AnalyzerFixture } from "./shape.js";

export function describeAnalyzerContract<A extends Analyzer>(
  name: string,
  fixture: AnalyzerFixture<A>,
): void {
  describeContract(async () => (await import("./contract.js")).analyzerContract, name, fixture);
}
