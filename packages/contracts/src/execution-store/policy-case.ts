import type { ExecutionMove, SettlementProof, SpendPolicy } from "@portproof/core";
import type { CaseDefinition } from "@portproof/kit";
import { expectFields } from "../paid-calls/checks.js";
import { callNamed, executionProof } from "../paid-calls/fixtures.js";
import { OTHER_USER, SCOPE } from "../stores/shape.js";
import type { JournalShape } from "./shape.js";
import { claimNamed, expectStays, reach } from "./steps.js";

// The sample call costs 6,150, so each policy gives another decision.
const POLICIES: SpendPolicy[] = [
  { version: "allows", caps: [{ per: "orgDay", limit: 9000, action: "block" }] },
  { version: "warns", caps: [{ per: "session", limit: 6000, action: "warn" }] },
  { version: "blocks", caps: [{ per: "operation", limit: 6000, action: "block" }] },
];

/** A journal need not serve governed calls. One that takes a policy must not then ignore it. */
export const policyHonoured: CaseDefinition<JournalShape> = {
  mistake: "A policy is accepted and then ignored. Refuse it, or settle only on a matching proof.",
  async check(t) {
    const store = await t.create();
    for (const policy of POLICIES) {
      const claim = claimNamed(policy.version, { policy });
      // Core's schemas take a policy.
      if (!t.capabilities.strictInput) {
        const tried = await t.attempt(() => store.claim(OTHER_USER, claim));
        if (!tried.ok && tried.code === "invalid_input") t.unsupported("governed calls");
      }
      const holder = await reach(t, store, claim, "observed");
      const proof = executionProof(SCOPE, { ...callNamed(policy.version), policy });
      const altered = (change: Partial<SettlementProof>): ExecutionMove => ({
        to: "settled",
        proof: { ...proof, ...change },
      });
      const unproved: ExecutionMove[] = [
        { to: "settled", amount: proof.amount },
        { to: "settled", amount: proof.amount + 1, proof },
        altered({ scope: OTHER_USER }),
        altered({ tokens: { ...proof.tokens, input: 7 } }),
      ];
      for (const move of unproved) {
        await expectStays(t, store, holder, {
          call: () => store.transition(SCOPE, holder, move),
          codes: ["conflict", "invalid_input", "invalid_transition"],
          promise: "A call with a policy is not settled without a proof that matches",
        });
      }
      await t.resolves(() => store.transition(SCOPE, holder, altered({})), "Its proof settles it");
      const kept = { policy, proof, amount: proof.amount };
      expectFields(t, await store.get(SCOPE, holder.operationKey), kept, "The pricing is kept");
    }
  },
};
