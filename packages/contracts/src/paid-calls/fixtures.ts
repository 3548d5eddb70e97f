import {
  type CallBinding,
  type ExecutionClaim,
  type PriceSnapshot,
  type Scope,
  type Settlement,
  type SettlementProof,
  type SpendPolicy,
  settlementProof,
  type UsageEvent,
  type UsageEvidence,
} from "@portproof/core";
import { settlementReceipt } from "@portproof/core/internal";

// The fixtures all describe one call, and each use gives fresh objects.

const AT = "2024-03-01T12:00:00.000Z";

export function callNamed(name: string | number): CallBinding {
  return { operationKey: `op-${name}`, callId: `call-${name}`, sessionId: "session-1" };
}

export function samplePrice(): PriceSnapshot {
  const perMillion = { input: 3e6, output: 15e6, cacheRead: 3e5, cacheWrite: 4e6, reasoning: 15e6 };
  return { version: "prices-1", perMillion };
}

export function samplePolicy(): SpendPolicy {
  return {
    version: "policy-1",
    caps: [
      { per: "session", limit: 50_000, action: "warn" },
      { per: "orgDay", limit: 1_000_000, action: "block" },
    ],
  };
}

export function knownUsage(): UsageEvidence {
  const tokens = { input: 1000, output: 200, cacheRead: 500 };
  return { status: "known", tokens, providerIds: { requestId: "req-1" } };
}

export function executionFixture(overrides: Partial<ExecutionClaim> = {}): ExecutionClaim {
  const times = { deadline: "2999-01-01T00:00:00.000Z", leaseMs: 3_600_000 };
  return { ...callNamed(1), model: "model-1", price: samplePrice(), ...times, ...overrides };
}

export function usageInboxFixture(overrides: Partial<UsageEvent> = {}): UsageEvent {
  const call = { ...callNamed(1), model: "model-1" };
  return { id: "event-1", ...call, at: AT, evidence: knownUsage(), ...overrides };
}

/** Known usage, and what it costs at this price. */
export function settlementFixture(overrides: Partial<Settlement> = {}): Settlement {
  const call = { ...callNamed(1), model: "model-1", price: samplePrice() };
  const charge = { usage: knownUsage(), amount: 6150, at: AT };
  return {
    id: "settlement-1",
    ...call,
    ...charge,
    consumers: ["billing", "metrics"],
    ...overrides,
  };
}

export function governedExecutionFixture(overrides: Partial<ExecutionClaim> = {}): ExecutionClaim {
  return executionFixture({ policy: samplePolicy(), ...overrides });
}

export function governedSettlementFixture(overrides: Partial<Settlement> = {}): Settlement {
  return settlementFixture({ policy: samplePolicy(), ...overrides });
}

/** The proof of `governedSettlementFixture(overrides)`, as the first charge in its org. */
export function executionProof(scope: Scope, overrides: Partial<Settlement> = {}): SettlementProof {
  const settlement = governedSettlementFixture(overrides);
  const totals = { sessionTotal: settlement.amount, dayTotal: settlement.amount };
  return settlementProof(scope, settlementReceipt(settlement, totals));
}
