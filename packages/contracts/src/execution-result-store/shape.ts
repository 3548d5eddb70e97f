import type { ExecutionResultStore, ResultPolicy } from "@portproof/core";
import type { Check, Fixture } from "@portproof/kit";
import type { StoreShape } from "../stores/shape.js";

export interface ResultShape extends StoreShape<ExecutionResultStore> {
  supplies: { policy: ResultPolicy };
}

export type ExecutionResultStoreFixture<A extends ExecutionResultStore = ExecutionResultStore> =
  Fixture<ResultShape, A>;

export type ResultCheck = Check<ResultShape>;
