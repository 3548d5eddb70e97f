import type { CostSettlementStore, Page, Settlement, SettlementReceipt } from "@portproof/core";
import { like } from "../paid-calls/checks.js";
import { callNamed, settlementFixture } from "../paid-calls/fixtures.js";
import { minute, SCOPE } from "../stores/shape.js";
import type { SettlementCheck } from "./shape.js";

export function charge(id: string | number, more?: Partial<Settlement>): Settlement {
  return settlementFixture({ id: String(id), ...callNamed(id), amount: 5, ...more });
}

export function pair(totals: { sessionTotal: number; dayTotal: number } | undefined): unknown[] {
  return [totals?.sessionTotal, totals?.dayTotal];
}

/** The session's total and the day's. */
export async function totalsOf(
  store: CostSettlementStore,
  { sessionId = "session-1", at = minute(0), scope = SCOPE } = {},
): Promise<unknown[]> {
  return pair(await store.totals(scope, { sessionId, at }));
}

export async function idsIn(page: Promise<Page<SettlementReceipt>>): Promise<string[]> {
  return (await page).items.map(({ id }) => id).sort();
}

/** A receipt without an adapter's own fields, and blind to the order of its consumers. */
export function essence(receipt: SettlementReceipt | null | undefined): unknown {
  const tidy = receipt && {
    ...receipt,
    consumers: receipt.consumers?.toSorted(),
    totals: pair(receipt.totals),
  };
  return like(tidy, { ...settlementFixture(), totals: 0, policy: 0, decision: 0 });
}

/** Each change makes `first` a conflict, which charges, stores and queues nothing. */
export async function expectConflicts(
  t: SettlementCheck,
  first: Settlement,
  changes: Partial<Settlement>[],
): Promise<void> {
  const store = await t.create();
  const receipt = essence(structuredClone((await store.settle(SCOPE, first)).receipt));
  for (const change of changes) {
    await t.rejects(
      () => store.settle(SCOPE, { ...first, ...change }),
      "conflict",
      `A settlement with another ${Object.keys(change).join(" and ")} is a conflict`,
    );
  }
  t.equal(
    (await store.list(SCOPE)).items.map(essence),
    [receipt],
    "The first receipt stands alone",
  );
  t.equal(await totalsOf(store), [first.amount, first.amount], "A conflict charges nothing");
  t.equal(await idsIn(store.pending(SCOPE, "billing")), [first.id], "A conflict queues nothing");
}
