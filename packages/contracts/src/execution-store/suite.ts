import type { ExecutionStore } from "@portproof/core";
import { describeContract } from "@portproof/kit/vitest";
import type { ExecutionStoreFixture } from "./shape.js";

export { executionFixture } from "../paid-calls/fixtures.js";
export type { ExecutionStoreFixture } from "./shape.js";

export function describeExecutionStoreContract<A extends ExecutionStore>(
  name: string,
  fixture: ExecutionStoreFixture<A>,
): void {
  describeContract(
    async () => (await import("./contract.js")).executionStoreContract,
    name,
    fixture,
  );
}
