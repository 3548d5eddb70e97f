import type { CostSettlementStore } from "@portproof/core";
import { describeContract } from "@portproof/kit/vitest";
import type { CostSettlementStoreFixture } from "./shape.js";

export { settlementFixture } from "../paid-calls/fixtures.js";
export type { CostSettlementStoreFixture } from "./shape.js";

export function describeCostSettlementStoreContract<A extends CostSettlementStore>(
  name: string,
  fixture: CostSettlementStoreFixture<A>,
): void {
  describeContract(
    async () => (await import("./contract.js")).costSettlementStoreContract,
    name,
    fixture,
  );
}
