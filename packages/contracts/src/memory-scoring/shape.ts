import type { EmbeddingPort } from "@portproof/core";
import type { Fixture } from "@portproof/kit";
import type { ScoringPolicy } from "@portproof/runtime";
import type { EmbeddingCapabilities } from "../embedding/shape.js";

export interface MemoryScoringShape {
  adapter: EmbeddingPort;
  capabilities: Pick<EmbeddingCapabilities, "agreement"> & {
    embedQuery: boolean;
    meaning: boolean;
  };
  supplies: object;
  members: {
    /** The policy that you pass to `createMemory`. It sets the bar for paraphrases. */
    policy?: ScoringPolicy;
  };
}

export type MemoryScoringFixture<A extends EmbeddingPort = EmbeddingPort> = Fixture<
  MemoryScoringShape,
  A
>;
