import type { Settlement } from "@portproof/core";
import type { Rule } from "@portproof/kit";
import type { Race } from "@portproof/probes";
import { closedCalls } from "../paid-calls/checks.js";
import { badFieldsOf, invalidInputRule, unknownRule } from "../stores/input.js";
import { reopenRule, scopeRule } from "../stores/isolation.js";
import { idsOf, type ListProbe, listRule } from "../stores/lists.js";
import { ownershipRule } from "../stores/ownership.js";
import type { StoreProbe } from "../stores/shape.js";
import { timeRule } from "../stores/time.js";
import { replayRace, rivalRace, totalsRace } from "./charge-rules.js";
import type { SettlementShape } from "./shape.js";
import { type charge, totalsOf } from "./steps.js";

/** The STO rules, but for STO-03: a receipt holds no free text. */
export function sharedRules(
  settlement: typeof charge,
  races: Record<string, Race<SettlementShape>> = {},
): Rule<SettlementShape>[] {
  const probe: StoreProbe<SettlementShape> = {
    write: (store, scope, model) => store.settle(scope, settlement(1, { model })),
    snapshot: async (store, scope) => [
      await store.get(scope, "1"),
      (await store.list(scope)).items,
      (await store.pending(scope, "billing")).items,
      // The day total is the org's, so a neighbour may move it.
      (await totalsOf(store, { scope }))[0],
    ],
    changes: { acknowledge: (store, scope) => store.acknowledge(scope, "billing", ["1"]) },
  };
  const bad = badFieldsOf<SettlementShape>((store, scope, fields) =>
    store.settle(scope, settlement(2, fields)),
  );
  const add: ListProbe<SettlementShape>["add"] = (store, scope, id) =>
    store.settle(scope, settlement(id));
  return [
    scopeRule(probe),
    ownershipRule(probe),
    invalidInputRule(probe, {
      id: bad("id", "", undefined),
      amount: bad("amount", -1, 0.5, Number.NaN, Number.POSITIVE_INFINITY, "5", undefined),
      consumer: bad("consumers", ["billing", ""]),
      count: {
        ...bad("usage", ...[-1, 1.5].map((input) => ({ status: "known", tokens: { input } }))),
        field: "input",
      },
      ...closedCalls<SettlementShape, Settlement>(
        "settlement",
        () => settlement(2),
        (store, scope, offered) => store.settle(scope, offered),
      ),
    }),
    timeRule<SettlementShape>({
      write: (store, scope, at, id) => store.settle(scope, settlement(id, { at })),
      read: async (store, scope) => (await store.list(scope)).items.map(({ at }) => at),
    }),
    listRule<SettlementShape>({
      list: {
        add,
        page: async (store, scope, options) =>
          idsOf(await store.list(scope, options), ({ id }) => id),
      },
      pending: {
        add,
        page: async (store, scope, options) =>
          idsOf(await store.pending(scope, "billing", options), ({ id }) => id),
      },
    }),
    unknownRule(
      probe,
      {
        get: (store, scope) => store.get(scope, "unknown"),
        pending: (store, scope) => store.pending(scope, "nobody"),
      },
      {
        async totals(t) {
          const store = await t.create();
          t.equal(
            await t.resolves(() => totalsOf(store), "Reading is no error"),
            [0, 0],
            "A total that never moved is 0",
          );
        },
      },
    ),
    reopenRule(probe, { replay: replayRace, rivals: rivalRace, totals: totalsRace, ...races }),
  ];
}
