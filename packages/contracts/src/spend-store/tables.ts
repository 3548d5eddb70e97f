import { defineTable, slot } from "@portproof/probes";
import {
  counted,
  idKey,
  PLAIN_KEY,
  SCOPE_SLOTS,
  STORE_TABLE,
  scopeOf,
  timeField,
} from "../stores/tables.js";
import { COUNTERS } from "./rules.js";
import type { SpendShape } from "./shape.js";

const table = defineTable<SpendShape>();
const { at } = COUNTERS;

/** Each row is a charge of 1, so a total is a count of rows. */
export const charges = table({
  ...STORE_TABLE,
  slots: { ...SCOPE_SLOTS, sessionId: idKey() },
  write: (store, row) => store.add(scopeOf(row), { sessionId: row.sessionId, at, amount: 1 }),
  rewrite: "adds",
  replay: "adds",
  reads: {
    sessionTotal: {
      call: async (store, { sessionId, ...scope }) =>
        counted((await store.peek(scope, { sessionId, at })).sessionTotal),
    },
    dayTotal: {
      by: ["org"],
      shows: [],
      call: async (store, { org }) =>
        counted((await store.peek({ org, uid: "ada" }, { sessionId: "s1", at })).dayTotal),
    },
  },
});

const days = table({
  name: "day",
  ...STORE_TABLE,
  slots: {
    org: PLAIN_KEY,
    at: timeField({ key: true }),
    amount: slot.number({ min: 1, max: 2 ** 52 + 1, integer: true, invalid: [-1, 0.5] }),
  },
  write: (store, { org, ...entry }) =>
    store.add({ org, uid: "ada" }, { ...entry, sessionId: "s1" }),
  reads: {
    dayTotal: {
      async call(store, { org, at }) {
        const { dayTotal } = await store.peek({ org, uid: "ada" }, { sessionId: "s1", at });
        return dayTotal === 0 ? undefined : { amount: dayTotal };
      },
    },
  },
  except: { "many-org": "the table of charges tries many scopes" },
});

export const spendTables = [charges, days];
