import type { CheckpointSaver } from "@portproof/core";
import { describeContract } from "@portproof/kit/vitest";
import type { CheckpointSaverFixture } from "./shape.js";

export type { CheckpointSaverCapabilities, CheckpointSaverFixture } from "./shape.js";

export function describeCheckpointSaverContract<A extends CheckpointSaver>(
  name: string,
  fixture: CheckpointSaverFixture<A>,
): void {
  describeContract(
    async () => (await import("./contract.js")).checkpointSaverContract,
    name,
    fixture,
  );
}
