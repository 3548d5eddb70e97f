import { fileURLToPath } from "node:url";
import type { StrykerOptions } from "@stryker-mutator/api/core";

export const ROOT = fileURLToPath(new URL("../../../../", import.meta.url));
export const ADAPTERS_INDEX = "packages/in-memory/src/index.ts";
export const MUTABLE_FOLDERS = ["packages/in-memory/src", "packages/core/src"];

/** The class that each contract's reference fixture creates. */
export const ADAPTERS: Readonly<Record<string, string>> = {
  "cost-settlement-store": "InMemoryCostSettlementStore",
  "episode-store": "InMemoryEpisodeStore",
  "execution-result-store": "InMemoryExecutionResultStore",
  "execution-store": "InMemoryExecutionStore",
  "message-log": "InMemoryMessageLog",
  "profile-store": "InMemoryProfileStore",
  "record-search": "InMemorySearchProvider",
  "routine-run-store": "InMemoryRoutineRunStore",
  "routine-store": "InMemoryRoutineStore",
  "session-store": "InMemorySessionStore",
  source: "InMemorySource",
  "spend-store": "InMemorySpendStore",
  "usage-inbox": "InMemoryUsageInbox",
  "vector-store": "InMemoryVectorStore",
};

/** What the command tells our plugins, through Stryker's options. */
export interface Settings {
  contract: string;
  adapter: string;
  /** By absolute file name, the offsets at which message text starts and ends. */
  messages: Record<string, [start: number, end: number][]>;
}

export function settingsOf(options: StrykerOptions): Settings {
  return options.portproof as Settings;
}
