import type { ExecutionResultStore } from "@portproof/core";
import { describeContract } from "@portproof/kit/vitest";
import type { ExecutionResultStoreFixture } from "./shape.js";

export type { ExecutionResultStoreFixture } from "./shape.js";

export function describeExecutionResultStoreContract<A extends ExecutionResultStore>(
  name: string,
  fixture: ExecutionResultStoreFixture<A>,
): void {
  describeContract(
    async () => (await import("./contract.js")).executionResultStoreContract,
    name,
    fixture,
  );
}
