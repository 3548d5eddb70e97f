import type {
  CopySurface,
  ErasureSelector,
  Scope,
  SessionMessage,
  SessionStore,
} from "@portproof/core";
import { defineTable, slot } from "@portproof/probes";
import {
  counted,
  idField,
  idKey,
  SCOPE_SLOTS,
  STORE_TABLE,
  scopeOf,
  timeField,
} from "../stores/tables.js";
import type { SessionShape } from "./shape.js";

type Row = Scope & SessionMessage & { sessionId: string };

function append(store: SessionStore, rows: Row[]): Promise<unknown> {
  const first = rows[0] as Row;
  const messages = rows.map(({ org, uid, sessionId, ...message }) => message);
  return store.append(scopeOf(first), first.sessionId, messages);
}

const erase = (store: SessionStore, row: Row, selector: ErasureSelector): Promise<unknown> =>
  (store as SessionStore & CopySurface).erase(scopeOf(row), selector);

const eraseSessions = (store: SessionStore, rows: Row[]): Promise<unknown> =>
  erase(store, rows[0] as Row, { kind: "sessions", ids: rows.map((row) => row.sessionId) });

async function listedLength(store: SessionStore, row: Row): Promise<number | undefined> {
  const page = await store.list(scopeOf(row), { limit: 1000 });
  const { cursor } = page;
  const rest =
    cursor && page.items.length === 1000 ? await store.list(scopeOf(row), { cursor }) : page;
  return [...page.items, ...rest.items].find((one) => one.sessionId === row.sessionId)?.length;
}

const by = ["org", "uid", "sessionId"] as const;

export const messageTable = defineTable<SessionShape>()({
  ...STORE_TABLE,
  slots: {
    ...SCOPE_SLOTS,
    sessionId: idKey(),
    id: idKey(),
    role: idField(),
    content: slot.json(),
    at: timeField(),
    toolCalls: slot.list(slot.json({ longest: 65_537 }), { optional: true }),
    toolCallId: idField({ optional: true }),
    metadata: slot.json({ optional: true }),
  },
  write: (store, row) => append(store, [row]),
  batch: { most: 1000, atomic: true, call: append },
  rewrite: "ignored",
  replay: "ignored",
  reads: {
    load: { by, order: "written", call: (store, row) => store.load(scopeOf(row), row.sessionId) },
    "load after": {
      by,
      shows: ["id"],
      order: "written",
      most: 1000,
      async page(store, row, { limit, cursor: after }) {
        const items = await store.load(scopeOf(row), row.sessionId, {
          limit,
          ...(after && { after }),
        });
        return { items, cursor: items.at(-1)?.id };
      },
    },
    list: {
      by: ["org", "uid"],
      shows: ["sessionId"],
      distinct: true,
      most: 1000,
      page: (store, row, options) => store.list(scopeOf(row), options),
    },
    "the length in list": {
      by,
      shows: [],
      call: async (store, row) => counted(await listedLength(store, row)),
    },
  },
  changes: {
    delete: { by, call: (store, row) => store.delete(scopeOf(row), row.sessionId) },
    "erase sessions": {
      by,
      needs: ["erasable"],
      call: (store, row) => eraseSessions(store, [row]),
      batch: { most: 1000, call: eraseSessions },
    },
    "erase all": {
      by: ["org", "uid"],
      needs: ["erasable"],
      call: (store, row) => erase(store, row, { kind: "all" }),
    },
  },
});
