import type { ExecutionMove, SettlementProof } from "@portproof/core";
import { type Contract, defineContract } from "@portproof/kit";
import { onOneHandle, probeRules, ROUNDS, soleWinner, storeRule } from "@portproof/probes";
import { expectConflicts } from "../execution-store/claim-rules.js";
import { recoveryCases } from "../execution-store/lease-rules.js";
import type { JournalCheck, JournalShape } from "../execution-store/shape.js";
import { sharedRules } from "../execution-store/shared-rules.js";
import {
  type Claims,
  claimNamed,
  expectClosed,
  expectStays,
  JOURNAL_METHODS,
  reach,
} from "../execution-store/steps.js";
import { governedClaims } from "../execution-store/tables.js";
import { expectFields, otherPolicies, otherPrices, reordered } from "../paid-calls/checks.js";
import {
  callNamed,
  executionProof,
  governedExecutionFixture,
  samplePolicy,
} from "../paid-calls/fixtures.js";
import { OTHER_ORG, OTHER_USER, SCOPE, storeCapabilities } from "../stores/shape.js";

const governed: Claims = (name, more) => governedExecutionFixture({ ...callNamed(name), ...more });
const REFUSED = ["conflict", "invalid_input", "invalid_transition"];

const policyBound = storeRule<JournalShape>({
  id: "GEX-01",
  title: "the policy is bound at claim, and the same key under another policy is a conflict",
  mistake: "The policy is not stored, or a repeated claim compares only its version.",
  cases: {
    async kept(t) {
      const store = await t.create();
      await reach(t, store, governed(1), "completed");
      expectFields(
        t,
        await store.get(SCOPE, "op-1"),
        { policy: samplePolicy() },
        "The policy stays on the record",
      );
      await t.resolves(
        () => store.claim(SCOPE, reordered(governed(1))),
        "The same policy is no conflict, whatever its key order",
      );
    },
    "other-policy": (t) =>
      expectConflicts(
        t,
        governed(1),
        otherPolicies().map((policy) => ({ policy })),
      ),
    "governed-then-plain": (t) => expectConflicts(t, governed(1), [{ policy: undefined }]),
    "plain-then-governed": (t) => expectConflicts(t, claimNamed(1), [{ policy: samplePolicy() }]),
    concurrent: onOneHandle(async (t, handle) => {
      for (const round of ROUNDS) {
        await soleWinner(
          t,
          (racer) =>
            handle(racer).claim(
              SCOPE,
              governed(round, { policy: { ...samplePolicy(), version: `v${racer}` } }),
            ),
          "conflict",
        );
      }
    }),
  },
});

function mismatches(changes: () => Partial<SettlementProof>[]): (t: JournalCheck) => Promise<void> {
  return async (t) => {
    const store = await t.create();
    const holder = await reach(t, store, governed(1), "observed");
    const settle = (change = {}) =>
      store.transition(SCOPE, holder, {
        to: "settled",
        proof: { ...executionProof(SCOPE), ...change },
      });
    for (const change of changes()) {
      const promise = `A proof with another ${Object.keys(change)} is refused`;
      await expectStays(t, store, holder, {
        call: () => settle(change),
        codes: REFUSED,
        promise,
      });
    }
    await t.resolves(settle, "The matching proof is accepted");
  };
}

const provedSettlement = storeRule<JournalShape>({
  id: "GEX-02",
  title: "`settled` needs a closed proof that matches the record",
  mistake: "The proof is stored unchecked, or only some of its fields are compared.",
  cases: {
    "other-scope": mismatches(() => [{ scope: OTHER_USER }, { scope: OTHER_ORG }]),
    "other-operation-or-call": mismatches(() => [{ operationKey: "op-2" }, { callId: "call-2" }]),
    "other-session-or-model": mismatches(() => [{ sessionId: "session-2" }, { model: "model-2" }]),
    "other-usage": mismatches(() => {
      const { tokens } = executionProof(SCOPE);
      const swapped = { ...tokens, input: tokens.output, output: tokens.input };
      return [
        { tokens: swapped },
        ...Object.keys(tokens).map((kind) => ({ tokens: { ...tokens, [kind]: 7 } })),
      ];
    }),
    "other-price": mismatches(() => otherPrices().map((price) => ({ price }))),
    "other-policy": mismatches(() => otherPolicies().map((policy) => ({ policy }))),
    async "no-proof"(t) {
      const store = await t.create();
      const holder = await reach(t, store, governed(1), "observed");
      const call = () => store.transition(SCOPE, holder, { to: "settled", amount: 6150 });
      await expectStays(t, store, holder, {
        call,
        codes: REFUSED,
        promise: "A governed call is not settled without a proof",
      });
    },
    async "extra-field"(t) {
      const store = await t.create();
      const holder = await reach(t, store, governed(1), "observed");
      await expectClosed(t, store, holder, () => ({ to: "settled", proof: executionProof(SCOPE) }));
    },
    async "second-proof"(t) {
      const store = await t.create();
      const holder = await reach(t, store, governed(1), "settled");
      const move: ExecutionMove = { to: "settled", proof: executionProof(SCOPE) };
      await t.resolves(
        () => store.transition(SCOPE, holder, reordered(move)),
        "The same proof is a replay",
      );
      const proof = executionProof(SCOPE, { id: "settlement-2" });
      const call = () => store.transition(SCOPE, holder, { to: "settled", proof });
      await expectStays(t, store, holder, {
        call,
        codes: REFUSED,
        promise: "A stored proof cannot be replaced",
      });
    },
  },
});

const outcomeReplayed = storeRule<JournalShape>({
  id: "GEX-03",
  title: "claiming a settled operation replays its outcome, and recovery is fenced",
  mistake: "A finished record is opened again or loses its proof, or recovery is not fenced.",
  cases: {
    async "claim-replays"(t) {
      const store = await t.create();
      for (const state of ["settled", "completed"] as const) {
        const holder = await reach(t, store, governed(state), state);
        const { acquired, record } = await t.resolves(
          () => store.claim(SCOPE, governed(state)),
          "The claim is a replay",
        );
        t.equal(acquired, false, `A ${state} operation is not acquired again`);
        const outcome = { state, amount: 6150, proof: executionProof(SCOPE, callNamed(state)) };
        expectFields(t, record, outcome, "The claim returns the stored outcome");
        const step = await t.attempt(() =>
          store.transition(SCOPE, { ...holder, token: record.token }, { to: "dispatching" }),
        );
        t.equal(step.ok, false, `A ${state} operation is never dispatched`);
      }
    },
    ...recoveryCases(governed),
  },
});

export const governedExecutionContract: Contract<JournalShape> = defineContract<JournalShape>({
  id: "governed-execution",
  title: "Journals that bind a call to a spending policy",
  methods: JOURNAL_METHODS,
  capabilities: storeCapabilities,
  rules: [
    policyBound,
    provedSettlement,
    outcomeReplayed,
    ...sharedRules(governed),
    ...probeRules([governedClaims], { since: 2 }),
  ],
});
