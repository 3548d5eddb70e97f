import type { EpisodeStore } from "@portproof/core";
import type { Fixture } from "@portproof/kit";
import type { StoreShape } from "../stores/shape.js";

export type EpisodeShape = StoreShape<EpisodeStore>;

export type EpisodeStoreFixture<A extends EpisodeStore = EpisodeStore> = Fixture<EpisodeShape, A>;
