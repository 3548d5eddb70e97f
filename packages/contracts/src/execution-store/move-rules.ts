import type { ExecutionMove, ExecutionState, UsageEvidence } from "@portproof/core";
import type { CaseDefinition } from "@portproof/kit";
import {
  expectInvalid,
  mapValues,
  onOneHandle,
  type Race,
  ROUNDS,
  storeRule,
  together,
} from "@portproof/probes";
import { allSucceed, expectFields, reordered } from "../paid-calls/checks.js";
import { knownUsage, samplePrice } from "../paid-calls/fixtures.js";
import { SCOPE, tick } from "../stores/shape.js";
import { policyHonoured } from "./policy-case.js";
import type { JournalShape } from "./shape.js";
import {
  claimNamed,
  expectStays,
  expire,
  HOUR_MS,
  moveTo,
  reach,
  STATES,
  stateOf,
} from "./steps.js";

const TABLE: Record<ExecutionState, ExecutionState[]> = {
  prepared: ["dispatching", "aborted"],
  dispatching: ["observed", "uncertain"],
  uncertain: ["observed", "abandoned"],
  abandoned: ["observed"],
  observed: ["settled"],
  settled: ["completed"],
  completed: [],
  aborted: [],
};

function movesFrom(from: ExecutionState): CaseDefinition<JournalShape>["check"] {
  return async (t) => {
    const store = await t.create();
    const stays = claimNamed("stays");
    const staying = await reach(t, store, stays, from);
    for (const to of STATES.filter((state) => state !== from)) {
      if (!TABLE[from].includes(to)) {
        await expectStays(t, store, staying, {
          call: () => store.transition(SCOPE, staying, moveTo(to, stays)),
          codes: to === "prepared" ? ["invalid_transition", "invalid_input"] : "invalid_transition",
          promise: `${from} cannot become ${to}`,
        });
        continue;
      }
      const holder = await reach(t, store, claimNamed(to), from);
      const move = moveTo(to, claimNamed(to));
      const step = await t.resolves(
        () => store.transition(SCOPE, holder, move),
        `${from} can become ${to}`,
      );
      t.equal(
        [step.record.state, await stateOf(store, holder)],
        [to, to],
        "The move is returned and stored",
      );
      t.equal(step.dispatch, to === "dispatching", "Only the move to dispatching says to dispatch");
      const moved = structuredClone(await store.get(SCOPE, holder.operationKey));
      await tick(t);
      const again = await t.resolves(
        () => store.transition(SCOPE, holder, reordered(move)),
        "Repeating the last move is a replay",
      );
      t.equal(again.dispatch, false, "A replay is never told to dispatch");
      t.equal(await store.get(SCOPE, holder.operationKey), moved, "A replay changes nothing");
    }
  };
}

export const dispatchRace: Race<JournalShape> = async (t, handle) => {
  for (const round of ROUNDS) {
    const holder = await reach(t, handle(0), claimNamed(round), "prepared");
    const steps = await allSucceed(t, (racer) =>
      handle(racer).transition(SCOPE, holder, { to: "dispatching" }),
    );
    t.equal(
      steps.filter(({ dispatch }) => dispatch).length,
      1,
      "Exactly one caller is told to dispatch",
    );
  }
};

export const movesFollowTable = storeRule<JournalShape>({
  id: "EXE-03",
  title: "only the table's moves succeed, a repeat is a replay, and one caller dispatches",
  mistake: "The move is not checked against the stored state in the step that writes it.",
  cases: {
    ...Object.fromEntries(STATES.map((from) => [`from-${from}`, movesFrom(from)])),
    "concurrent-dispatch": onOneHandle(dispatchRace),
    "dispatch-against-abort": onOneHandle(async (t, handle) => {
      for (const round of ROUNDS) {
        const holder = await reach(t, handle(0), claimNamed(round), "prepared");
        const goal = (racer: number) => ((racer + round) % 2 ? "aborted" : "dispatching");
        const tries = await together((racer) =>
          t.attempt(() => handle(racer).transition(SCOPE, holder, { to: goal(racer) })),
        );
        const accepted = new Set(tries.flatMap(({ ok }, racer) => (ok ? [goal(racer)] : [])));
        t.equal(
          [...accepted],
          [await stateOf(handle(0), holder)],
          "Of two rival moves only the stored one succeeds",
        );
      }
    }),
    async "unknown-operation"(t) {
      const store = await t.create();
      const holder = { operationKey: "op-1", token: 1 };
      await t.rejects(
        () => store.transition(SCOPE, holder, { to: "dispatching" }),
        "not_found",
        "What was never claimed cannot move",
      );
      t.equal(await stateOf(store, holder), undefined, "A refused move creates no record");
    },
  },
});

