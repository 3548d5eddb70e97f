import type { SpendStore } from "@portproof/core";
import { describeContract } from "@portproof/kit/vitest";
import type { SpendStoreFixture } from "./shape.js";

export type { SpendStoreFixture } from "./shape.js";

export function describeSpendStoreContract<A extends SpendStore>(
  name: string,
  fixture: SpendStoreFixture<A>,
): void {
  describeContract(async () => (await import("./contract.js")).spendStoreContract, name, fixture);
}
