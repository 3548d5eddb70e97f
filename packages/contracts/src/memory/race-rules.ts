import { type CaseDefinition, rule } from "@portproof/kit";
import type { MemoryVerbs } from "@portproof/runtime";
import { overriding } from "../shared/overriding.js";
import { range } from "../shared/range.js";
import { Bench, PAST, SCOPE, VIOLIN, WALRUS } from "./bench.js";
import type { MemoryCheck, MemoryShape } from "./shape.js";

type Pair = (t: MemoryCheck, bench: Bench) => Promise<[MemoryVerbs, MemoryVerbs]>;

function races(pair: Pair): Record<string, CaseDefinition<MemoryShape>> {
  return {
    recalls: {
      tags: ["race", "large"],
      async check(t) {
        const bench = await Bench.open(t, { m: WALRUS });
        const [a, b] = await pair(t, bench);
        const results = await bench.run(() =>
          Promise.all(
            range(20).map((at) => (at % 2 ? a : b).recall(SCOPE, WALRUS, { actor: `${at}` })),
          ),
        );
        t.equal(
          results.flatMap(({ warnings }) => warnings),
          [],
          "No recall fails",
        );
        const { surfaceCount, cuesHistory = [] } = (await bench.stored("m")) ?? {};
        const actors = new Set(cuesHistory.map(({ actor }) => actor));
        t.equal(
          [surfaceCount, actors.size],
          [20, 20],
          "Each of 20 recalls leaves its count and cue",
        );
      },
    },
    "recall-and-writes": {
      tags: ["race"],
      async check(t) {
        const bench = await Bench.open(t, { forgotten: WALRUS, rewritten: WALRUS });
        const [a, b] = await pair(t, bench);
        const [{ validTo }] = await bench.run(() =>
          Promise.all([
            a.forget(SCOPE, "forgotten"),
            a.remember(SCOPE, "rewritten", { summary: VIOLIN }),
            ...range(4).map(() => b.recall(SCOPE, WALRUS)),
          ]),
        );
        t.equal((await bench.stored("forgotten"))?.validTo, validTo, "A recall undoes no forget");
        t.equal((await bench.stored("rewritten"))?.summary, VIOLIN, "A recall undoes no rewrite");
      },
    },
    forgets: {
      tags: ["race"],
      async check(t) {
        const bench = await Bench.open(t, { m: WALRUS });
        const [a, b] = await pair(t, bench);
        const results = await bench.run(() =>
          Promise.all(range(6).map((at) => (at % 2 ? a : b).forget(SCOPE, "m"))),
        );
        const firsts = results.filter(({ alreadyForgotten }) => !alreadyForgotten);
        const times = new Set(results.map(({ validTo }) => validTo));
        t.equal([firsts.length, times.size], [1, 1], "One forget wins, and all report its time");
      },
    },
    "reinforced-during-a-pass": {
      async check(t) {
        const bench = await Bench.open(t);
        await bench.remember("m", { summary: WALRUS, lastSurfaced: PAST });
        // Two that overlap, so that the pass stops at the scribe after it has judged.
        for (const name of ["x", "y"]) await bench.put(name, { summary: VIOLIN });
        const [a, b] = await pair(t, bench);
        const mergeScribe = async (): Promise<{ summary: string }> => {
          await b.recall(SCOPE, WALRUS);
          return { summary: VIOLIN };
        };
        const { stale, archived } = await a.consolidate(SCOPE, { apply: true, mergeScribe });
        t.equal([stale.length, archived], [1, 0], "What was recalled meanwhile is not archived");
      },
    },
  };
}

export const oneInstance = rule<MemoryShape>({
  id: "MEM-27",
  title: "concurrent verbs lose no update",
  mistake: "The Source's `save` resolves before the document can be read.",
  cases: races(async (_, { verbs }) => [verbs, verbs]),
});

async function secondHandle(t: MemoryCheck, bench: Bench): Promise<Bench> {
  return t.fixture.reopen ? new Bench(t, await t.reopen(bench.stack)) : bench;
}

export const twoInstances = rule<MemoryShape>({
  id: "MEM-28",
  title: "two instances on the same data lose no update",
  mistake: "The Source ignores `ifMatch` or `ifAbsent`, or checks and writes in two steps.",
  needs: ["conditional"],
  cases: {
    ...races(async (t, bench) => [bench.verbs, (await secondHandle(t, bench)).verbsWith({})]),
    async "write-between-read-and-save"(t) {
      const bench = await Bench.open(t, { old: WALRUS });
      const other = (await secondHandle(t, bench)).verbsWith({});
      const interrupted = (meanwhile: () => Promise<unknown>): MemoryVerbs => {
        const pending = [meanwhile];
        const save: Bench["source"]["save"] = async (...args) => {
          await pending.pop()?.();
          return bench.source.save(...args);
        };
        return bench.verbsWith({ source: overriding(bench.source, { save }) });
      };
      await interrupted(() => other.forget(SCOPE, "old")).recall(SCOPE, WALRUS);
      await interrupted(() =>
        other.remember(SCOPE, "new", { summary: VIOLIN, validTo: PAST }),
      ).remember(SCOPE, "new", { summary: VIOLIN });
      const closed = [(await bench.stored("old"))?.validTo, (await bench.stored("new"))?.validTo];
      t.equal(closed, [t.clock.now().toISOString(), PAST], "A late save undoes no forget");
    },
  },
});
