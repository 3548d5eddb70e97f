import type { SettlementProof } from "@portproof/core";
import { executionJournal } from "@portproof/core/internal";
import type { Mutant } from "@portproof/kit";
import {
  type Journal,
  tableMutant as mutant,
  recoveryMutants,
  shop,
} from "../execution-store/shop.js";
import { sharedMutants } from "../paid-calls/shared.js";

const { open, claimAgain, transition } = executionJournal;

function trusts(field: keyof SettlementProof): Mutant<Journal> {
  return mutant(
    "GEX-02",
    `trusts-proof-${field.toLowerCase()}`,
    `does not compare the proof's ${field}`,
    {
      transition(record, token, move, now) {
        if (move.to !== "settled" || !move.proof) return transition(record, token, move, now);
        const { tokens } = move.proof;
        const taken =
          field === "tokens"
            ? { evidence: { status: "known" as const, tokens } }
            : { [field]: move.proof[field] };
        const { state, amount, proof } = transition(
          { ...record, ...taken },
          token,
          move,
          now,
        ).record;
        return { dispatch: false, record: { ...record, state, amount, proof } };
      },
    },
  );
}

export const mutants: Mutant<Journal>[] = [
  mutant("GEX-01", "drops-policy", "has no column for the policy", {
    open: (scope, claim, now) => open(scope, { ...claim, policy: undefined }, now),
  }),
  mutant("GEX-01", "compares-policy-version", "takes two policies of one version for the same", {
    claimAgain: (record, claim) =>
      claimAgain(
        record,
        claim.policy?.version === record.policy?.version
          ? { ...claim, policy: record.policy }
          : claim,
      ),
  }),
  mutant("GEX-01", "no-policy-matches-any", "compares the policy only if the claim has one", {
    claimAgain: (record, claim) =>
      claimAgain(record, { ...claim, policy: claim.policy ?? record.policy }),
  }),
  ...(["scope", "operationKey", "callId", "sessionId", "tokens", "price", "policy"] as const).map(
    trusts,
  ),
  shop.mutant(
    "GEX-02",
    "proof-is-open",
    "strips a prompt from the proof instead of refusing it",
    (sound) => ({
      transition(scope, holder, move) {
        if (move.to !== "settled" || !move.proof) return sound.transition(scope, holder, move);
        const { prompt: _prompt, ...proof } = move.proof as SettlementProof & { prompt?: string };
        return sound.transition(scope, holder, { ...move, proof });
      },
    }),
  ),
  mutant("GEX-02", "proof-is-optional", "settles a governed call as a plain one", {
    transition: (record, token, move, now) =>
      transition(
        move.to === "settled" && !move.proof ? { ...record, policy: undefined } : record,
        token,
        move,
        now,
      ),
  }),
  mutant("GEX-03", "reopens-finished-call", "treats a completed key as free", {
    claimAgain: (record, claim) => ({
      ...claimAgain(record, claim),
      acquired: record.state === "completed",
    }),
  }),
  mutant("GEX-03", "replay-lacks-outcome", "returns a finished record without its proof", {
    claimAgain: (record, claim) => claimAgain({ ...record, proof: undefined }, claim),
  }),
  ...recoveryMutants("GEX-03"),
  ...sharedMutants(shop, "list"),
];
