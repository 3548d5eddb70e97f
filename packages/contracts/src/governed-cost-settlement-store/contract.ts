import type { Settlement, SpendCap, SpendPolicy } from "@portproof/core";
import { type Contract, defineContract } from "@portproof/kit";
import {
  onOneHandle,
  probeRules,
  type Race,
  ROUNDS,
  soleWinner,
  storeRule,
} from "@portproof/probes";
import { SETTLEMENT_METHODS, settlementRules } from "../cost-settlement-store/contract.js";
import type { SettlementShape } from "../cost-settlement-store/shape.js";
import { sharedRules } from "../cost-settlement-store/shared-rules.js";
import { charge, expectConflicts, totalsOf } from "../cost-settlement-store/steps.js";
import { governedReceipts } from "../cost-settlement-store/tables.js";
import { allSucceed, expectFields, otherPolicies, reordered } from "../paid-calls/checks.js";
import { samplePolicy } from "../paid-calls/fixtures.js";
import { minute, OTHER_ORG, OTHER_USER, SCOPE, storeCapabilities } from "../stores/shape.js";

const governed: typeof charge = (id, more) => charge(id, { policy: samplePolicy(), ...more });
const capped = (...caps: SpendCap[]): SpendPolicy => ({ version: "policy-1", caps });
const ALLOW = { outcome: "allow", crossed: [] };

const crossingRace: Race<SettlementShape> = async (t, handle) => {
  for (const round of ROUNDS) {
    const policy = capped({ per: "orgDay", limit: 12, action: "block" });
    const outcomes = await allSucceed(t, (racer) => {
      const settlement = charge(`${round}-${racer}`, { policy, at: minute(1440 * round) });
      return handle(racer).settle({ ...SCOPE, uid: `user-${racer % 4}` }, settlement);
    });
    const decisions = outcomes.map(({ receipt }) => receipt.decision);
    t.equal(
      decisions.filter((one) => one?.crossed[0]?.first).length,
      1,
      "Exactly one settlement is the first to cross a cap",
    );
    t.equal(
      decisions.filter((one) => one?.outcome === "allow").length,
      2,
      "Two charges of 5 fit under a cap of 12",
    );
  }
};

const decidedWithCharge = storeRule<SettlementShape>({
  id: "GSE-01",
  title: "the decision is made in the step that charges, and a block never refuses the charge",
  mistake: "Caps are compared with totals that were read apart from the charge, or before it.",
  cases: {
    async "warn-then-block"(t) {
      const store = await t.create();
      const warn: SpendCap = { per: "session", limit: 10, action: "warn" };
      const block: SpendCap = { per: "session", limit: 15, action: "block" };
      const steps = [
        [10, ALLOW],
        [1, { outcome: "warn", crossed: [{ ...warn, first: true }] }],
        [
          5,
          {
            outcome: "block",
            crossed: [
              { ...warn, first: false },
              { ...block, first: true },
            ],
          },
        ],
        [
          0,
          {
            outcome: "block",
            crossed: [
              { ...warn, first: false },
              { ...block, first: false },
            ],
          },
        ],
        [
          4,
          {
            outcome: "block",
            crossed: [
              { ...warn, first: false },
              { ...block, first: false },
            ],
          },
        ],
      ] as const;
      for (const [id, [amount, decision]] of steps.entries()) {
        const { receipt } = await t.resolves(
          () => store.settle(SCOPE, charge(id, { amount, policy: capped(warn, block) })),
          "A charge is never refused, since the money is spent",
        );
        t.equal(receipt.decision, decision, "A cap is crossed once the total is above its limit");
        t.equal(
          (await store.get(SCOPE, String(id)))?.decision,
          decision,
          "The decision is stored on the receipt",
        );
      }
      t.equal(await totalsOf(store), [20, 20], "Blocked charges count too");
    },
    async "each-kind-of-cap"(t) {
      const store = await t.create();
      await store.settle(OTHER_ORG, charge("a", { amount: 1000 }));
      await store.settle(OTHER_USER, charge("b", { amount: 100 }));
      await store.settle(SCOPE, charge("c", { amount: 10 }));
      const spent = [
        ["operation", 1],
        ["session", 11],
        ["orgDay", 111],
      ] as const;
      const over = spent.map(
        ([per, total]): SpendCap => ({
          per,
          limit: total - 1,
          action: per === "operation" ? "block" : "warn",
        }),
      );
      const within = spent.map(([per, limit]): SpendCap => ({ per, limit, action: "block" }));
      const { receipt } = await t.resolves(
        () => store.settle(SCOPE, charge("d", { amount: 1, policy: capped(...over, ...within) })),
        "A limit may be 0",
      );
      const crossed = over.map((cap) => ({ ...cap, first: true }));
      t.equal(
        receipt.decision,
        { outcome: "block", crossed },
        "Each cap is held against its own total, and a block outranks a warning",
      );
    },
    async "no-caps"(t) {
      const store = await t.create();
      t.equal(
        (await store.settle(SCOPE, charge(1, { policy: capped() }))).receipt.decision,
        ALLOW,
        "A policy without caps allows",
      );
    },
    concurrent: onOneHandle(crossingRace),
  },
});

