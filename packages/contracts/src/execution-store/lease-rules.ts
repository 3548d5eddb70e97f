import type { ExecutionState } from "@portproof/core";
import {
  expectInvalid,
  instantOf,
  onOneHandle,
  type Race,
  ROUNDS,
  range,
  storeRule,
} from "@portproof/probes";
import { allSucceed } from "../paid-calls/checks.js";
import { type Cases, OTHER_ORG, OTHER_USER, SCOPE } from "../stores/shape.js";
import type { JournalShape } from "./shape.js";
import {
  type Claims,
  claimNamed,
  expectStays,
  expire,
  HOUR_MS,
  moveTo,
  reach,
  STATES,
  stateOf,
} from "./steps.js";

const LAPSED = ["stale_token", "invalid_transition"];

export const reconciliation = storeRule<JournalShape>({
  id: "EXE-05",
  title: "reconciliation ends the oldest expired records first, and nothing is dispatched twice",
  mistake:
    "Reconciliation selects on the lease or the state alone, or puts a call back to prepared.",
  cases: {
    async "each-state"(t) {
      const store = await t.create();
      for (const state of STATES) {
        await reach(t, store, claimNamed(`live-${state}`), state);
        const holder = await reach(t, store, claimNamed(state), state);
        if (state !== "completed" && state !== "aborted") await expire(t, store, holder);
      }
      const ended = (await store.reconcile(100)).map(
        ({ operationKey, state }) => `${operationKey} ${state}`,
      );
      const changed: Partial<Record<ExecutionState, string>> = {
        prepared: "aborted",
        dispatching: "uncertain",
      };
      for (const state of STATES) {
        const due = changed[state] ?? state;
        t.equal(
          await stateOf(store, claimNamed(state)),
          due,
          `An expired ${state} record ends up ${due}`,
        );
        t.equal(
          await stateOf(store, claimNamed(`live-${state}`)),
          state,
          "A live record is spared",
        );
      }
      t.equal(
        ended.sort(),
        ["op-dispatching uncertain", "op-prepared aborted"],
        "It returns the records that it changed",
      );
      t.equal(await store.reconcile(100), [], "A second run finds nothing");
    },
    "oldest-first": {
      mistake: "The limit is applied before the filter, per scope, or with no order by time.",
      async check(t) {
        const store = await t.create();
        await reach(t, store, claimNamed("live"), "prepared");
        await expire(t, store, await reach(t, store, claimNamed("kept"), "observed"));
        const queue = [
          ["m", OTHER_USER, "dispatching"],
          ["z", SCOPE, "prepared"],
          ["a", OTHER_ORG, "dispatching"],
          ["k", SCOPE, "prepared"],
        ] as const;
        for (const [name, scope, state] of queue) {
          await expire(t, store, await reach(t, store, claimNamed(name), state, scope), scope);
        }
        const run = async (limit: number): Promise<string[]> =>
          (await store.reconcile(limit)).map(({ operationKey }) => operationKey).sort();
        t.equal(await run(0), [], "A limit of 0 handles nothing");
        t.equal(await run(1), ["op-m"], "The oldest expired record, of any scope, goes first");
        t.equal(
          await run(2),
          ["op-a", "op-z"],
          "The next run takes the next oldest, up to its limit",
        );
        t.equal(await stateOf(store, claimNamed("k")), "prepared", "What is past the limit waits");
        for (const limit of [-1, 1.5, 1001])
          await expectInvalid(t, "limit", () => store.reconcile(limit));
      },
    },
    "one-expiry": {
      mistake: "Records are indexed or paged by the lease's end alone, so a tie hides one.",
      async check(t) {
        const store = await t.create();
        const holders = [];
        for (const name of ["b", "a", "c"])
          holders.push(await reach(t, store, claimNamed(name), "prepared"));
        // A clock that stands still gives all three the same lease.
        if (t.capabilities.clock === "injected") t.clock.advance(2 * HOUR_MS);
        else for (const holder of holders) await expire(t, store, holder);
        const ended = [...(await store.reconcile(2)), ...(await store.reconcile(2))];
        t.equal(
          ended.map(({ operationKey }) => operationKey).sort(),
          ["op-a", "op-b", "op-c"],
          "Leases that end together are each handled once",
        );
      },
    },
    "130-records": {
      since: 2,
      tags: ["large"],
      mistake: "A run handles one page of the backend, whatever its limit.",
      async check(t) {
        const store = await t.create();
        for (const n of range(130)) {
          const { record } = await store.claim(SCOPE, claimNamed(n));
          await store.renew(SCOPE, { operationKey: `op-${n}`, token: record.token }, 1);
        }
        await expire(t, store, await reach(t, store, claimNamed("last"), "prepared"));
        t.equal((await store.reconcile(1000)).length, 131, "A run ends all that its limit allows");
      },
    },
    "30-day-lease": {
      since: 2,
      mistake: "A lease is a 32-bit number of milliseconds, or is capped in silence.",
      async check(t) {
        const [store, leaseMs] = [await t.create(), 30 * 24 * HOUR_MS];
        const holder = await reach(t, store, claimNamed(1, { leaseMs }), "dispatching");
        for (const record of [
          await store.get(SCOPE, "op-1"),
          await store.renew(SCOPE, holder, leaseMs),
        ]) {
          const hours =
            (instantOf(record?.leaseExpiresAt) - instantOf(record?.claimedAt)) / HOUR_MS;
          t.equal(Math.round(hours), 720, "A lease of 30 days lasts 720 hours");
        }
      },
    },
    async "renewed-lease"(t) {
      const store = await t.create();
      const holder = await reach(t, store, claimNamed(1), "dispatching");
      const before = instantOf((await store.get(SCOPE, "op-1"))?.leaseExpiresAt);
      await store.renew(SCOPE, holder, 3 * HOUR_MS);
      const gain = instantOf((await store.get(SCOPE, "op-1"))?.leaseExpiresAt) - before;
      t.equal(Math.round(gain / HOUR_MS), 2, "A lease of 1 hour that is renewed for 3 gains 2");
      if (t.capabilities.clock === "injected") t.clock.advance(2 * HOUR_MS);
      t.equal(await store.reconcile(100), [], "A renewed record is live");
    },
    "no-dispatch-after-expiry": {
      mistake:
        "A write checks the token but not the lease, or an expired call is handed out again.",
      async check(t) {
        const store = await t.create();
        const unsent = await reach(t, store, claimNamed(1), "prepared");
        const sent = await reach(t, store, claimNamed(2), "dispatching");
        for (const holder of [unsent, sent]) await expire(t, store, holder);
        const promise = "A lease that is over allows no write";
        await expectStays(t, store, unsent, {
          call: () => store.transition(SCOPE, unsent, { to: "dispatching" }),
          codes: LAPSED,
          promise,
        });
        await expectStays(t, store, sent, {
          call: () => store.renew(SCOPE, sent, HOUR_MS),
          codes: LAPSED,
          promise,
        });
        for (const when of ["before", "after"]) {
          const { record } = await store.claim(SCOPE, claimNamed(2));
          const step = await t.attempt(() =>
            store.transition(SCOPE, { ...sent, token: record.token }, { to: "dispatching" }),
          );
          t.equal(
            step.ok && step.value.dispatch,
            false,
            `There is no second dispatch ${when} reconciliation`,
          );
          await store.reconcile(100);
        }
      },
    },
    concurrent: onOneHandle(async (t, handle) => {
      const keys = ["op-0", "op-1", "op-2"];
      for (const round of ROUNDS)
        await expire(t, handle(0), await reach(t, handle(0), claimNamed(round), "dispatching"));
      const runs = [
        ...(await allSucceed(t, (racer) => handle(racer).reconcile(2))),
        await handle(0).reconcile(100),
      ];
      t.equal(
        runs
          .flat()
          .map(({ operationKey }) => operationKey)
          .sort(),
        keys,
        "Concurrent runs report each record once",
      );
    }),
  },
});

