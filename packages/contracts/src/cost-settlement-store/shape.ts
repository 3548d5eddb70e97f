import type { CostSettlementStore } from "@portproof/core";
import type { Check, Fixture } from "@portproof/kit";
import type { StoreShape } from "../stores/shape.js";

export type SettlementShape = StoreShape<CostSettlementStore>;

export type CostSettlementStoreFixture<A extends CostSettlementStore = CostSettlementStore> =
  Fixture<SettlementShape, A>;

export type SettlementCheck = Check<SettlementShape>;
