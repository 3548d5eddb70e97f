import type {
  RoutineRun,
  RoutineRunClaim,
  RoutineRunKey,
  RoutineRunStart,
  Scope,
} from "@portproof/core";
import { defineTable, type Read, slot } from "@portproof/probes";
import {
  idField,
  idKey,
  newestFirst,
  PLAIN_KEY,
  PLAIN_SCOPE,
  SCOPE_SLOTS,
  STORE_TABLE,
  scopeOf,
  timeField,
} from "../stores/tables.js";
import type { RoutineRunShape } from "./shape.js";

type Row<Run> = Scope & Run & { warnings?: string[] | undefined };

const table = defineTable<RoutineRunShape>();
const keyOf = ({ routineId, runId }: RoutineRunKey): RoutineRunKey => ({ routineId, runId });
const get: Read<RoutineRunShape, Row<RoutineRunStart>> = {
  call: (store, row) => store.get(scopeOf(row), keyOf(row)),
};
const warnings = slot.list(slot.text({ longest: 65_537 }), {
  optional: true,
  except: { empty: "RUN-07 has it read back as absent" },
});
const started = { routineId: idKey(), runId: idKey(), startedAt: timeField(), warnings };
const listing = {
  by: ["org", "uid", "routineId"],
  order: (a: RoutineRunStart, b: RoutineRunStart) => newestFirst(a.startedAt, b.startedAt),
} as const;

export const records = table<Row<RoutineRun>>({
  ...STORE_TABLE,
  slots: {
    ...SCOPE_SLOTS,
    ...started,
    state: slot.fixed<RoutineRun["state"]>("submitted"),
    finishedAt: timeField({ optional: true }),
    batchId: idField({ optional: true }),
    output: slot.json({ optional: true }),
    error: slot.text({ optional: true }),
  },
  write: (store, { org, uid, ...run }) => store.record({ org, uid }, run),
  rewrite: "replaces",
  replay: "ignored",
  reads: {
    get,
    list: {
      ...listing,
      most: 1000,
      page: (store, row, options) => store.list(scopeOf(row), row.routineId, options),
    },
    "list since": {
      ...listing,
      shows: ["runId", "startedAt"],
      where: (stored, asked) => newestFirst(stored.startedAt, asked.startedAt) <= 0,
      page: (store, row, options) =>
        store.list(scopeOf(row), row.routineId, { ...options, since: row.startedAt }),
    },
  },
  changes: {
    claimCollection: {
      call: (store, row) => store.claimCollection(scopeOf(row), keyOf(row)),
      leaves: (row) => ({ ...row, state: "collecting" }),
    },
  },
});

const claims = table<Row<RoutineRunStart>>({
  name: "claim",
  ...STORE_TABLE,
  slots: { ...PLAIN_SCOPE, ...started },
  write: (store, { org, uid, ...start }) => store.claim({ org, uid }, start),
  rewrite: "ignored",
  replay: "ignored",
  isRepeat: ({ claimed }: RoutineRunClaim) => !claimed,
  reads: { get },
  except: { "many-org": "the table of records tries many scopes" },
});

/** Runs that have ended are what a store might prune. */
const endings = table({
  name: "ended",
  only: ["PRB-04", "PRB-09"],
  ...STORE_TABLE,
  slots: { ...PLAIN_SCOPE, routineId: PLAIN_KEY, runId: PLAIN_KEY, startedAt: slot.time() },
  write: (store, { org, uid, ...run }) =>
    store.record({ org, uid }, { ...run, state: "delivered", finishedAt: run.startedAt }),
  rewrite: "ignored",
  reads: { get },
  except: { "many-org": "the table of records tries many scopes" },
});

export const runTables = [records, claims, endings];
