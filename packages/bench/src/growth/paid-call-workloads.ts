import {
  executionFixture,
  settlementFixture,
  usageInboxFixture,
} from "@portproof/contracts/suites";
import type {
  CallBinding,
  CostSettlementStore,
  ExecutionResultStore,
  ExecutionStore,
  UsageInbox,
} from "@portproof/core";
import { done, idOf, type Port, SCOPE, textOf, timeOf, twoPages } from "./workload.js";

export const RESULT_POLICY = { maxBytes: 10_000, retentionMs: 3_600_000 };

const call = (row: number): CallBinding => ({
  operationKey: idOf(row),
  callId: idOf(row),
  sessionId: idOf(row),
});
const dated = (row: number) => ({ ...call(row), id: idOf(row), at: timeOf(row) });

export const executions: Port<ExecutionStore> = {
  name: "ExecutionStore",
  load: (store, row) => store.claim(SCOPE, executionFixture(call(row))),
  flat: {
    get: (store, { row }) => store.get(SCOPE, idOf(row)),
    list: (store) => twoPages((page) => store.list(SCOPE, page)),
    "claim again": (store, { row }) => executions.load(store, row),
    transition: (store, { row }) =>
      store.transition(SCOPE, { operationKey: idOf(row), token: 1 }, { to: "aborted" }),
    "list a rare state": async (store) =>
      (await store.list(SCOPE, { state: "aborted" })).items.length > 0,
    "reconcile with nothing due": async (store) => (await store.reconcile(20)).length === 0,
  },
};

export const results: Port<ExecutionResultStore> = {
  name: "ExecutionResultStore",
  async load(store, row) {
    await store.reserve(SCOPE, call(row));
    return store.write(SCOPE, call(row), { content: textOf(row) });
  },
  flat: {
    read: async (store, { row }) => (await store.read(SCOPE, call(row))).status === "available",
    "reserve and write": (store, { size, turn }) => results.load(store, size + turn),
    "erase a session": (store, { row }) =>
      store.erase(SCOPE, { kind: "sessions", ids: [idOf(row)] }),
    "sweep with nothing due": async (store) => (await store.sweep(20)) === 0,
  },
};

export const inbox: Port<UsageInbox> = {
  name: "UsageInbox",
  load: (store, row) => store.deliver(SCOPE, usageInboxFixture(dated(row))),
  flat: {
    history: (store) => twoPages((page) => store.history(SCOPE, page)),
    pending: (store) => twoPages((page) => store.pending(SCOPE, page)),
    deliver: (store, { size, turn }) => inbox.load(store, size + turn),
    acknowledge: (store, { row }) => store.acknowledge(SCOPE, [idOf(row)]).then(done),
  },
};

export const settlements: Port<CostSettlementStore> = {
  name: "CostSettlementStore",
  load: (store, row) =>
    store.settle(SCOPE, settlementFixture({ ...dated(row), consumers: ["billing"] })),
  flat: {
    get: (store, { row }) => store.get(SCOPE, idOf(row)),
    list: (store) => twoPages((page) => store.list(SCOPE, page)),
    pending: (store) => twoPages((page) => store.pending(SCOPE, "billing", page)),
    settle: (store, { size, turn }) => settlements.load(store, size + turn),
    "settle again": (store, { row }) => settlements.load(store, row),
    acknowledge: (store, { row }) => store.acknowledge(SCOPE, "billing", [idOf(row)]).then(done),
  },
};
