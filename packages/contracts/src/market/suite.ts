import { describeContract } from "@portproof/kit/vitest";
import type { MarketFixture, MarketPipeline } from "./shape.js";

export type { MarketCapabilities, MarketFixture, MarketPipeline, MarketTree } from "./shape.js";

export function describeMarketContract<A extends MarketPipeline>(
  name: string,
  fixture: MarketFixture<A>,
): void {
  describeContract(async () => (await import("./contract.js")).marketContract, name, fixture);
}
