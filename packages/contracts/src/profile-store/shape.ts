import type { ProfileStore } from "@portproof/core";
import type { Fixture } from "@portproof/kit";
import type { StoreShape } from "../stores/shape.js";

export type ProfileShape = StoreShape<ProfileStore>;

export type ProfileStoreFixture<A extends ProfileStore = ProfileStore> = Fixture<ProfileShape, A>;
