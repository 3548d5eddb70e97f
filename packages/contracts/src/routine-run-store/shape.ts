import type { RoutineRunStore } from "@portproof/core";
import type { Fixture } from "@portproof/kit";
import type { StoreShape } from "../stores/shape.js";

export type RoutineRunShape = StoreShape<RoutineRunStore>;

export type RoutineRunStoreFixture<A extends RoutineRunStore = RoutineRunStore> = Fixture<
  RoutineRunShape,
  A
>;
