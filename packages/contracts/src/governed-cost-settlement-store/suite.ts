import type { CostSettlementStore } from "@portproof/core";
import { describeContract } from "@portproof/kit/vitest";
import type { CostSettlementStoreFixture } from "../cost-settlement-store/shape.js";

export { governedSettlementFixture } from "../paid-calls/fixtures.js";

export function describeGovernedCostSettlementStoreContract<A extends CostSettlementStore>(
  name: string,
  fixture: CostSettlementStoreFixture<A>,
): void {
  describeContract(
    async () => (await import("./contract.js")).governedCostSettlementStoreContract,
    name,
    fixture,
  );
}
