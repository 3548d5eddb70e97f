import { type Contract, defineContract } from "@portproof/kit";
import { inOtherZones, probeRules } from "@portproof/probes";
import { contentRule } from "../stores/content.js";
import { badFieldsOf, invalidInputRule, unknownRule } from "../stores/input.js";
import { reopenRule, scopeRule } from "../stores/isolation.js";
import { strictSlotCases } from "../stores/limits.js";
import { idsOf, listRule } from "../stores/lists.js";
import { ownershipRule } from "../stores/ownership.js";
import { type StoreProbe, storeCapabilities } from "../stores/shape.js";
import { timeRule } from "../stores/time.js";
import { generatedRules } from "./model.js";
import {
  cancelling,
  expectStamp,
  listing,
  registerRace,
  replacing,
  routine,
  whole,
} from "./rules.js";
import type { RoutineShape } from "./shape.js";
import { routines } from "./tables.js";

const probe: StoreProbe<RoutineShape> = {
  write: (store, scope, mark) =>
    store.register(scope, routine({ goal: mark, input: { tags: [mark] } })),
  async snapshot(store, scope) {
    const got = await store.get(scope, "r1");
    const { items } = await store.list();
    return [got, items.filter((one) => one.scope.org === scope.org && one.scope.uid === scope.uid)];
  },
  changes: {
    register: (store, scope) => store.register(scope, routine({ input: { changed: [true] } })),
    cancel: (store, scope) => store.cancel(scope, "r1"),
  },
};

const bad = badFieldsOf<RoutineShape>((store, scope, fields) =>
  store.register(scope, routine(fields)),
);

export const routineStoreContract: Contract<RoutineShape> = defineContract<RoutineShape>({
  id: "routine-store",
  title: "Routines, which are scheduled goals",
  methods: ["register", "get", "cancel", "list"],
  capabilities: storeCapabilities,
  rules: [
    whole,
    replacing,
    cancelling,
    listing,
    scopeRule(probe),
    ownershipRule(probe),
    contentRule<RoutineShape>({
      text: [
        {
          write: (store, scope, goal) => store.register(scope, routine({ goal })),
          read: async (store, scope) => (await store.get(scope, "r1"))?.goal,
        },
      ],
      json: [
        {
          write: (store, scope, input) => store.register(scope, routine({ input })),
          read: async (store, scope) => (await store.get(scope, "r1"))?.input,
        },
      ],
    }),
    invalidInputRule(
      probe,
      {
        "bad-id": bad("id", "", undefined),
        "bad-goal": bad("goal", undefined, 7),
        "bad-schedule": bad("schedule", "", undefined),
      },
      strictSlotCases(routines),
    ),
    timeRule<RoutineShape>(undefined, {
      "process-zone": {
        mistake: "The stamp is stored without a zone, and read back as local time.",
        check: (t) => inOtherZones(t, () => expectStamp(t)),
      },
    }),
    listRule<RoutineShape>({
      routines: {
        // Spread over scopes that reuse ids, since an id alone is no cursor here.
        add: (store, { org }, id) =>
          store.register({ org, uid: id.slice(0, -1) }, routine({ id: id.slice(-1), goal: id })),
        page: async (store, _scope, options) =>
          idsOf(await store.list(options), ({ goal }) => goal),
      },
    }),
    unknownRule(probe, { get: (store, scope) => store.get(scope, "r") }),
    reopenRule(probe, { "concurrent-registers": registerRace }),
    ...generatedRules,
    ...probeRules([routines], { since: 2 }),
  ],
});
