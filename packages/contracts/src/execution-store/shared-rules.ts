import type {
  ExecutionClaim,
  ExecutionHolder,
  ExecutionMove,
  ExecutionState,
} from "@portproof/core";
import type { Rule } from "@portproof/kit";
import { closedCalls } from "../paid-calls/checks.js";
import { badFieldsOf, invalidInputRule, unknownRule } from "../stores/input.js";
import { reopenRule, scopeRule } from "../stores/isolation.js";
import { yearsCase } from "../stores/limits.js";
import { idsOf, listRule } from "../stores/lists.js";
import { ownershipRule } from "../stores/ownership.js";
import type { StoreProbe } from "../stores/shape.js";
import { timeRule } from "../stores/time.js";
import { callIdRace, claimRace } from "./claim-rules.js";
import { recoveryRace } from "./lease-rules.js";
import { dispatchRace } from "./move-rules.js";
import type { JournalShape } from "./shape.js";
import { type Claims, expectClosed, HOUR_MS, moveTo, reach } from "./steps.js";

type Probe = StoreProbe<JournalShape, ExecutionHolder>;

function probeOf(claims: Claims): Probe {
  const move =
    (to: ExecutionState): NonNullable<Probe["changes"]>[string] =>
    async (store, scope, written) => {
      const { model = "" } = (await store.get(scope, "op-1")) ?? {};
      return store.transition(
        scope,
        written.at(-1) as ExecutionHolder,
        moveTo(to, claims(1, { model }), scope),
      );
    };
  return {
    async write(store, scope, mark) {
      const { record } = await store.claim(scope, claims(1, { model: mark }));
      return { operationKey: "op-1", token: record.token };
    },
    snapshot: async (store, scope) => [
      await store.get(scope, "op-1"),
      (await store.list(scope)).items,
    ],
    changes: {
      renew: (store, scope, written) =>
        store.renew(scope, written.at(-1) as ExecutionHolder, 2 * HOUR_MS),
      dispatching: move("dispatching"),
      observed: move("observed"),
      settled: move("settled"),
      recover: (store, scope) => store.recover(scope, "op-1", HOUR_MS),
    },
  };
}

/** The STO rules, but for STO-03: the journal holds no free text. */
export function sharedRules(claims: Claims): Rule<JournalShape>[] {
  const probe = probeOf(claims);
  const badClaim = badFieldsOf<JournalShape>((store, scope, fields) =>
    store.claim(scope, claims(2, fields)),
  );
  return [
    scopeRule(probe),
    ownershipRule(probe),
    invalidInputRule(
      probe,
      {
        "operation-key": badClaim("operationKey", "", undefined),
        "call-id": badClaim("callId", "", undefined),
        lease: badClaim("leaseMs", 0, -1, Number.NaN, undefined),
        ...closedCalls<JournalShape, ExecutionClaim>(
          "claim",
          () => claims(2),
          (store, scope, claim) => store.claim(scope, claim),
        ),
      },
      {
        // Offered where the move itself is due, so that the field is the only thing wrong.
        "content-in-move": async (t) => {
          const store = await t.create();
          const holder = await reach(t, store, claims(1), "dispatching");
          const move = (): ExecutionMove => moveTo("observed", claims(1));
          await expectClosed(t, store, holder, move);
        },
        years: yearsCase<JournalShape>("deadline", (store, scope, deadline) =>
          store.claim(scope, claims(1, { deadline })),
        ),
      },
    ),
    timeRule<JournalShape>({
      write: (store, scope, deadline, mark) => store.claim(scope, claims(mark, { deadline })),
      read: async (store, scope) => (await store.list(scope)).items.map(({ deadline }) => deadline),
    }),
    listRule<JournalShape>({
      list: {
        add: (store, scope, id) => store.claim(scope, claims(id, { operationKey: id })),
        page: async (store, scope, options) =>
          idsOf(await store.list(scope, options), ({ operationKey }) => operationKey),
      },
    }),
    unknownRule(probe, {
      get: (store, scope) => store.get(scope, "op-unknown"),
      list: (store, scope) => store.list(scope, { state: "settled" }),
    }),
    reopenRule(probe, {
      claim: claimRace,
      "call-id": callIdRace,
      dispatch: dispatchRace,
      recovery: recoveryRace(claims),
    }),
  ];
}
