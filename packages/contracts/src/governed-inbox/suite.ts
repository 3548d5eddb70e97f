import type { UsageInbox } from "@portproof/core";
import { describeContract } from "@portproof/kit/vitest";
import type { UsageInboxFixture } from "../usage-inbox/shape.js";

export function describeGovernedInboxContract<A extends UsageInbox>(
  name: string,
  fixture: UsageInboxFixture<A>,
): void {
  describeContract(
    async () => (await import("./contract.js")).governedInboxContract,
    name,
    fixture,
  );
}
