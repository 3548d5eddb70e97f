import { type Contract, defineContract } from "@portproof/kit";
import { probeRules } from "@portproof/probes";
import { storeCapabilities } from "../stores/shape.js";
import {
  chargedOnce,
  knownUsageOnly,
  originalTotals,
  otherContent,
  totalsAddUp,
} from "./charge-rules.js";
import { generatedRules } from "./model.js";
import { consumers, lateWork, scopedReads } from "./read-rules.js";
import type { SettlementShape } from "./shape.js";
import { sharedRules } from "./shared-rules.js";
import { charge } from "./steps.js";
import { settlementTables } from "./tables.js";

export const SETTLEMENT_METHODS = ["settle", "get", "list", "totals", "pending", "acknowledge"];

export const settlementRules = [
  chargedOnce,
  originalTotals,
  otherContent,
  knownUsageOnly,
  totalsAddUp,
  scopedReads,
  consumers,
  lateWork,
];

export const costSettlementStoreContract: Contract<SettlementShape> =
  defineContract<SettlementShape>({
    id: "cost-settlement-store",
    title: "Stores that charge for a call exactly once",
    methods: SETTLEMENT_METHODS,
    capabilities: storeCapabilities,
    rules: [
      ...settlementRules,
      ...sharedRules(charge),
      ...probeRules(settlementTables, { since: 2 }),
      ...generatedRules,
    ],
  });
