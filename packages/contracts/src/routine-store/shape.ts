import type { RoutineStore } from "@portproof/core";
import type { Fixture } from "@portproof/kit";
import type { StoreShape } from "../stores/shape.js";

export type RoutineShape = StoreShape<RoutineStore>;

export type RoutineStoreFixture<A extends RoutineStore = RoutineStore> = Fixture<RoutineShape, A>;
