import { type Contract, defineContract } from "@portproof/kit";
import { inOtherZones, probeRules } from "@portproof/probes";
import { badFieldsOf, invalidInputRule, unknownRule } from "../stores/input.js";
import { reopenRule, scopeRule } from "../stores/isolation.js";
import { strictSlotCases, yearsCase } from "../stores/limits.js";
import { ownershipRule } from "../stores/ownership.js";
import { SCOPE, type StoreProbe, storeCapabilities } from "../stores/shape.js";
import { timeRule } from "../stores/time.js";
import { generatedRules } from "./model.js";
import { atomic, COUNTERS, exact, expectUtcDays, races, reach, totals, utcDays } from "./rules.js";
import type { SpendShape } from "./shape.js";
import { charges, spendTables } from "./tables.js";

// The day total is the org's, so only the session total can carry a scope's mark.
const probe: StoreProbe<SpendShape> = {
  write: (store, scope, mark) =>
    store.add(scope, { ...COUNTERS, amount: Number(mark.replace("mark-", "")) }),
  async snapshot(store, scope) {
    const { sessionTotal } = await store.peek(scope, { ...COUNTERS });
    return sessionTotal ? [`mark-${sessionTotal}`] : [];
  },
};

const bad = badFieldsOf<SpendShape>((store, scope, fields) =>
  store.add(scope, { ...COUNTERS, amount: 1, ...fields }),
);

export const spendStoreContract: Contract<SpendShape> = defineContract<SpendShape>({
  id: "spend-store",
  title: "Spend totals, per session and per org and day",
  methods: ["add", "peek"],
  capabilities: storeCapabilities,
  rules: [
    atomic,
    utcDays,
    reach,
    exact,
    scopeRule(probe),
    ownershipRule(probe),
    invalidInputRule(
      probe,
      {
        "bad-session": bad("sessionId", "", undefined),
        "bad-time": bad("at", "soon", "2024-03-01T09:00:00", undefined),
      },
      {
        ...strictSlotCases(charges),
        years: yearsCase<SpendShape>("at", (store, scope, at) =>
          store.add(scope, { ...COUNTERS, at, amount: 1 }),
        ),
      },
    ),
    timeRule<SpendShape>(undefined, {
      "process-zone": {
        mistake: "The day is taken from the local date.",
        check: (t) =>
          inOtherZones(t, () =>
            expectUtcDays(t, "2024-03-01T23:59:59.999Z", "2024-03-02T00:00:00.000Z"),
          ),
      },
    }),
    unknownRule(
      probe,
      {},
      {
        async "zero-totals"(t) {
          const store = await t.create();
          const read = await t.resolves(() => store.peek(SCOPE, COUNTERS), "peek is no error");
          t.equal(totals(read), [0, 0], "A counter that was never written is 0");
        },
      },
    ),
    reopenRule(probe, races),
    ...generatedRules,
    ...probeRules(spendTables, { since: 2 }),
  ],
});
