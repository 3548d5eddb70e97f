import type { SpendStore } from "@portproof/core";
import type { Fixture } from "@portproof/kit";
import type { StoreShape } from "../stores/shape.js";

export type SpendShape = StoreShape<SpendStore>;

export type SpendStoreFixture<A extends SpendStore = SpendStore> = Fixture<SpendShape, A>;
