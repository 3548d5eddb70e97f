import { defineTable, slot } from "@portproof/probes";
import { idField, idKey, mapPage, SCOPE_SLOTS, STORE_TABLE, scopeOf } from "../stores/tables.js";
import type { RoutineShape } from "./shape.js";

export const routines = defineTable<RoutineShape>()({
  ...STORE_TABLE,
  slots: {
    ...SCOPE_SLOTS,
    id: idKey(),
    goal: slot.text({ invalid: [7] }),
    schedule: idField(),
    timeZone: idField({ optional: true }),
    input: slot.json({ optional: true }),
  },
  write: (store, { org, uid, ...routine }) => store.register({ org, uid }, routine),
  rewrite: "replaces",
  replay: "ignored",
  reads: {
    get: { call: (store, row) => store.get(scopeOf(row), row.id) },
    list: {
      by: [],
      most: 1000,
      page: async (store, _, options) =>
        mapPage(await store.list(options), (one) => ({ ...one, ...one.scope })),
    },
  },
  changes: { cancel: { call: (store, row) => store.cancel(scopeOf(row), row.id) } },
});
