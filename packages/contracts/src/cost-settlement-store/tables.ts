import { randomUUID } from "node:crypto";
import type { CostSettlementStore, Scope, SettlementReceipt, SpendStore } from "@portproof/core";
import { defineTable, mapValues, slot, type Table } from "@portproof/probes";
import {
  agreed,
  GOVERNED_PROBES,
  PAID_SCOPE,
  PAID_TABLE,
  PLAIN_KEYS,
  POLICY,
  PRICE,
  USAGE,
  wholeNumber,
} from "../paid-calls/tables.js";
import type { SpendShape } from "../spend-store/shape.js";
import { spendTables } from "../spend-store/tables.js";
import { idField, idKey, mapPage, scopeOf, timeField } from "../stores/tables.js";
import type { SettlementShape } from "./shape.js";
import { charge } from "./steps.js";

const table = defineTable<SettlementShape>();

// An operation and a call may be bound to one settlement, so one slot gives all three ids.
const named = (id: string): object => ({ id, operationKey: id, callId: id });

const flat = (receipt: SettlementReceipt): Record<string, unknown> => ({
  ...receipt,
  id: agreed(receipt.id, receipt.operationKey, receipt.callId),
  ...PRICE.flat(receipt.price),
  ...USAGE.flat(receipt.usage),
  ...POLICY.flat(receipt.policy),
});

async function get<Row extends Scope & { id: string }>(
  store: CostSettlementStore,
  row: Row,
): Promise<object | undefined> {
  const receipt = await store.get(scopeOf(row), row.id);
  return receipt ? flat(receipt) : undefined;
}

const CONTENT = {
  sessionId: idField(),
  model: idField(),
  at: timeField(),
  amount: wholeNumber(),
  ...PRICE.slots,
  ...USAGE.slots,
};
const shows = ["id", ...(Object.keys(CONTENT) as (keyof typeof CONTENT)[])] as const;

const receipts = table({
  ...PAID_TABLE,
  slots: { ...PAID_SCOPE, id: idKey(), ...CONTENT, waiting: slot.fixed<boolean>(true) },
  write(store, row) {
    const { id, sessionId, model, at, amount } = row;
    const content = { sessionId, model, at, amount, price: PRICE.of(row), usage: USAGE.of(row) };
    return store.settle(scopeOf(row), charge(1, { ...named(id), ...content }));
  },
  isRepeat: ({ replayed }) => replayed,
  reads: {
    get: { shows, call: get },
    list: {
      shows,
      by: ["org", "uid"],
      page: async (store, row, options) => mapPage(await store.list(scopeOf(row), options), flat),
    },
    pending: {
      shows,
      by: ["org", "uid"],
      where: ({ waiting }) => waiting,
      page: async (store, row, options) =>
        mapPage(await store.pending(scopeOf(row), "billing", options), flat),
    },
  },
  changes: {
    acknowledge: {
      call: (store, row) => store.acknowledge(scopeOf(row), "billing", [row.id]),
      batch: {
        most: 1000,
        call: (store, rows) =>
          store.acknowledge(
            scopeOf(rows[0] as Scope),
            "billing",
            rows.map(({ id }) => id),
          ),
      },
      leaves: (row) => ({ ...row, waiting: false }),
    },
  },
});

/** A row is one consumer's work, which goes when it is acknowledged. */
const work = table({
  name: "work",
  only: ["PRB-01"],
  slots: { ...PLAIN_KEYS, consumer: idField() },
  write: (store, row) => store.settle(scopeOf(row), charge(row.id, { consumers: [row.consumer] })),
  reads: {
    pending: {
      by: ["org", "uid", "consumer"],
      shows: ["id"],
      call: async (store, row) => (await store.pending(scopeOf(row), row.consumer)).items,
    },
  },
  changes: {
    acknowledge: {
      by: ["org", "uid", "consumer", "id"],
      call: (store, row) => store.acknowledge(scopeOf(row), row.consumer, [row.id]),
    },
  },
});

/** The totals are those of a spend store, and are probed by its tables. */
function totalsBy(spend: Table<SpendShape>): Table<SettlementShape> {
  const asSpend = (store: CostSettlementStore): SpendStore => ({
    add: async (scope, entry) =>
      (await store.settle(scope, charge(randomUUID(), entry))).receipt.totals,
    peek: (scope, counters) => store.totals(scope, counters),
  });
  return {
    name: `${spend.name ?? "session"}-total`,
    only: ["PRB-01"],
    slots: { ...spend.slots, ...(spend.slots.uid && { uid: PAID_SCOPE.uid }) },
    rewrite: spend.rewrite,
    write: (store, row, t) => spend.write(asSpend(store), row, t as never),
    reads: mapValues(spend.reads, ({ by, shows, call }) => ({
      by,
      shows,
      call: async (store, row, t) => call?.(asSpend(store), row, t as never),
    })),
  };
}

export const settlementTables = [receipts, work, ...spendTables.map(totalsBy)];

export const governedReceipts = table({
  ...PAID_TABLE,
  slots: { ...PLAIN_KEYS, ...POLICY.slots },
  write: (store, row) => store.settle(scopeOf(row), charge(row.id, { policy: POLICY.of(row) })),
  reads: { get: { call: get } },
  only: GOVERNED_PROBES,
});
