import type { UsageInbox } from "@portproof/core";
import { describeContract } from "@portproof/kit/vitest";
import type { UsageInboxFixture } from "./shape.js";

export { usageInboxFixture } from "../paid-calls/fixtures.js";
export type { UsageInboxFixture } from "./shape.js";

export function describeUsageInboxContract<A extends UsageInbox>(
  name: string,
  fixture: UsageInboxFixture<A>,
): void {
  describeContract(async () => (await import("./contract.js")).usageInboxContract, name, fixture);
}
