import type { StoredJson } from "@portproof/core";
import { type Contract, defineContract } from "@portproof/kit";
import { probeRules } from "@portproof/probes";
import { flag } from "../shared/flag.js";
import { type ContentField, contentRule } from "../stores/content.js";
import { badFieldsOf, invalidInputRule, unknownRule } from "../stores/input.js";
import { reopenRule, scopeRule } from "../stores/isolation.js";
import {
  BATCH,
  boundaryCase,
  jsonLimitCases,
  strictSlotCases,
  yearsCase,
} from "../stores/limits.js";
import { idsOf, listRule } from "../stores/lists.js";
import { ownershipRule } from "../stores/ownership.js";
import { type StoreProbe, storeCapabilities } from "../stores/shape.js";
import { timeRule } from "../stores/time.js";
import { concurrent, expectedLength, races, replays } from "./append-rules.js";
import { generatedRules } from "./model.js";
import { idsUpTo, message, messages } from "./probes.js";
import { lifecycle, order, windows } from "./read-rules.js";
import type { SessionShape } from "./shape.js";
import { messageTable } from "./tables.js";

const probe: StoreProbe<SessionShape> = {
  write: (store, scope, mark) =>
    store.append(scope, "s1", [
      message("m1", { content: [{ text: mark }], toolCalls: [{ id: "c1" }] }),
    ]),
  snapshot: async (store, scope) => [
    await store.load(scope, "s1"),
    await store.load(scope, "s1", { last: 1 }),
    (await store.list(scope)).items,
  ],
  changes: {
    append: (store, scope) =>
      store.append(scope, "s1", messages("m3", "m2"), { expectedLength: 1 }),
    delete: (store, scope) => store.delete(scope, "s1"),
  },
};

const badMessage = badFieldsOf<SessionShape>((store, scope, fields) =>
  store.append(scope, "s1", [message("m2"), message("m3", fields)]),
);
const badOption = badFieldsOf<SessionShape>((store, scope, fields) =>
  store.load(scope, "s1", fields),
);

const contentField: ContentField<SessionShape, StoredJson> = {
  write: (store, scope, content) => store.append(scope, "s1", [message("m1", { content })]),
  read: async (store, scope) => (await store.load(scope, "s1"))[0]?.content,
};

const limits = {
  ...strictSlotCases(messageTable),
  ...jsonLimitCases("content", contentField),
  years: yearsCase<SessionShape>("at", (store, scope, at) =>
    store.append(scope, "s1", [message("m1", { at })]),
  ),
  "batch-size": boundaryCase<SessionShape>(
    {
      field: "messages",
      accepted: () => [BATCH],
      refused: () => [BATCH + 1],
      call: (store, scope, count) => store.append(scope, "s1", messages(...idsUpTo(count))),
    },
    ["large"],
  ),
  "last-and-paging": boundaryCase<SessionShape>({
    field: "last",
    refused: () => [{ after: "m1" }, { limit: 1 }],
    call: (store, scope, paging: object) => store.load(scope, "s1", { last: 1, ...paging }),
  }),
  "misspelt-option": boundaryCase<SessionShape>({
    field: "expectLength",
    refused: () => [{ expectLength: 1 }],
    call: (store, scope, options) => store.append(scope, "s1", messages("m1"), options),
  }),
};

export const sessionStoreContract: Contract<SessionShape> = defineContract<SessionShape>({
  id: "session-store",
  title: "Sessions, which hold an agent's conversations",
  methods: ["append", "load", "list", "delete"],
  capabilities: storeCapabilities.extend({
    erasable: flag("It has the `erase` of a `CopySurface`."),
  }),
  rules: [
    order,
    windows,
    concurrent,
    replays,
    expectedLength,
    lifecycle,
    scopeRule(probe),
    ownershipRule(probe),
    contentRule<SessionShape>({ json: [contentField] }),
    invalidInputRule(
      probe,
      {
        "bad-id-in-batch": badMessage("id", "", undefined),
        "bad-role-in-batch": badMessage("role", undefined),
        "bad-time-in-batch": badMessage("at", "soon"),
        "no-session": {
          field: "sessionId",
          values: ["", undefined],
          call: (store, scope, id) => store.append(scope, id, messages("m2")),
        },
        "delete-no-session": {
          field: "sessionId",
          values: [undefined],
          call: (store, scope, id) => store.delete(scope, id),
        },
        "bad-last": badOption("last", -1, 1.5),
        "bad-limit": badOption("limit", -1, 1001),
      },
      limits,
    ),
    timeRule<SessionShape>({
      write: (store, scope, at, id) => store.append(scope, "s1", [message(id, { at })]),
      read: async (store, scope) => (await store.load(scope, "s1")).map(({ at }) => at),
    }),
    listRule<SessionShape>({
      sessions: {
        add: (store, scope, id) => store.append(scope, id, messages("m1")),
        page: async (store, scope, options) =>
          idsOf(await store.list(scope, options), ({ sessionId }) => sessionId),
      },
    }),
    unknownRule(probe, {
      load: (store, scope) => store.load(scope, "s"),
      "load with last": (store, scope) => store.load(scope, "s", { last: 5 }),
      "load after an unknown id": (store, scope) => store.load(scope, "s1", { after: "unknown" }),
      list: (store, scope) => store.list({ ...scope, uid: "nobody" }),
    }),
    reopenRule(probe, races),
    ...generatedRules,
    ...probeRules([messageTable], { since: 2 }),
  ],
});
