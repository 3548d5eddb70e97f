import type { FactObservation } from "@portproof/core";
import { type Contract, defineContract } from "@portproof/kit";
import { contentRule } from "../stores/content.js";
import { type InvalidCall, invalidInputRule, unknownRule } from "../stores/input.js";
import { reopenRule, scopeRule } from "../stores/isolation.js";
import { idsOf, listRule } from "../stores/lists.js";
import { ownershipRule } from "../stores/ownership.js";
import { type StoreProbe, storeCapabilities } from "../stores/shape.js";
import { timeRule } from "../stores/time.js";
import { oneCurrent, races, reinforces, rejects, supersedes } from "./confidence-rules.js";
import { generatedRules } from "./model.js";
import { currentFacts, seen } from "./probes.js";
import type { ProfileShape } from "./shape.js";
import { budgets, identity, states } from "./state-rules.js";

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

function badObservation(
  field: keyof FactObservation,
  ...values: unknown[]
): InvalidCall<ProfileShape> {
  return {
    field,
    values,
    call: (store, scope, value) =>
      store.observe(scope, [seen("tea", 1, { key: "drink" }), seen("Faro", 1, { [field]: value })]),
  };
}

export const profileStoreContract: Contract<ProfileShape> = defineContract<ProfileShape>({
  id: "profile-store",
  title: "Profiles, the facts that an agent holds about a user",
  methods: ["observe", "get", "history", "setIdentity", "invalidateBySource"],
  capabilities: storeCapabilities,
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
    contentRule<ProfileShape>({
      json: [
        {
          write: (store, scope, value) => store.observe(scope, [seen(value)]),
          read: async (store, scope) => (await currentFacts(store, scope))[0]?.value,
        },
      ],
    }),
    invalidInputRule(probe, {
      "bad-confidence-in-batch": badObservation("confidence", -0.1, 1.1, Number.NaN, "1"),
      "bad-key-in-batch": badObservation("key", "", undefined),
      "bad-value-in-batch": badObservation("value", undefined),
      "bad-time-in-batch": badObservation("at", "soon"),
    }),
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
  ],
});
