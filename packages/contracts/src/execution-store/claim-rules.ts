import type { ExecutionClaim } from "@portproof/core";
import {
  instantOf,
  onOneHandle,
  type Race,
  ROUNDS,
  soleWinner,
  storeRule,
} from "@portproof/probes";
import { allSucceed, expectFields, otherPrices, reordered } from "../paid-calls/checks.js";
import { OTHER_ORG, OTHER_USER, SCOPE, tick } from "../stores/shape.js";
import type { JournalCheck, JournalShape } from "./shape.js";
import { claimNamed, expectStays, expire, HOUR_MS, reach, STATES } from "./steps.js";

export const claimRace: Race<JournalShape> = async (t, handle) => {
  for (const round of ROUNDS) {
    const grants = await allSucceed(t, (racer) => handle(racer).claim(SCOPE, claimNamed(round)));
    const winners = grants.filter(({ acquired }) => acquired);
    t.equal(winners.length, 1, "Of concurrent claims exactly one acquires the operation");
    for (const { record } of grants)
      t.equal(record, winners[0]?.record, "The rest see the winner's record");
  }
};

export const claimedOnce = storeRule<JournalShape>({
  id: "EXE-01",
  title: "an operation is claimed once, and every other claim sees its record",
  mistake: "A claim looks and then inserts, or upserts. Insert if absent, in one atomic step.",
  cases: {
    async "first-claim"(t) {
      const store = await t.create();
      const { leaseMs: _leaseMs, ...identity } = claimNamed(1);
      const { acquired, record } = await store.claim(SCOPE, claimNamed(1));
      t.equal(acquired, true, "The first claim acquires the operation");
      const expected = { ...identity, scope: SCOPE, state: "prepared", evidence: undefined };
      expectFields(t, record, expected, "The record holds what was claimed");
      expectFields(t, await store.get(SCOPE, "op-1"), expected, "`get` gives the record");
      const lease = instantOf(record.leaseExpiresAt) - instantOf(record.claimedAt);
      t.ok(Math.abs(lease - HOUR_MS) < 60_000, "The lease lasts `leaseMs`", {
        expected: `about ${HOUR_MS} ms`,
        actual: lease,
      });
    },
    async "claim-again"(t) {
      const store = await t.create();
      for (const state of STATES) {
        await reach(t, store, claimNamed(state), state);
        const before = structuredClone(await store.get(SCOPE, `op-${state}`));
        await tick(t);
        const retry = reordered(
          claimNamed(state, { leaseMs: 2 * HOUR_MS, deadline: "2998-01-01T00:00:00Z" }),
        );
        const grant = await t.resolves(
          () => store.claim(SCOPE, retry),
          "A retry may bring another lease, deadline and key order",
        );
        t.equal(grant.acquired, false, `An operation that is ${state} is not acquired again`);
        t.equal(grant.record, before, "The claim sees the existing record");
        t.equal(await store.get(SCOPE, `op-${state}`), before, "A repeated claim changes nothing");
      }
    },
    async "after-the-lease"(t) {
      const store = await t.create();
      for (const state of ["prepared", "dispatching", "observed"] as const) {
        await expire(t, store, await reach(t, store, claimNamed(state), state));
        const { acquired } = await store.claim(SCOPE, claimNamed(state));
        t.equal(
          acquired,
          false,
          `A claim does not take over a ${state} record whose lease is over`,
        );
      }
    },
    concurrent: onOneHandle(claimRace),
  },
});

/** Each of these claims conflicts with `first`, and leaves it alone. */
export async function expectConflicts(
  t: JournalCheck,
  first: ExecutionClaim,
  changes: Partial<ExecutionClaim>[],
): Promise<void> {
  for (const state of ["prepared", "completed"] as const) {
    const store = await t.create();
    await reach(t, store, first, state);
    for (const change of changes) {
      await expectStays(t, store, first, {
        call: () => store.claim(SCOPE, { ...first, ...change }),
        codes: "conflict",
        promise: `A claim with another ${Object.keys(change)} is a conflict`,
      });
    }
    t.equal((await store.list(SCOPE)).items.length, 1, "A refused claim stores no record");
    const free = await t.resolves(
      () => store.claim(SCOPE, claimNamed(2)),
      "A refused claim binds no key",
    );
    t.equal(free.acquired, true, "A refused claim binds no key");
  }
}

export const callIdRace: Race<JournalShape> = async (t, handle) => {
  for (const round of ROUNDS) {
    const claim = (racer: number): ExecutionClaim =>
      claimNamed(`${round}-${racer}`, { callId: `shared-${round}` });
    await soleWinner(t, (racer) => handle(racer).claim(SCOPE, claim(racer)), "conflict");
  }
};

export const identityBound = storeRule<JournalShape>({
  id: "EXE-02",
  title: "a key is bound to one call, session, model and price, and a call to one key",
  mistake: "A claim that finds its key returns the record without comparing every field.",
  cases: {
    "other-call-session-or-model": (t) =>
      expectConflicts(t, claimNamed(1), [
        { callId: "call-2" },
        { sessionId: "session-2" },
        { model: "model-2" },
      ]),
    "other-price": (t) =>
      expectConflicts(
        t,
        claimNamed(1),
        otherPrices().map((price) => ({ price })),
      ),
    "one-call-two-keys": {
      mistake: "The call id has no unique index within the scope.",
      check: (t) => expectConflicts(t, claimNamed(1), [{ operationKey: "op-2" }]),
    },
    "one-call-concurrent-keys": onOneHandle(callIdRace),
    "concurrent-models": onOneHandle(async (t, handle) => {
      for (const round of ROUNDS) {
        const winner = await soleWinner(
          t,
          (racer) => handle(racer).claim(SCOPE, claimNamed(round, { model: `model-${racer}` })),
          "conflict",
        );
        t.equal(
          (await handle(0).get(SCOPE, `op-${round}`))?.model,
          `model-${winner}`,
          "The winner's claim is stored",
        );
      }
    }),
    "other-scope": {
      mistake: "The key or the call id is unique over all scopes.",
      async check(t) {
        const store = await t.create();
        await store.claim(SCOPE, claimNamed(1));
        for (const [scope, callId] of [
          [OTHER_USER, "call-1"],
          [OTHER_ORG, "call-2"],
        ] as const) {
          const claim = claimNamed(1, { callId, model: "model-2" });
          const grant = await t.resolves(
            () => store.claim(scope, claim),
            "Another scope may reuse a key and a call id",
          );
          t.equal(grant.acquired, true, "Another scope acquires its own operation");
        }
      },
    },
  },
});
