import { type CaseDefinition, rule } from "@portproof/kit";
import { together } from "@portproof/probes";
import type { MemoryVerbs } from "@portproof/runtime";
import { overriding } from "../shared/overriding.js";
import { type Bench, given } from "./bench.js";
import { FADED, NOW, PAST, SCOPE, VIOLIN, WALRUS } from "./samples.js";
import type { MemoryShape } from "./shape.js";

const reinforcing = { reconsolidate: true, storeQuery: true };

/** Races between a bench and the one that `second` makes of it. */
function races(
  second: (bench: Bench) => Promise<Bench>,
): Record<string, CaseDefinition<MemoryShape>> {
  const inTurn = async <T>(
    bench: Bench,
    count: number,
    call: (verbs: MemoryVerbs, racer: number) => Promise<T>,
  ): Promise<T[]> => {
    const other = await second(bench);
    return bench.run(() => together((n) => call((n % 2 ? bench : other).verbs, n), count));
  };
  return {
    recalls: {
      tags: ["race", "large"],
      check: given({ m: WALRUS }, async (bench, t) => {
        const results = await inTurn(bench, 20, (verbs, n) =>
          verbs.recall(SCOPE, WALRUS, { ...reinforcing, actor: `${n}` }),
        );
        const warnings = results.flatMap((result) => result.warnings);
        t.equal(warnings, [], "No recall fails");
        const { surfaceCount, cuesHistory = [] } = (await bench.stored("m")) ?? {};
        const actors = new Set(cuesHistory.map(({ actor }) => actor));
        t.equal([surfaceCount, actors.size], [20, 20], "Each recall leaves its count and its cue");
      }),
    },
    "recall-and-writes": {
      tags: ["race"],
      check: given({ forgotten: WALRUS, rewritten: WALRUS }, async (bench, t) => {
        const other = await second(bench);
        await Promise.all([
          bench.do("forget", "forgotten"),
          bench.do("remember", "rewritten", { summary: VIOLIN }),
          together(() => other.do("recall", WALRUS, reinforcing), 4),
        ]);
        t.equal((await bench.stored("forgotten"))?.validTo, NOW, "A recall undoes no forget");
        t.equal((await bench.stored("rewritten"))?.summary, VIOLIN, "A recall undoes no rewrite");
      }),
    },
    forgets: {
      tags: ["race"],
      check: given({ m: WALRUS }, async (bench, t) => {
        const results = await inTurn(bench, 6, (verbs) => verbs.forget(SCOPE, "m"));
        const firsts = results.filter(({ alreadyForgotten }) => !alreadyForgotten);
        const times = new Set(results.map(({ validTo }) => validTo));
        t.equal([firsts.length, times.size], [1, 1], "One forget wins, and all report its time");
      }),
    },
    "reinforced-during-a-pass": {
      check: given({}, async (bench, t) => {
        await bench.remember("m", FADED);
        // Two that overlap, so that the pass stops at the scribe after it has judged.
        for (const name of ["x", "y"]) await bench.put(name, { summary: VIOLIN });
        const other = await second(bench);
        const mergeScribe = (): Promise<{ summary: string }> =>
          other.do("recall", WALRUS, reinforcing).then(() => ({ summary: VIOLIN }));
        const { stale, archived } = await bench.do("consolidate", { apply: true, mergeScribe });
        t.equal([stale.length, archived], [1, 0], "What was recalled meanwhile is not archived");
      }),
    },
  };
}

export const oneInstance = rule<MemoryShape>({
  id: "MEM-27",
  title: "concurrent verbs lose no update",
  mistake: "The Source's `save` resolves before the document can be read.",
  cases: races(async (bench) => bench),
});

export const twoInstances = rule<MemoryShape>({
  id: "MEM-28",
  title: "two instances on the same data lose no update",
  mistake: "The Source ignores `ifMatch` or `ifAbsent`, or checks and writes in two steps.",
  needs: ["conditional"],
  cases: {
    ...races((bench) => bench.reopened()),
    "write-between-read-and-save": given({ old: WALRUS }, async (bench, t) => {
      const other = await bench.reopened();
      const interrupted = (...pending: (() => Promise<unknown>)[]): Bench => {
        const save: Bench["source"]["save"] = async (...args) => {
          await pending.pop()?.();
          return bench.source.save(...args);
        };
        return bench.with({ source: overriding(bench.source, { save }) });
      };
      await interrupted(() => other.do("forget", "old")).do("recall", WALRUS, reinforcing);
      t.equal((await bench.stored("old"))?.validTo, NOW, "A late save undoes no forget");
      const [late, first] = [{ summary: VIOLIN }, { summary: VIOLIN, createdAt: PAST }];
      await interrupted(() => other.do("remember", "new", first)).do("remember", "new", late);
      t.equal((await bench.stored("new"))?.createdAt, PAST, "A late save undoes no creation");
    }),
  },
});
