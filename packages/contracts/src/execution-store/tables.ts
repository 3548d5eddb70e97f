import type { ExecutionRecord, ExecutionStore, Scope } from "@portproof/core";
import { defineTable, slot } from "@portproof/probes";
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
import { idField, idKey, mapPage, scopeOf, timeField } from "../stores/tables.js";
import type { JournalShape } from "./shape.js";
import { claimNamed, HOUR_MS } from "./steps.js";

const table = defineTable<JournalShape>();

type Keyed = Scope & { id: string };

// A call belongs to one operation, so one slot gives the id of both.
const named = (id: string): object => ({ operationKey: id, callId: id });

const flat = (record: ExecutionRecord): Record<string, unknown> => ({
  ...record,
  id: agreed(record.operationKey, record.callId),
  ...PRICE.flat(record.price),
  ...USAGE.flat(record.evidence),
  ...POLICY.flat(record.policy),
});

async function get<Row extends Keyed>(
  store: ExecutionStore,
  row: Row,
): Promise<object | undefined> {
  const record = await store.get(scopeOf(row), row.id);
  return record ? flat(record) : undefined;
}

export const claims = table({
  ...PAID_TABLE,
  slots: {
    ...PAID_SCOPE,
    id: idKey(),
    sessionId: idField(),
    model: idField(),
    ...PRICE.slots,
    deadline: timeField(),
    state: slot.fixed("prepared"),
  },
  write(store, row) {
    const { id, sessionId, model, deadline } = row;
    const call = { ...named(id), sessionId, model, deadline, price: PRICE.of(row) };
    return store.claim(scopeOf(row), claimNamed(1, call));
  },
  isRepeat: ({ acquired }) => !acquired,
  reads: {
    get: { call: get },
    list: {
      by: ["org", "uid"],
      page: async (store, row, options) => mapPage(await store.list(scopeOf(row), options), flat),
    },
    "list by state": {
      by: ["org", "uid"],
      where: ({ state }) => state === "prepared",
      page: async (store, row, options) =>
        mapPage(await store.list(scopeOf(row), { ...options, state: "prepared" }), flat),
    },
  },
  changes: {
    abort: {
      async call(store, row) {
        const { token } = (await store.get(scopeOf(row), row.id)) ?? {};
        if (token === undefined) return;
        await store.transition(scopeOf(row), { operationKey: row.id, token }, { to: "aborted" });
      },
      leaves: (row) => ({ ...row, state: "aborted" }),
    },
  },
  except: { ...PAID_TABLE.except, "deadline-rewritten": "a retry may name another deadline" },
});

export const settledCalls = table({
  name: "settled",
  only: ["PRB-02", "PRB-03", "PRB-06"],
  slots: { ...PLAIN_KEYS, ...USAGE.slots, amount: wholeNumber() },
  async write(store, row) {
    const scope = scopeOf(row);
    const { record } = await store.claim(scope, claimNamed(1, named(row.id)));
    const holder = { operationKey: row.id, token: record.token };
    await store.transition(scope, holder, { to: "dispatching" });
    await store.transition(scope, holder, { to: "observed", evidence: USAGE.of(row) });
    await store.renew(scope, holder, HOUR_MS);
    await store.transition(scope, holder, { to: "settled", amount: row.amount });
  },
  reads: {
    // Evidence that is refused leaves the call unsettled.
    get: {
      call: async (store, row) =>
        [await get(store, row)].filter((one) => Object(one).state === "settled") as object[],
    },
  },
});

export const governedClaims = table({
  ...PAID_TABLE,
  slots: { ...PLAIN_KEYS, ...POLICY.slots },
  write: (store, row) =>
    store.claim(scopeOf(row), claimNamed(1, { ...named(row.id), policy: POLICY.of(row) })),
  reads: { get: { call: get } },
  only: GOVERNED_PROBES,
});
