import type { CheckpointSaverFixture, GraphStoreFixture } from "@portproof/contracts";

/** What each file in subjects/ exports. `from` ships the adapter, and `needs` names its server's variable. */
export type Subject = { name: string; from: string; needs?: "DATABASE_URL" | "MONGODB_URL" } & (
  | { contract: "checkpoint-saver"; fixture: CheckpointSaverFixture }
  | { contract: "graph-store"; fixture: GraphStoreFixture }
);
