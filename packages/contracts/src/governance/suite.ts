import type { GovernanceSubject } from "@portproof/core";
import { describeContract } from "@portproof/kit/vitest";
import type { GovernanceFixture } from "./shape.js";

export type { GovernanceFixture } from "./shape.js";

export function describeGovernanceContract<A extends GovernanceSubject>(
  name: string,
  fixture: GovernanceFixture<A>,
): void {
  describeContract(async () => (await import("./contract.js")).governanceContract, name, fixture);
}
