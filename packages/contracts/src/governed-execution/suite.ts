import type { ExecutionStore } from "@portproof/core";
import { describeContract } from "@portproof/kit/vitest";
import type { ExecutionStoreFixture } from "../execution-store/shape.js";

export { executionProof, governedExecutionFixture } from "../paid-calls/fixtures.js";

export function describeGovernedExecutionContract<A extends ExecutionStore>(
  name: string,
  fixture: ExecutionStoreFixture<A>,
): void {
  describeContract(
    async () => (await import("./contract.js")).governedExecutionContract,
    name,
    fixture,
  );
}
