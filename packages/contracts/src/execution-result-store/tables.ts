import type { CallBinding, ExecutionResultStore, ResultEnvelope, Scope } from "@portproof/core";
import { defineTable, slot } from "@portproof/probes";
import { idField, idKey, SCOPE_SLOTS, STORE_TABLE, scopeOf } from "../stores/tables.js";
import type { ResultShape } from "./shape.js";
import { ROOMY } from "./steps.js";

const bindingOf = ({ operationKey, callId, sessionId }: CallBinding): CallBinding => ({
  operationKey,
  callId,
  sessionId,
});

const eraseSessions = (
  store: ExecutionResultStore,
  rows: (Scope & CallBinding)[],
): Promise<unknown> =>
  store.erase(scopeOf(rows[0] as Scope), {
    kind: "sessions",
    ids: rows.map((row) => row.sessionId),
  });

export const resultTable = defineTable<ResultShape>()<Scope & CallBinding & ResultEnvelope>({
  ...STORE_TABLE,
  ageing: { ...STORE_TABLE.ageing, lastsMs: ROOMY.retentionMs },
  slots: {
    ...SCOPE_SLOTS,
    operationKey: idKey(),
    callId: idField(),
    sessionId: idField(),
    content: slot.json({ invalid: [undefined] }),
    finishReason: idField({ optional: true }),
  },
  async write(store, { content, finishReason, ...row }) {
    await store.reserve(scopeOf(row), bindingOf(row));
    return store.write(scopeOf(row), bindingOf(row), { content, finishReason });
  },
  rewrite: "refused",
  replay: "ignored",
  isRepeat: ({ replayed }: { replayed: boolean }) => replayed,
  reads: {
    read: {
      by: ["org", "uid", "operationKey", "callId", "sessionId"],
      shows: ["content", "finishReason"],
      call: async (store, row) =>
        Reflect.get(await store.read(scopeOf(row), bindingOf(row)), "envelope"),
    },
  },
  changes: {
    "erase sessions": {
      by: ["org", "uid", "sessionId"],
      final: true,
      call: (store, row) => eraseSessions(store, [row]),
      batch: { most: 1000, call: eraseSessions },
    },
    "erase all": {
      by: ["org", "uid"],
      final: true,
      call: (store, row) => store.erase(scopeOf(row), { kind: "all" }),
    },
  },
  except: { "concurrent-rewrites": "RES-02 races the reservation and the write, each on its own" },
});
