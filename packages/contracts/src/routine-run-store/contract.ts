import { type Contract, defineContract } from "@portproof/kit";
import { probeRules } from "@portproof/probes";
import { contentRule } from "../stores/content.js";
import { badFieldsOf, invalidInputRule, unknownRule } from "../stores/input.js";
import { reopenRule, scopeRule } from "../stores/isolation.js";
import { strictSlotCases } from "../stores/limits.js";
import { idsOf, listRule } from "../stores/lists.js";
import { ownershipRule } from "../stores/ownership.js";
import { type StoreProbe, storeCapabilities } from "../stores/shape.js";
import { timeRule } from "../stores/time.js";
import { claiming, collecting, races, terminal } from "./claim-rules.js";
import { generatedRules } from "./model.js";
import { KEY, run, start } from "./probes.js";
import { isolated, listing, recording, warnings } from "./record-rules.js";
import type { RoutineRunShape } from "./shape.js";
import { records, runTables } from "./tables.js";

const probe: StoreProbe<RoutineRunShape> = {
  write: (store, scope, mark) => store.claim(scope, start({ warnings: [mark] })),
  snapshot: async (store, scope) => [
    await store.get(scope, KEY),
    (await store.list(scope, "r1")).items,
  ],
  changes: {
    record: (store, scope) =>
      store.record(scope, run({ state: "submitted", output: { rows: ["mark-3"] } })),
    claimCollection: (store, scope) => store.claimCollection(scope, KEY),
    "a lost claim": (store, scope) => store.claim(scope, start()),
  },
};

const badRun = badFieldsOf<RoutineRunShape>((store, scope, fields) =>
  store.record(scope, run(fields)),
);

export const routineRunStoreContract: Contract<RoutineRunShape> = defineContract<RoutineRunShape>({
  id: "routine-run-store",
  title: "The runs of routines, and the claims on them",
  methods: ["claim", "claimCollection", "record", "get", "list"],
  capabilities: storeCapabilities,
  rules: [
    claiming,
    collecting,
    terminal,
    recording,
    listing,
    isolated,
    warnings,
    scopeRule(probe),
    ownershipRule(probe),
    contentRule<RoutineRunShape>({
      text: [
        {
          write: (store, scope, error) => store.record(scope, run({ error })),
          read: async (store, scope) => (await store.get(scope, KEY))?.error,
        },
        {
          write: (store, scope, text) => store.claim(scope, start({ warnings: [text] })),
          read: async (store, scope) => (await store.get(scope, KEY))?.warnings?.[0],
        },
      ],
      json: [
        {
          write: (store, scope, output) => store.record(scope, run({ output })),
          read: async (store, scope) => (await store.get(scope, KEY))?.output,
        },
      ],
    }),
    invalidInputRule(
      probe,
      {
        "bad-run-id": {
          field: "runId",
          values: ["", undefined],
          call: (store, scope, runId) => store.claim(scope, start({ runId })),
        },
        "bad-state": badRun("state", "done", undefined),
        "bad-time": badRun("startedAt", "soon"),
        "bad-since": {
          field: "since",
          values: ["yesterday"],
          call: (store, scope, since) => store.list(scope, "r1", { since }),
        },
      },
      strictSlotCases(records),
    ),
    timeRule<RoutineRunShape>({
      write: (store, scope, startedAt, runId) => store.claim(scope, start({ runId, startedAt })),
      read: async (store, scope) =>
        (await store.list(scope, "r1")).items.map((one) => one.startedAt),
      order: "newest-first",
    }),
    listRule<RoutineRunShape>({
      runs: {
        add: (store, scope, runId) => store.claim(scope, start({ runId })),
        page: async (store, scope, options) =>
          idsOf(await store.list(scope, "r1", options), ({ runId }) => runId),
      },
    }),
    unknownRule(probe, {
      get: (store, scope) => store.get(scope, { ...KEY, runId: "run" }),
      list: (store, scope) => store.list(scope, "r"),
    }),
    reopenRule(probe, races),
    ...generatedRules,
    ...probeRules(runTables, { since: 2 }),
  ],
});