const originalDecision = storeRule<SettlementShape>({
  id: "GSE-02",
  title: "a replay returns the original decision, and an id, operation or call is settled one way",
  mistake: "The decision is made again on replay, or only the id is unique.",
  cases: {
    async replay(t) {
      const store = await t.create();
      const cap: SpendCap = { per: "session", limit: 7, action: "block" };
      const settlement = (id: number): Settlement => charge(id, { policy: capped(cap) });
      for (const id of [0, 1, 2]) await store.settle(SCOPE, settlement(id));
      for (const [id, decision] of [
        ALLOW,
        { outcome: "block", crossed: [{ ...cap, first: true }] },
      ].entries()) {
        const { receipt } = await t.resolves(
          () => store.settle(SCOPE, reordered(settlement(id))),
          "The same settlement is a replay",
        );
        t.equal(receipt.decision, decision, "A replay returns the original decision");
      }
      t.equal(await totalsOf(store), [15, 15], "A replay charges nothing");
    },
    "other-policy": (t) =>
      expectConflicts(
        t,
        governed(1),
        otherPolicies().map((policy) => ({ policy })),
      ),
    "governed-then-plain": (t) => expectConflicts(t, governed(1), [{ policy: undefined }]),
    "plain-then-governed": (t) => expectConflicts(t, charge(1), [{ policy: samplePolicy() }]),
    "one-operation-two-ids": (t) =>
      expectConflicts(t, governed(1), [{ id: "2" }, { id: "2", callId: "call-2" }]),
    "one-call-two-operations": (t) =>
      expectConflicts(t, governed(1), [{ id: "2", operationKey: "op-2" }]),
    "concurrent-ids": onOneHandle(async (t, handle) => {
      for (const round of ROUNDS) {
        for (const shared of ["operationKey", "callId"]) {
          await soleWinner(
            t,
            (racer) =>
              handle(racer).settle(
                SCOPE,
                governed(`${shared}-${round}-${racer}`, { [shared]: `shared-${round}` }),
              ),
            "conflict",
          );
        }
      }
      t.equal(await totalsOf(handle(0)), [30, 30], "Only the winners are charged");
    }),
  },
});

const projected = storeRule<SettlementShape>({
  id: "GSE-03",
  title: "projections carry the decision",
  mistake: "Queued work is a copy of the settlement, made before the decision.",
  cases: {
    async "pending-and-list"(t) {
      const store = await t.create();
      const cap: SpendCap = { per: "operation", limit: 4, action: "warn" };
      await store.settle(SCOPE, charge("governed", { policy: capped(cap) }));
      await store.settle(SCOPE, charge("plain"));
      const expected = {
        governed: {
          policy: capped(cap),
          decision: { outcome: "warn", crossed: [{ ...cap, first: true }] },
        },
        plain: { policy: undefined, decision: undefined },
      };
      for (const { items } of [
        await store.pending(SCOPE, "billing"),
        await store.pending(SCOPE, "metrics"),
        await store.list(SCOPE),
      ]) {
        for (const [id, fields] of Object.entries(expected)) {
          expectFields(
            t,
            items.find((one) => one.id === id),
            fields,
            "A receipt carries its policy and decision, and a plain one neither",
          );
        }
      }
    },
  },
});

export const governedCostSettlementStoreContract: Contract<SettlementShape> =
  defineContract<SettlementShape>({
    id: "governed-cost-settlement-store",
    title: "Settlement stores that also decide on spending caps",
    methods: SETTLEMENT_METHODS,
    capabilities: storeCapabilities,
    rules: [
      decidedWithCharge,
      originalDecision,
      projected,
      ...settlementRules,
      ...sharedRules(governed, { crossing: crossingRace }),
      ...probeRules([governedReceipts], { since: 2 }),
    ],
  });
