import {
  type CostSettlementStore,
  type ExecutionMove,
  type ExecutionResultStore,
  type ExecutionStore,
  priceTokens,
  settlementProof,
  type UsageEvidence,
  type UsageInbox,
} from "@portproof/core";
import {
  PostgresCostSettlementStore,
  PostgresExecutionResultStore,
  PostgresExecutionStore,
  type PostgresOptions,
  PostgresUsageInbox,
} from "@portproof/postgres";
import { MODEL, POLICY, PRICE, plannedCall } from "./plan.js";

const LEASE_MS = 3000;
const DEADLINE = "2999-01-01T00:00:00Z";

export interface Stores {
  journal: ExecutionStore;
  results: ExecutionResultStore;
  inbox: UsageInbox;
  settlements: CostSettlementStore;
}

export function openStores(options: PostgresOptions): Stores {
  const policy = { maxBytes: 1000, retentionMs: 86_400_000 };
  return {
    journal: new PostgresExecutionStore(options),
    results: new PostgresExecutionResultStore({ ...options, policy }),
    inbox: new PostgresUsageInbox(options),
    settlements: new PostgresCostSettlementStore(options),
  };
}

/** Takes a call as far as it can go now, from wherever it was left. False means: try again later. */
export async function advance(stores: Stores, providerUrl: string, call: number): Promise<boolean> {
  const { journal, results, inbox, settlements } = stores;
  const { scope, binding, at } = plannedCall(call);
  const { operationKey, callId: id } = binding;
  const terms = { ...binding, model: MODEL, price: PRICE, policy: POLICY };
  const ask = async (method: "POST" | "GET"): Promise<UsageEvidence> =>
    (await fetch(`${providerUrl}/${call}`, { method })).json() as Promise<UsageEvidence>;

  let { acquired, record } = await journal.claim(scope, {
    ...terms,
    deadline: DEADLINE,
    leaseMs: LEASE_MS,
  });
  if (record.state === "completed" || record.state === "aborted") return true;
  if (!acquired) {
    await journal.reconcile(100);
    ({ acquired, record } = await journal.recover(scope, operationKey, LEASE_MS));
    if (!acquired) return false;
  }
  const holder = { operationKey, token: record.token };
  const move = (next: ExecutionMove) => journal.transition(scope, holder, next);

  let evidence = record.evidence;
  if (record.state === "prepared") {
    await results.reserve(scope, binding);
    if (!(await move({ to: "dispatching" })).dispatch) return false;
    evidence = await ask("POST");
    await results.write(scope, binding, { content: `answer ${call}` });
  }
  evidence ??= await ask("GET");
  if (evidence.status !== "known") {
    await move({ to: "uncertain" });
    await journal.renew(scope, holder, 1);
    return true;
  }
  await inbox.deliver(scope, { ...binding, id, model: MODEL, at, evidence });
  if (record.state !== "settled") await move({ to: "observed", evidence });
  const charge = { id, usage: evidence, amount: priceTokens(evidence.tokens, PRICE), at };
  const { receipt } = await settlements.settle(scope, {
    ...terms,
    ...charge,
    consumers: ["billing"],
  });
  await move({ to: "settled", proof: settlementProof(scope, receipt) });
  await inbox.acknowledge(scope, [id]);
  await move({ to: "completed" });
  return true;
}

/** A cut connection or a lost lease. Any other error fails the soak. */
export function isExpected(error: unknown): boolean {
  const { code = "", message = "" } = error as { code?: string; message?: string };
  const codes = ["stale_token", "invalid_transition", "ECONNRESET", "EPIPE"];
  return codes.includes(code) || /^Connection terminated|not queryable/.test(message);
}

export function orLater(attempt: Promise<boolean>): Promise<boolean> {
  return attempt.catch((error: unknown) => (isExpected(error) ? false : Promise.reject(error)));
}
