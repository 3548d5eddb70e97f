import type { EmbeddingFixture, MessageLogFixture, VectorStoreFixture } from "@portproof/contracts";
import type { Described } from "../../shared/src/subject.js";

export type Subject = Described &
  (
    | { contract: "vector-store"; fixture: VectorStoreFixture }
    | { contract: "embedding"; fixture: EmbeddingFixture }
    | { contract: "message-log"; fixture: MessageLogFixture }
  );

export const FLAT = ["eq", "ne", "gt", "gte", "lt", "lte", "in", "nin", "and"] as const;
export const ALL = [...FLAT, "or"] as const;
export const TYPES = ["string", "number", "boolean"] as const;
