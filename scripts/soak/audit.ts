import type { Stores } from "./paid-call.js";
import { plannedCall } from "./plan.js";
import type { Provider } from "./provider.js";

export interface Audit {
  states: Record<string, number>;
  charged: number;
  problems: string[];
}

/**
 * Holds the stores against the provider's own books. No call may be dispatched twice. Each call with
 * known usage is charged once, every other is aborted or uncertain, and the totals equal the receipts.
 */
export async function audit(
  stores: Stores,
  served: Provider["served"],
  calls: number,
): Promise<Audit> {
  const result: Audit = { states: {}, charged: 0, problems: [] };
  const totals = new Map<string, { stored: number; receipts: number }>();
  for (let call = 0; call < calls; call++) {
    const { scope, binding, at } = plannedCall(call);
    const { sessionId } = binding;
    const state = (await stores.journal.get(scope, binding.operationKey))?.state ?? "missing";
    const receipt = await stores.settlements.get(scope, binding.callId);
    const { times = 0, usage } = served.get(call) ?? {};
    const tokens = usage?.status === "known" ? usage.tokens : undefined;
    const due = tokens && 3 * (tokens.input ?? 0) + 15 * (tokens.output ?? 0);
    const allowed = tokens ? ["completed"] : ["uncertain", ...(times === 0 ? ["aborted"] : [])];
    if (times > 1) result.problems.push(`call ${call} was dispatched ${times} times`);
    if (!allowed.includes(state))
      result.problems.push(`call ${call} is ${state}, not ${allowed.join(" or ")}`);
    if (receipt?.amount !== due)
      result.problems.push(
        `call ${call} was charged ${receipt?.amount ?? "nothing"}, not ${due ?? "nothing"}`,
      );
    result.states[state] = (result.states[state] ?? 0) + 1;
    result.charged += receipt?.amount ?? 0;

    const { sessionTotal, dayTotal } = await stores.settlements.totals(scope, { sessionId, at });
    const counters = {
      [`${scope.org} ${scope.uid} ${sessionId}`]: sessionTotal,
      [`${scope.org} ${at.slice(0, 10)}`]: dayTotal,
    };
    for (const [name, stored] of Object.entries(counters)) {
      totals.set(name, {
        stored,
        receipts: (totals.get(name)?.receipts ?? 0) + (receipt?.amount ?? 0),
      });
    }
  }
  for (const [name, { stored, receipts }] of totals) {
    if (stored !== receipts)
      result.problems.push(
        `the total of ${name} is ${stored}, and its receipts sum to ${receipts}`,
      );
  }
  return result;
}
