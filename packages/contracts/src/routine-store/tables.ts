import { defineTable, slot } from "@portproof/probes";
import { idField, idKey, mapPage, SCOPE_SLOTS, STORE_TABLE, scopeOf } from "../stores/tables.js";
import type { RoutineShape } from "./shape.js";

const timeZone = idField({ optional: true });

export const routines = defineTable<RoutineShape>()({
  ...STORE_TABLE,
  slots: {
    ...SCOPE_SLOTS,
    id: idKey(),
    goal: slot.text({ invalid: [7] }),
    schedule: idField(),
    timeZone: {
      ...timeZone,
      // Under any version of the zone database, one of the first two is an alias.
      values: { ...timeZone.values, aliases: () => ["Asia/Kolkata", "Asia/Calcutta", "Etc/UTC"] },
    },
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
