import type { RoutineRunListOptions } from "@portproof/core";
import { SEPARATORS, storeRule } from "@portproof/probes";
import { minute, OTHER_ORG, OTHER_USER, SCOPE } from "../stores/shape.js";
import { KEY, OPEN, plain, run, start, stored, TERMINAL } from "./probes.js";
import type { RoutineRunShape } from "./shape.js";

export const recording = storeRule<RoutineRunShape>({
  id: "RUN-04",
  title: "a run comes back whole, `record` upserts by key, and state only moves forward",
  mistake: "A field is left out of the upsert, or `record` needs a claim before it.",
  cases: {
    async upsert(t) {
      const store = await t.create();
      const last = run({
        state: "failed",
        finishedAt: minute(5),
        batchId: "b2",
        output: { rows: [1] },
        error: "quota",
      });
      for (const next of [run(), run({ state: "submitted", batchId: "b1" }), last]) {
        const reply = await t.resolves(
          () => store.record(SCOPE, structuredClone(next)),
          "record succeeds",
        );
        const views = [
          plain(reply),
          await stored(store),
          ...(await store.list(SCOPE, "r1")).items.map(plain),
        ];
        t.equal(views, [next, next, next], "There is one run, as last recorded");
      }
    },
    "every-move": {
      mistake: "Moves are not checked, or a step may not be left out or repeated.",
      async check(t) {
        const store = await t.create();
        for (const [stage, from] of OPEN.entries()) {
          for (const [nextStage, to] of [...OPEN, ...TERMINAL].entries()) {
            const runId = `${from}-${to}`;
            const [before, after] = [
              run({ runId, state: from, output: 1 }),
              run({ runId, state: to, output: 2 }),
            ];
            await store.record(SCOPE, { ...before });
            const move = (): Promise<unknown> => store.record(SCOPE, { ...after });
            if (nextStage >= stage) await t.resolves(move, `A run can go from ${from} to ${to}`);
            else
              await t.rejects(move, "invalid_transition", `A run cannot go from ${from} to ${to}`);
            t.equal(
              await stored(store, before),
              nextStage >= stage ? after : before,
              "Only an allowed move is stored",
            );
          }
        }
      },
    },
  },
});

export const listing = storeRule<RoutineRunShape>({
  id: "RUN-05",
  title: "`list` is newest first, and `since` is inclusive and compares instants",
  mistake: "The order is that of writes or ids, or `since` is compared as text or with `>`.",
  cases: {
    async "order-and-since"(t) {
      const store = await t.create();
      for (const [runId, at] of [
        ["a", 1],
        ["b", 3],
        ["c", 0],
        ["d", 2],
      ] as const)
        await store.claim(SCOPE, start({ runId, startedAt: minute(at) }));
      await store.record(SCOPE, run({ runId: "c", state: "delivered", finishedAt: minute(9) }));
      const ids = async (options?: RoutineRunListOptions): Promise<string> =>
        (await store.list(SCOPE, "r1", options)).items.map(({ runId }) => runId).join("");
      t.equal(await ids(), "bdac", "The latest start comes first");
      t.equal(await ids({ limit: 2 }), "bd", "A limit keeps the newest");
      for (const since of [minute(1), "2024-03-01T14:01:00+02:00", "2024-03-01T07:01:00-05:00"]) {
        t.equal(await ids({ since }), "bda", `since ${since} includes the run at that instant`);
      }
      t.equal(await ids({ since: "2024-03-01T12:01:00.001Z" }), "bd", "since counts milliseconds");
      const { cursor } = await store.list(SCOPE, "r1", { since: minute(1), limit: 2 });
      t.equal(await ids({ since: minute(1), cursor }), "a", "since holds on the next page too");
    },
  },
});

