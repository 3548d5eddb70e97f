import type { ExecutionStore } from "@portproof/core";
import type { Check, Fixture } from "@portproof/kit";
import type { StoreShape } from "../stores/shape.js";

export type JournalShape = StoreShape<ExecutionStore>;

export type ExecutionStoreFixture<A extends ExecutionStore = ExecutionStore> = Fixture<
  JournalShape,
  A
>;

export type JournalCheck = Check<JournalShape>;
