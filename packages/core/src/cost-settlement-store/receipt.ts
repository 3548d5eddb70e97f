import { invalidInput } from "../common/errors.js";
import { parseInput } from "../common/schemas.js";
import { decideSpend } from "../paid-calls/caps.js";
import { requireSame } from "../paid-calls/identity.js";
import type { SpendTotals } from "../spend-store/port.js";
import type { Scope } from "../stores/schemas.js";
import {
  type Settlement,
  type SettlementOutcome,
  type SettlementProof,
  type SettlementReceipt,
  settlementSchema,
} from "./port.js";

/** The receipt of a first settlement. `totals` already include its amount. */
export function settlementReceipt(settlement: Settlement, totals: SpendTotals): SettlementReceipt {
  const checked = parseInput(settlementSchema, settlement, "settlement");
  const { policy, amount } = checked;
  return { ...checked, totals, ...(policy && { decision: decideSpend(policy, amount, totals) }) };
}

/** Answers a checked settlement whose id, operation or call already has this receipt. */
export function replaySettlement(
  receipt: SettlementReceipt,
  settlement: Settlement,
): SettlementOutcome {
  const content = settlementSchema.keyof().options;
  requireSame(`Settlement ${JSON.stringify(receipt.id)}`, content, receipt, settlement);
  return { replayed: true, receipt };
}

/** What the journal needs to see before it calls a governed call settled. */
export function settlementProof({ org, uid }: Scope, receipt: SettlementReceipt): SettlementProof {
  const { id, operationKey, callId, sessionId, model, price, amount, policy, decision } = receipt;
  if (!policy || !decision) throw invalidInput("receipt", "is not that of a governed settlement");
  const call = { scope: { org, uid }, settlementId: id, operationKey, callId, sessionId, model };
  return structuredClone({
    ...call,
    price,
    tokens: receipt.usage.tokens,
    amount,
    policy,
    decision,
  });
}
