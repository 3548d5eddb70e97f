import type { CheckpointSaverFixture, GraphStoreFixture } from "@portproof/contracts";
import type { Described } from "../../shared/src/subject.js";

export type Subject = Described &
  (
    | { contract: "checkpoint-saver"; fixture: CheckpointSaverFixture }
    | { contract: "graph-store"; fixture: GraphStoreFixture }
  );
