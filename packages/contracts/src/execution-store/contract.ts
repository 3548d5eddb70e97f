import { type Contract, defineContract } from "@portproof/kit";
import { probeRules, range, storeRule } from "@portproof/probes";
import { OTHER_ORG, OTHER_USER, SCOPE, storeCapabilities } from "../stores/shape.js";
import { claimedOnce, identityBound } from "./claim-rules.js";
import { reconciliation, recovery } from "./lease-rules.js";
import { generatedRules } from "./model.js";
import { evidenceKept, movesFollowTable } from "./move-rules.js";
import type { JournalShape } from "./shape.js";
import { sharedRules } from "./shared-rules.js";
import { claimNamed, JOURNAL_METHODS, reach, STATES } from "./steps.js";
import { claims, settledCalls } from "./tables.js";

const listedByState = storeRule<JournalShape>({
  id: "EXE-07",
  title: "listing by state is scoped, bounded and paged",
  mistake: "The state is filtered after the limit, or its index lacks the scope or is not kept up.",
  cases: {
    async "each-state"(t) {
      const store = await t.create();
      for (const state of STATES) await reach(t, store, claimNamed(state), state);
      for (const scope of [OTHER_USER, OTHER_ORG])
        await reach(t, store, claimNamed("theirs"), "dispatching", scope);
      for (const state of STATES) {
        const { items } = await store.list(SCOPE, { state });
        t.equal(
          items.map(({ operationKey }) => operationKey),
          [`op-${state}`],
          `The list holds the scope's ${state} records, and no other`,
        );
      }
    },
    async paging(t) {
      const store = await t.create();
      for (const at of range(10))
        await reach(t, store, claimNamed(at), at % 2 ? "aborted" : "prepared");
      const pages: string[][] = [];
      let cursor: string | undefined;
      do {
        const page = await store.list(SCOPE, {
          state: "aborted",
          limit: 2,
          ...(cursor && { cursor }),
        });
        pages.push(page.items.map(({ operationKey }) => operationKey));
        cursor = page.cursor;
      } while (cursor && pages.length < 3);
      t.equal(
        pages.map(({ length }) => length),
        [2, 2, 1],
        "The state is filtered before the limit",
      );
      t.equal(
        pages.flat().sort(),
        ["op-1", "op-3", "op-5", "op-7", "op-9"],
        "Pages visit each record of that state once",
      );
    },
  },
});

export const executionStoreContract: Contract<JournalShape> = defineContract<JournalShape>({
  id: "execution-store",
  title: "Journals that let a paid call be dispatched once",
  methods: JOURNAL_METHODS,
  capabilities: storeCapabilities,
  rules: [
    claimedOnce,
    identityBound,
    movesFollowTable,
    evidenceKept,
    reconciliation,
    recovery,
    listedByState,
    ...sharedRules(claimNamed),
    ...probeRules([claims, settledCalls], { since: 2, settleEveryCall: true }),
    ...generatedRules,
  ],
});