export const isolated = storeRule<RoutineRunShape>({
  id: "RUN-06",
  title: "runs are isolated by routine, by uid and by org",
  mistake: "The key lacks the routine or part of the scope, or its parts are joined into one text.",
  cases: {
    async "same-run-id"(t) {
      const store = await t.create();
      const owners = [
        [SCOPE, "r10"],
        [SCOPE, "r1"],
        [SCOPE, "R1"],
        [OTHER_USER, "r1"],
        [OTHER_ORG, "r1"],
      ] as const;
      for (const [at, [scope, routineId]] of owners.entries()) {
        t.equal(
          (await store.claim(scope, start({ routineId }))).claimed,
          true,
          "Each owner can claim the run id",
        );
        await store.record(scope, run({ routineId, state: "submitted", output: at }));
      }
      for (const [at, [scope, routineId]] of owners.entries()) {
        const views = [
          await store.get(scope, { ...KEY, routineId }),
          ...(await store.list(scope, routineId)).items,
        ];
        const own = run({ routineId, state: "submitted", output: at });
        t.equal(views.map(plain), [own, own], "Each owner sees its own run alone, untouched");
        t.equal(
          (await store.claimCollection(scope, { ...KEY, routineId })).claimed,
          true,
          "Each owner collects its own",
        );
      }
    },
    async "joined-keys"(t) {
      const store = await t.create();
      for (const separator of SEPARATORS) {
        for (const key of [
          { routineId: `a${separator}b`, runId: "c" },
          { routineId: "a", runId: `b${separator}c` },
        ]) {
          t.equal(
            (await store.claim(SCOPE, start(key))).claimed,
            true,
            "Keys that join to one text stay apart",
          );
        }
      }
    },
  },
});

export const warnings = storeRule<RoutineRunShape>({
  id: "RUN-07",
  title: "warnings travel with the run, are copied both ways, and read as absent when empty",
  mistake: "One of the writes or reads leaves the warnings out.",
  cases: {
    async travel(t) {
      const store = await t.create();
      const expectEverywhere = async (reply: unknown, expected: string[]): Promise<void> => {
        const views = [
          reply,
          (await store.claim(SCOPE, start({ warnings: ["loser"] }))).run,
          await store.get(SCOPE, KEY),
          (await store.list(SCOPE, "r1")).items[0],
        ];
        t.equal(
          views.map((one) => Object(one).warnings),
          views.map(() => expected),
          "The reply, a lost claim, get and list hold the warnings",
        );
      };
      await expectEverywhere((await store.claim(SCOPE, start({ warnings: ["slow"] }))).run, [
        "slow",
      ]);
      const more = ["slow", 'a, "b" {c}', "slow", "NULL"];
      await expectEverywhere(
        await store.record(SCOPE, run({ state: "submitted", warnings: [...more] })),
        more,
      );
      await expectEverywhere((await store.claimCollection(SCOPE, KEY)).run, more);
    },
    empty: {
      mistake: "An empty list comes back as [] or null, or leaves the earlier warnings in place.",
      async check(t) {
        const store = await t.create();
        const views = [
          (await store.claim(SCOPE, start({ warnings: [] }))).run,
          await store.get(SCOPE, KEY),
        ];
        await store.record(SCOPE, run({ warnings: ["slow"] }));
        views.push(
          await store.record(SCOPE, run({ warnings: [] })),
          await store.get(SCOPE, KEY),
          ...(await store.list(SCOPE, "r1")).items,
        );
        for (const view of views)
          t.equal(view?.warnings, undefined, "An empty list reads back as absent");
      },
    },
    copied: {
      tags: ["aliasing"],
      mistake: "The run is copied with a spread, which shares its array.",
      async check(t) {
        const store = await t.create();
        const given = ["slow"];
        const replies = [
          (await store.claim(SCOPE, start({ warnings: given }))).run,
          await store.get(SCOPE, KEY),
        ];
        for (const list of [given, ...replies.map((one) => one?.warnings ?? [])])
          Reflect.set(list, 0, "changed");
        t.equal(
          (await store.get(SCOPE, KEY))?.warnings,
          ["slow"],
          "The stored warnings are the store's own",
        );
      },
    },
  },
});
