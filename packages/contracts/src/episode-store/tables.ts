import type { Episode, EpisodeQuery, EpisodeStore, Scope } from "@portproof/core";
import { type Change, defineTable, type Read, slot } from "@portproof/probes";
import {
  idField,
  newestFirst,
  SCOPE_SLOTS,
  STORE_TABLE,
  scopeOf,
  timeField,
} from "../stores/tables.js";
import { AMPLE } from "./probes.js";
import type { EpisodeShape } from "./shape.js";

type Row = Scope & Episode;

function query(filterOf: (row: Row) => Partial<EpisodeQuery>): Read<EpisodeShape, Row> {
  return {
    by: ["org", "uid"],
    most: AMPLE.items,
    order: (a, b) => newestFirst(a.at, b.at),
    call: async (store, row) =>
      (await store.query(scopeOf(row), { budget: AMPLE, ...filterOf(row) })).items,
  };
}

function byIds(method: "archive" | "tombstone"): Change<EpisodeShape, Row> {
  const call = (store: EpisodeStore, rows: Row[]): Promise<number> =>
    store[method](
      scopeOf(rows[0] as Row),
      rows.map(({ id }) => id),
    );
  return {
    by: ["org", "uid", "id"],
    call: (store, row) => call(store, [row]),
    batch: { most: 1000, call },
  };
}

const active = ({ state }: Row): boolean => state === "active";

export const episodeTable = defineTable<EpisodeShape>()<Row>({
  ...STORE_TABLE,
  slots: {
    ...SCOPE_SLOTS,
    id: slot.given(),
    state: slot.fixed<Row["state"]>("active"),
    at: timeField(),
    kind: idField(),
    summary: slot.text({ invalid: [undefined] }),
    importance: slot.number({ min: 0, max: 1, invalid: [1.1] }),
    sessionId: idField({ optional: true }),
  },
  write: (store, { org, uid, id, state, ...episode }) => store.append({ org, uid }, episode),
  rewrite: "adds",
  replay: "ignored",
  reads: {
    get: {
      by: ["org", "uid", "id"],
      async call(store, row) {
        const got = await store.get(scopeOf(row), row.id);
        return got?.state === "tombstoned" ? undefined : got;
      },
    },
    "query by kind": {
      ...query(({ kind }) => ({ kinds: [kind], includeArchived: true })),
      by: ["org", "uid", "kind"],
    },
    "query since": {
      ...query(({ at }) => ({ since: at })),
      where: (stored, { at }) => active(stored) && newestFirst(stored.at, at) <= 0,
    },
    "query until": {
      ...query(({ at }) => ({ until: at, includeArchived: true })),
      where: (stored, { at }) => newestFirst(stored.at, at) > 0,
    },
    query: query(() => ({ includeArchived: true })),
  },
  changes: {
    archive: { ...byIds("archive"), leaves: (row) => ({ ...row, state: "archived" }) },
    tombstone: { ...byIds("tombstone"), final: true },
  },
});