const NOT_KNOWN: Record<string, UsageEvidence> = {
  "unknown-usage": { status: "unknown", providerIds: { responseId: "resp-1" } },
  "partial-usage": { status: "partial", tokens: { input: 1000 } },
};

export const evidenceKept = storeRule<JournalShape>({
  id: "EXE-04",
  title: "evidence and pricing survive later moves, cannot be replaced, and are never made zero",
  mistake: "Each move writes every column, so it blanks or replaces what an earlier one stored.",
  cases: {
    async survives(t) {
      const store = await t.create();
      const observed = { evidence: knownUsage(), price: samplePrice() };
      const holder = await reach(t, store, claimNamed(1), "observed");
      const expectKept = async (after: string, expected: object): Promise<void> =>
        expectFields(
          t,
          await store.get(SCOPE, "op-1"),
          expected,
          `Evidence and pricing survive ${after}`,
        );
      await expectKept("being stored", { ...observed, amount: undefined });
      await store.transition(SCOPE, holder, { to: "settled", amount: 2 ** 40 });
      const settled = { ...observed, amount: 2 ** 40 };
      await expectKept("settling", settled);
      await expire(t, store, holder);
      const { record } = await store.recover(SCOPE, "op-1", HOUR_MS);
      await expectKept("renewal and recovery", settled);
      await store.transition(SCOPE, { ...holder, token: record.token }, { to: "completed" });
      await expectKept("completion", settled);
    },
    async "cannot-be-replaced"(t) {
      const store = await t.create();
      const others: UsageEvidence[] = [
        { ...knownUsage(), status: "known", tokens: { input: 1 } },
        { ...knownUsage(), providerIds: { requestId: "req-2" } },
        { status: "unknown" },
      ];
      const moves: ExecutionMove[] = [
        ...others.map((evidence) => ({ to: "observed" as const, evidence })),
        { to: "settled", amount: 0 },
      ];
      for (const [at, move] of moves.entries()) {
        const holder = await reach(t, store, claimNamed(at), move.to);
        await expectStays(t, store, holder, {
          call: () => store.transition(SCOPE, holder, move),
          codes: ["conflict", "invalid_transition"],
          promise: `Repeating ${move.to} with other data is refused`,
        });
      }
    },
    async "free-call"(t) {
      const store = await t.create();
      const holder = await reach(t, store, claimNamed(1), "observed");
      await t.resolves(
        () => store.transition(SCOPE, holder, { to: "settled", amount: 0 }),
        "0 is an amount",
      );
      expectFields(t, await store.get(SCOPE, "op-1"), { amount: 0 }, "An amount of 0 is kept");
    },
    "no-amount": {
      mistake: "A missing amount is stored as null or 0, so the call looks free.",
      async check(t) {
        const store = await t.create();
        const holder = await reach(t, store, claimNamed(1), "observed");
        await expectInvalid(t, "amount", () => store.transition(SCOPE, holder, { to: "settled" }));
        t.equal(
          await stateOf(store, holder),
          "observed",
          "A call is not settled without an amount",
        );
      },
    },
    "with-a-policy": policyHonoured,
    ...mapValues(
      NOT_KNOWN,
      (evidence): CaseDefinition<JournalShape> => ({
        mistake: "Missing counts default to 0, so a call of unknown cost looks free.",
        async check(t) {
          const store = await t.create();
          const holder = await reach(t, store, claimNamed(1), "uncertain");
          const blank = { evidence: undefined, amount: undefined };
          expectFields(
            t,
            await store.get(SCOPE, "op-1"),
            blank,
            "An uncertain call has no usage and no amount",
          );
          await t.resolves(
            () => store.transition(SCOPE, holder, { to: "observed", evidence }),
            "Any evidence can be attached",
          );
          expectFields(
            t,
            await store.get(SCOPE, "op-1"),
            { ...blank, evidence },
            "Evidence is kept as given",
          );
          await expectStays(t, store, holder, {
            call: () => store.transition(SCOPE, holder, { to: "settled", amount: 0 }),
            codes: ["invalid_transition", "invalid_input", "conflict"],
            promise: "A call whose usage is not known cannot be settled",
          });
        },
      }),
    ),
  },
});
