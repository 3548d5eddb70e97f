import type { ProfileStore } from "@portproof/core";
import { describeContract } from "@portproof/kit/vitest";
import type { ProfileStoreFixture } from "./shape.js";

export type { ProfileStoreFixture } from "./shape.js";

export function describeProfileStoreContract<A extends ProfileStore>(
  name: string,
  fixture: ProfileStoreFixture<A>,
): void {
  describeContract(async () => (await import("./contract.js")).profileStoreContract, name, fixture);
}
