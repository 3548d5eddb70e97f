export { marketContract } from "./contract.js";
export type { MarketCapabilities, MarketFixture, MarketPipeline, MarketTree } from "./shape.js";
