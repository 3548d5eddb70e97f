import type { RoutineRunClaim } from "@portproof/core";
import { onOneHandle, type Race, ROUNDS, storeRule, together } from "@portproof/probes";
import { INJECTED_CLOCK, minute, SCOPE } from "../stores/shape.js";
import { KEY, OPEN, plain, run, start, stored, TERMINAL } from "./probes.js";
import type { RoutineRunShape } from "./shape.js";

export const races = {
  async "concurrent-claims"(t, handle) {
    for (const round of ROUNDS) {
      const runId = `run${round}`;
      const claim = (n: number): Promise<RoutineRunClaim> =>
        handle(n).claim(SCOPE, start({ runId, startedAt: minute(n) }));
      const replies = await t.resolves(() => together(claim), "Losing a claim is no error");
      t.equal(replies.filter(({ claimed }) => claimed).length, 1, "Exactly one claim wins");
      const won = run({ runId, startedAt: minute(replies.findIndex(({ claimed }) => claimed)) });
      for (const reply of replies)
        t.equal(plain(reply.run), won, "Every caller gets the winner's record");
      t.equal(await stored(handle(0), won), won, "The winner's record is the one stored");
    }
  },
  async "concurrent-collectors"(t, handle) {
    for (const round of ROUNDS) {
      const key = { ...KEY, runId: `run${round}` };
      await handle(0).record(SCOPE, run({ ...key, state: "submitted" }));
      const replies = await t.resolves(
        () => together((n) => handle(n).claimCollection(SCOPE, key)),
        "Losing a claim is no error",
      );
      t.equal(replies.filter(({ claimed }) => claimed).length, 1, "Exactly one caller collects");
    }
  },
  async "concurrent-endings"(t, handle) {
    for (const round of ROUNDS) {
      const runId = `run${round}`;
      await handle(0).claim(SCOPE, start({ runId }));
      const states = ["delivered", "failed", "submitted", "running"] as const;
      const replies = await together((n) =>
        t.attempt(() => handle(n).record(SCOPE, run({ runId, state: states[n % 4], output: n }))),
      );
      const endings = replies.flatMap((reply) =>
        reply.ok && TERMINAL.some((state) => state === reply.value.state)
          ? [plain(reply.value)]
          : [],
      );
      t.ok(endings.length > 0, "One of the terminal writes succeeds");
      const final = await stored(handle(0), { ...KEY, runId });
      for (const ending of endings) t.equal(final, ending, "The first terminal record stands");
    }
  },
} satisfies Record<string, Race<RoutineRunShape>>;

export const claiming = storeRule<RoutineRunShape>({
  id: "RUN-01",
  title: "of any number of claims exactly one wins, and the losers get the winner's record",
  mistake: "It looks for the run and then inserts it, or a loser is handed its own input.",
  cases: {
    concurrent: onOneHandle(races["concurrent-claims"]),
    async "one-after-another"(t) {
      const store = await t.create();
      const first = await store.claim(SCOPE, start());
      t.equal(
        [first.claimed, plain(first.run)],
        [true, run()],
        "The first claim creates a running run",
      );
      for (const state of OPEN) {
        if (state !== "running") await store.record(SCOPE, run({ state }));
        for (const startedAt of [minute(0), minute(600)]) {
          const late = await t.resolves(
            () => store.claim(SCOPE, start({ startedAt })),
            "Losing a claim is no error",
          );
          t.equal(
            [late.claimed, plain(late.run), await stored(store)],
            [false, run({ state }), run({ state })],
            `A claim on a ${state} run loses`,
          );
        }
      }
    },
  },
});

export const collecting = storeRule<RoutineRunShape>({
  id: "RUN-02",
  title: "collection can be claimed only from `submitted`, by one caller",
  mistake:
    "The state is checked in a step of its own, or not at all. Put it in the UPDATE's condition.",
  cases: {
    concurrent: onOneHandle(races["concurrent-collectors"]),
    async "from-each-state"(t) {
      const store = await t.create();
      for (const state of [undefined, ...OPEN]) {
        const key = { ...KEY, runId: `run-${state}` };
        const before = state && run({ ...key, state, batchId: "batch-1" });
        if (before) await store.record(SCOPE, { ...before });
        const reply = await t.resolves(
          () => store.claimCollection(SCOPE, key),
          "Losing a claim is no error",
        );
        const claimed = state === "submitted";
        const after = claimed ? { ...before, state: "collecting" } : before;
        t.equal(
          reply.claimed,
          claimed,
          `A run that is ${state ?? "unknown"} ${claimed ? "can" : "cannot"} be collected`,
        );
        t.equal(
          await stored(store, key),
          after,
          "Only a won claim changes the run, and only its state",
        );
        if (claimed) t.equal(plain(reply.run), after, "The collector gets the run");
      }
    },
    "much-later": {
      since: 2,
      needs: [INJECTED_CLOCK],
      mistake: "The claim is a lock that expires, so a slow collector's run is collected twice.",
      async check(t) {
        const store = await t.create();
        await store.record(SCOPE, run({ state: "submitted" }));
        await store.claimCollection(SCOPE, KEY);
        t.clock.advance(400 * 86_400_000);
        const { claimed } = await store.claimCollection(SCOPE, KEY);
        t.equal(claimed, false, "A run is collected once, however long that takes");
      },
    },
  },
});

export const terminal = storeRule<RoutineRunShape>({
  id: "RUN-03",
  title: "a terminal record survives every later claim and write",
  mistake: "A failed or skipped run can be taken again, or one terminal state overwrites another.",
  cases: {
    async retries(t) {
      const store = await t.create();
      for (const state of TERMINAL) {
        const key = { ...KEY, runId: state };
        const final = run({ ...key, state, output: "first", finishedAt: minute(1) });
        await store.record(SCOPE, { ...final });
        const claims = [
          await store.claim(SCOPE, start(key)),
          await store.claimCollection(SCOPE, key),
        ];
        t.equal(
          claims.map(({ claimed }) => claimed),
          [false, false],
          `A ${state} run cannot be claimed`,
        );
        t.equal(await stored(store, key), final, `A claim leaves a ${state} run as it is`);
        for (const next of [...OPEN, ...TERMINAL]) {
          await t.attempt(() =>
            store.record(SCOPE, run({ ...key, state: next, output: "second", warnings: ["late"] })),
          );
          t.equal(
            await stored(store, key),
            final,
            `Writing ${next} leaves a ${state} run as it is`,
          );
        }
      }
    },
    concurrent: {
      ...onOneHandle(races["concurrent-endings"]),
      mistake: "The state is checked in one step, and written in another.",
    },
  },
});