const ONWARD = {
  uncertain: "observed",
  abandoned: "observed",
  observed: "settled",
  settled: "completed",
} as const;

export function recoveryRace(claims: Claims): Race<JournalShape> {
  return async (t, handle) => {
    const { operationKey, token: first } = await reach(t, handle(0), claims(1), "observed");
    let token = first;
    for (const _round of ROUNDS) {
      await expire(t, handle(0), { operationKey, token });
      const grants = await allSucceed(t, (racer) =>
        handle(racer).recover(SCOPE, operationKey, HOUR_MS),
      );
      const tokens = grants.filter(({ acquired }) => acquired).map(({ record }) => record.token);
      t.equal(
        tokens.map((won) => won > token),
        [true],
        "One of several recoverers gets a higher token",
      );
      token = tokens[0] as number;
    }
  };
}

export function recoveryCases(claims: Claims): Cases<JournalShape> {
  return {
    async "fences-the-old-holder"(t) {
      const store = await t.create();
      for (const [state, next] of Object.entries(ONWARD)) {
        const claim = claims(state);
        const old = await reach(t, store, claim, state as ExecutionState);
        const recover = () =>
          t.resolves(() => store.recover(SCOPE, old.operationKey, HOUR_MS), "Recovery is no error");
        t.equal((await recover()).acquired, false, "A live lease cannot be taken over");
        await expire(t, store, old);
        const { acquired, record } = await recover();
        t.equal(
          [acquired, record.state],
          [true, state],
          `An expired ${state} record is recovered as it is`,
        );
        t.ok(record.token > old.token, "Recovery raises the token", {
          expected: `above ${old.token}`,
          actual: record.token,
        });
        t.equal((await recover()).acquired, false, "The recoverer's lease is exclusive");
        const move = moveTo(next, claim);
        const writes = [() => store.transition(SCOPE, old, move), () => store.renew(SCOPE, old, 1)];
        for (const call of writes) {
          await expectStays(t, store, old, {
            call,
            codes: "stale_token",
            promise: "A write under the older token is refused",
          });
        }
        await t.resolves(
          () => store.transition(SCOPE, { ...old, token: record.token }, move),
          "The recoverer can go on",
        );
      }
    },
    async "other-states"(t) {
      const store = await t.create();
      for (const state of ["prepared", "dispatching"] as const) {
        await expire(t, store, await reach(t, store, claims(state), state));
      }
      for (const state of ["prepared", "dispatching", "completed", "aborted"] as const) {
        if (state === "completed" || state === "aborted")
          await reach(t, store, claims(state), state);
        if (t.capabilities.clock === "injected") t.clock.advance(2 * HOUR_MS);
        const grant = await t.attempt(() => store.recover(SCOPE, `op-${state}`, HOUR_MS));
        t.equal(
          grant.ok && grant.value.acquired,
          false,
          `A record that is ${state} cannot be recovered`,
        );
      }
    },
    async "after-reconciliation"(t) {
      const store = await t.create();
      await expire(t, store, await reach(t, store, claims(1), "dispatching"));
      await store.reconcile(100);
      const { acquired } = await store.recover(SCOPE, "op-1", HOUR_MS);
      t.equal(acquired, true, "What reconciliation made uncertain can be recovered at once");
    },
    "concurrent-recovery": onOneHandle(recoveryRace(claims)),
  };
}

export const recovery = storeRule<JournalShape>({
  id: "EXE-06",
  title: "an expired record is recovered by one caller, whose higher token fences the others",
  mistake: "Recovery reads and then writes, keeps the token, or a write does not compare tokens.",
  cases: recoveryCases(claimNamed),
});
