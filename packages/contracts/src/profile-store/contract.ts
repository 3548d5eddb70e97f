import type { StoredJson } from "@portproof/core";
import { type Contract, defineContract } from "@portproof/kit";
import { probeRules, range } from "@portproof/probes";
import { flag } from "../shared/flag.js";
import { type ContentField, contentRule } from "../stores/content.js";
import { badFieldsOf, invalidInputRule, unknownRule } from "../stores/input.js";
import { reopenRule, scopeRule } from "../stores/isolation.js";
import {
  BATCH,
  boundaryCase,
  jsonLimitCases,
  strictSlotCases,
  textOfBytes,
  yearsCase,
} from "../stores/limits.js";
import { idsOf, listRule } from "../stores/lists.js";
import { ownershipRule } from "../stores/ownership.js";
import { type StoreProbe, storeCapabilities } from "../stores/shape.js";
import { timeRule } from "../stores/time.js";
import { oneCurrent, races, reinforces, rejects, supersedes } from "./confidence-rules.js";
import { generatedRules } from "./model.js";
import { currentFacts, seen } from "./probes.js";
import type { ProfileShape } from "./shape.js";
import { budgets, identity, states } from "./state-rules.js";
import { facts, profileTables } from "./tables.js";

const probe: StoreProbe<ProfileShape> = {
  write: (store, scope, mark) =>
    store.observe(scope, [seen({ names: [mark] }, 0.5, { sourceEpisodeIds: ["e2", "e1"] })]),
  snapshot: async (store, scope) => [
    await currentFacts(store, scope),
    (await store.history(scope, "city")).items,
  ],
  changes: {
    observe: (store, scope) => store.observe(scope, [seen("mark-3", 0.9)]),
    setIdentity: (store, scope) => store.setIdentity(scope, { names: ["mark-4"] }),
    invalidateBySource: (store, scope) => store.invalidateBySource(scope, ["e1"]),
  },
};

const badObservation = badFieldsOf<ProfileShape>((store, scope, fields) =>
  store.observe(scope, [seen("tea", 1, { key: "drink" }), seen("Faro", 1, fields)]),
);

const valueField: ContentField<ProfileShape, StoredJson> = {
  write: (store, scope, value) => store.observe(scope, [seen(value)]),
  read: async (store, scope) => (await currentFacts(store, scope))[0]?.value,
};

const fieldsUpTo = (count: number): object =>
  Object.fromEntries(range(count).map((at) => [`field${at}`, at]));

const limits = {
  ...strictSlotCases(facts),
  ...jsonLimitCases("value", valueField),
  years: yearsCase<ProfileShape>("at", (store, scope, at) =>
    store.observe(scope, [seen("x", 1, { at })]),
  ),
  // With "identity." before it, a name of 247 bytes makes the longest key.
  "identity-names": boundaryCase<ProfileShape>({
    field: "fields",
    accepted: () => [textOfBytes(247)],
    refused: () => [textOfBytes(248), ""],
    call: (store, scope, name: string) => store.setIdentity(scope, { name: "Ada", [name]: 1 }),
  }),
  "identity-size": boundaryCase<ProfileShape>(
    {
      field: "fields",
      accepted: () => [BATCH],
      refused: () => [BATCH + 1],
      call: (store, scope, count) => store.setIdentity(scope, { ...fieldsUpTo(count) }),
    },
    ["large"],
  ),
  "misspelt-option": boundaryCase<ProfileShape>({
    field: "derivedOn",
    refused: () => [{ derivedOn: "2024-03-01T12:00:00Z" }],
    call: (store, scope, options) => store.observe(scope, [seen("x")], options),
  }),
};

export const profileStoreContract: Contract<ProfileShape> = defineContract<ProfileShape>({
  id: "profile-store",
  title: "Profiles, the facts that an agent holds about a user",
  methods: ["observe", "get", "history", "setIdentity", "invalidateBySource"],
  capabilities: storeCapabilities.extend({
    erasable: flag("It has the `invalidateAll` of an `ErasableProfile`."),
  }),
  members: {
    raiseWatermark: {
      about:
        "`raiseWatermark(store, scope, selector, at)` raises a watermark that guards the store.",
    },
  },
  rules: [
    oneCurrent,
    reinforces,
    supersedes,
    rejects,
    identity,
    states,
    budgets,
    scopeRule(probe, {
      "same-observation": {
        mistake: "Replays are remembered over the whole store, not per scope.",
        async check(t) {
          const store = await t.create();
          for (const scope of [
            { org: "a", uid: "a" },
            { org: "a", uid: "b" },
            { org: "b", uid: "a" },
          ]) {
            const [result] = await store.observe(scope, [seen("Porto")]);
            t.equal(result?.outcome, "created", "Another scope's observation makes no replay");
          }
        },
      },
    }),
    ownershipRule(probe),
    contentRule<ProfileShape>({ json: [valueField] }),
    invalidInputRule(
      probe,
      {
        "bad-confidence-in-batch": badObservation("confidence", -0.1, 1.1, Number.NaN, "1"),
        "bad-key-in-batch": badObservation("key", "", undefined),
        "bad-value-in-batch": badObservation("value", undefined),
        "bad-time-in-batch": badObservation("at", "soon"),
        "bad-identity": {
          field: "fields",
          values: ["Ada", ["Ada"], null],
          call: (store, scope, fields) => store.setIdentity(scope, fields),
        },
        "bad-episode-ids": {
          field: "episodeIds",
          values: ["e1", undefined],
          call: (store, scope, ids) => store.invalidateBySource(scope, ids),
        },
      },
      limits,
    ),
    timeRule<ProfileShape>({
      write: (store, scope, at, key) => store.observe(scope, [seen("x", 0.5, { key, at })]),
      read: async (store, scope) => (await currentFacts(store, scope)).map(({ at }) => at),
    }),
    listRule<ProfileShape>({
      history: {
        add: (store, scope, id) => store.observe(scope, [seen(id)]),
        page: async (store, scope, options) =>
          idsOf(await store.history(scope, "city", options), ({ value }) => String(value)),
      },
    }),
    unknownRule(probe, {
      history: (store, scope) => store.history(scope, "cit"),
      get: (store, scope) => currentFacts(store, { ...scope, uid: "nobody" }),
    }),
    reopenRule(probe, races),
    ...generatedRules,
    ...probeRules(profileTables, { since: 2 }),
  ],
});
