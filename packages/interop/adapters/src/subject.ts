import type { EmbeddingFixture, MessageLogFixture, VectorStoreFixture } from "@portproof/contracts";

/** What each file in subjects/ exports. `from` ships the adapter, and `needs` names its server's variable. */
export type Subject = { name: string; from: string; needs?: string } & (
  | { contract: "vector-store"; fixture: VectorStoreFixture }
  | { contract: "embedding"; fixture: EmbeddingFixture }
  | { contract: "message-log"; fixture: MessageLogFixture }
);

export const FLAT = ["eq", "ne", "gt", "gte", "lt", "lte", "in", "nin", "and"] as const;
export const ALL = [...FLAT, "or"] as const;
export const TYPES = ["string", "number", "boolean"] as const;
