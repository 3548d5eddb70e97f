import type { EpisodeStore } from "@portproof/core";
import { describeContract } from "@portproof/kit/vitest";
import type { EpisodeStoreFixture } from "./shape.js";

export type { EpisodeStoreFixture } from "./shape.js";

export function describeEpisodeStoreContract<A extends EpisodeStore>(
  name: string,
  fixture: EpisodeStoreFixture<A>,
): void {
  describeContract(async () => (await import("./contract.js")).episodeStoreContract, name, fixture);
}
