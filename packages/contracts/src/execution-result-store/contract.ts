import { type Contract, defineContract } from "@portproof/kit";
import { probeRules } from "@portproof/probes";
import { callNamed } from "../paid-calls/fixtures.js";
import { contentRule } from "../stores/content.js";
import { badFieldsOf, invalidInputRule, unknownRule } from "../stores/input.js";
import { reopenRule, scopeRule } from "../stores/isolation.js";
import { strictSlotCases } from "../stores/limits.js";
import { ownershipRule } from "../stores/ownership.js";
import { type StoreProbe, storeCapabilities } from "../stores/shape.js";
import { expiry, fiveStates, policyChange } from "./expiry-rules.js";
import { generatedRules } from "./model.js";
import type { ResultShape } from "./shape.js";
import { answer, CALL, keep, ROOMY, seen } from "./steps.js";
import { resultTable } from "./tables.js";
import {
  closedEnvelope,
  erasure,
  erasureRace,
  firstWriteStands,
  reservedFirst,
  sessionsApart,
  writeRace,
} from "./write-rules.js";

const probe: StoreProbe<ResultShape> = {
  write: (store, scope, mark) => keep(store, CALL, answer({ parts: [{ text: mark }] }), scope),
  snapshot: async (store, scope) => [
    await seen(store, CALL, scope),
    await seen(store, callNamed(2), scope),
  ],
  changes: {
    "erase a session": (store, scope) =>
      store.erase(scope, { kind: "sessions", ids: ["session-1"] }),
    "erase all": (store, scope) => store.erase(scope, { kind: "all" }),
  },
};

const bad = badFieldsOf<ResultShape>((store, scope, fields) =>
  store.reserve(scope, { ...callNamed(2), ...fields }),
);

export const executionResultStoreContract: Contract<ResultShape> = defineContract<ResultShape>({
  id: "execution-result-store",
  title: "Stores that keep a paid call's answer for a limited time",
  methods: ["reserve", "write", "read", "erase", "sweep"],
  capabilities: storeCapabilities,
  supplies: () => ({ policy: ROOMY }),
  validate: ({ reopen }) =>
    reopen
      ? undefined
      : 'An execution-result-store fixture needs "reopen": another handle on the same data, under `context.policy`.',
  rules: [
    reservedFirst,
    firstWriteStands,
    closedEnvelope,
    sessionsApart,
    fiveStates,
    erasure,
    expiry,
    policyChange,
    scopeRule(probe),
    ownershipRule(probe),
    contentRule<ResultShape>({
      json: [
        {
          write: (store, scope, content) => keep(store, CALL, { content }, scope),
          async read(store, scope) {
            const reading = await store.read(scope, CALL);
            return reading.status === "available" ? reading.envelope.content : undefined;
          },
        },
      ],
    }),
    invalidInputRule(
      probe,
      {
        "operation-key": bad("operationKey", "", undefined),
        "session-id": bad("sessionId", "", undefined),
        selector: {
          field: "selector",
          values: [undefined, { kind: "sessions" }],
          call: (store, scope, selector) => store.erase(scope, selector),
        },
        "sweep-limit": {
          field: "limit",
          values: [-1, 1.5, 1001],
          call: (store, _, limit) => store.sweep(limit),
        },
      },
      strictSlotCases(resultTable),
    ),
    unknownRule(probe, {
      async read(store, scope) {
        const reading = await store.read(scope, callNamed(2));
        return reading.status === "missing" ? undefined : reading;
      },
    }),
    reopenRule(probe, { write: writeRace, erasure: erasureRace }),
    ...generatedRules,
    ...probeRules([resultTable], { since: 2, settleEveryCall: true }),
  ],
});
