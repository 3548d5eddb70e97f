import { usageInboxMethods } from "@portproof/core";
import type { Skeleton } from "../shared/skeletons.js";

export const skeleton: Skeleton = {
  port: "UsageInbox",
  fixtureType: "UsageInboxFixture",
  schemas: usageInboxMethods,
};
