import type { UsageEvent } from "@portproof/core";
import type { Rule } from "@portproof/kit";
import { closedCalls } from "../paid-calls/checks.js";
import { badFieldsOf, invalidInputRule, unknownRule } from "../stores/input.js";
import { reopenRule, scopeRule } from "../stores/isolation.js";
import { idsOf, type ListProbe, listRule } from "../stores/lists.js";
import { ownershipRule } from "../stores/ownership.js";
import type { StoreProbe } from "../stores/shape.js";
import { timeRule } from "../stores/time.js";
import { deliveryRace } from "./rules.js";
import type { InboxShape } from "./shape.js";

/** The STO rules, but for STO-03: the inbox holds no free text. */
export function sharedRules(event: (more: Partial<UsageEvent>) => UsageEvent): Rule<InboxShape>[] {
  const probe: StoreProbe<InboxShape> = {
    write: (inbox, scope, model) => inbox.deliver(scope, event({ model })),
    snapshot: async (inbox, scope) => [
      (await inbox.history(scope)).items,
      (await inbox.pending(scope)).items,
    ],
    changes: { acknowledge: (inbox, scope) => inbox.acknowledge(scope, ["event-1"]) },
  };
  const bad = badFieldsOf<InboxShape>((inbox, scope, fields) =>
    inbox.deliver(scope, event({ id: "event-2", ...fields })),
  );
  const list = (reader: "history" | "pending"): ListProbe<InboxShape> => ({
    add: (inbox, scope, id) => inbox.deliver(scope, event({ id })),
    page: async (inbox, scope, options) =>
      idsOf(await inbox[reader](scope, options), ({ id }) => id),
  });
  return [
    scopeRule(probe),
    ownershipRule(probe),
    invalidInputRule(probe, {
      id: bad("id", "", undefined),
      evidence: bad("evidence", undefined, { status: "guessed" }),
      count: {
        ...bad(
          "evidence",
          ...[-1, 1.5, Number.NaN].map((input) => ({ status: "known", tokens: { input } })),
        ),
        field: "input",
      },
      "acknowledged-id": {
        field: "ids",
        values: ["", 7],
        call: (inbox, scope, id) => inbox.acknowledge(scope, ["event-1", id]),
      },
      ...closedCalls<InboxShape, UsageEvent>(
        "event",
        () => event({ id: "event-2" }),
        (inbox, scope, offered) => inbox.deliver(scope, offered),
      ),
    }),
    timeRule<InboxShape>({
      write: (inbox, scope, at, id) => inbox.deliver(scope, event({ id, at })),
      read: async (inbox, scope) => (await inbox.history(scope)).items.map(({ at }) => at),
    }),
    listRule({ history: list("history"), pending: list("pending") }),
    unknownRule(probe, {
      history: (inbox, scope) => inbox.history({ ...scope, uid: "nobody" }),
      pending: (inbox, scope) => inbox.pending({ ...scope, uid: "nobody" }),
    }),
    reopenRule(probe, { delivery: deliveryRace }),
  ];
}
