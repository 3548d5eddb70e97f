import { rule } from "@portproof/kit";
import { range } from "@portproof/probes";
import { type Bench, given, keyOf, namesOf } from "./bench.js";
import { builtIn } from "./built-in.js";
import { DAY, daysFromNow, FADED, NOW, PAST, SCOPE, VIOLIN, WALRUS } from "./samples.js";
import type { MemoryShape } from "./shape.js";

export const closes = rule<MemoryShape>({
  id: "MEM-15",
  title: "`forget` closes the window, and deletes nothing",
  mistake: "The Source hides or removes a document with a `validTo`, or throws on a miss.",
  cases: {
    closes: given({}, async (bench, t) => {
      for (const [at, validTo] of [undefined, daysFromNow(9), "soon"].entries()) {
        const memory = { summary: WALRUS, custom: [at], ...(validTo && { validTo }) };
        await bench.put(`m${at}`, memory);
        const result = await bench.do("forget", `m${at}`, { supersededBy: "next" });
        t.equal(result, { validTo: NOW, alreadyForgotten: false }, "It is forgotten now");
        const closed = { ...memory, validTo: NOW, supersededBy: "next" };
        t.equal(await bench.stored(`m${at}`), closed, "The document stays, otherwise unchanged");
      }
    }),
    unknown: given({ m: WALRUS }, async (bench, t) => {
      await t.rejects(() => bench.verbs.forget(SCOPE, "M"), "not_found", "No such name is known");
    }),
  },
});

export const idempotent = builtIn("MEM-16", "forgetting again only fills a missing successor", {
  async again(bench, t) {
    await bench.remember("m", { summary: WALRUS });
    await bench.do("forget", "m");
    for (const supersededBy of [undefined, "first", "second"]) {
      const result = await bench.do("forget", "m", { supersededBy });
      t.equal(result, { validTo: NOW, alreadyForgotten: true }, "It was forgotten already");
      t.clock.advance(DAY);
    }
    const { validTo, supersededBy } = (await bench.stored("m")) ?? {};
    t.equal([validTo, supersededBy], [NOW, "first"], "The earlier values stand");
  },
});

export const onlyLive = rule<MemoryShape>({
  id: "MEM-17",
  title: "a memory is a hit exactly while it is live",
  mistake: "The Source serves a cached copy after a save.",
  cases: {
    forgotten: given({ m: WALRUS }, async (bench, t) => {
      await bench.expectFirst(WALRUS, "m");
      t.clock.advance(DAY);
      await bench.do("forget", "m");
      for (const semantic of [false, true]) {
        t.equal(await bench.names(WALRUS, { semantic }), [], "It is no hit once forgotten");
        await bench.do("backfillIndex");
      }
      t.clock.advance(-1);
      await bench.expectFirst(WALRUS, "m");
    }),
    bounds: given({}, async (bench, t) => {
      await bench.put("future", { summary: WALRUS, validFrom: daysFromNow(1) });
      await bench.put("unreadable", { summary: WALRUS, validFrom: 5, validTo: "2026-02-30" });
      await bench.do("backfillIndex");
      t.equal(await bench.names(WALRUS), ["unreadable"], "Only a readable bound holds");
    }),
  },
});

/** Three live memories, behind forgotten ones that match better. */
async function bury(bench: Bench, dead: number): Promise<void> {
  for (const at of range(dead)) await bench.put(`dead${at}`, { summary: WALRUS, validTo: PAST });
  for (const at of range(3)) await bench.put(`live${at}`, { summary: `walrus tusks ${VIOLIN}` });
  await bench.do("backfillIndex");
}

const LIVE = ["live0", "live1", "live2"];

export const deadTakeNoPlace = rule<MemoryShape>({
  id: "MEM-18",
  title: "forgotten memories do not use up `k`",
  mistake: "The provider returns fewer hits than `k` although it has more, as a default cap does.",
  cases: {
    "behind-100": {
      tags: ["large"],
      check: given({}, async (bench, t) => {
        await bury(bench, 100);
        const result = await bench.do("recall", WALRUS, { k: 3 });
        t.equal([namesOf(result).sort(), result.warnings], [LIVE, []], "The live ones are found");
      }),
    },
    "past-max-k": {
      needs: ["search"],
      check: given({}, async (bench, t) => {
        await bury(bench, 12);
        const result = await bench.with({ maxK: 12 }).do("recall", WALRUS, { k: 3 });
        t.equal([namesOf(result), result.degraded], [LIVE, true], "The fallback finds them");
      }),
    },
  },
});

export const noGhosts = rule<MemoryShape>({
  id: "MEM-19",
  title: "hits come from the Source, never from the index",
  mistake: "The Source still serves a deleted document, or throws for a missing one.",
  needs: ["search"],
  cases: {
    "gone-and-edited": given({ gone: WALRUS, edited: WALRUS }, async (bench, t) => {
      await bench.peek(WALRUS);
      await bench.source.delete(keyOf("gone"));
      await bench.put("edited", { summary: VIOLIN });
      const hits = (await bench.peek(WALRUS)).hits.map(({ name, memory }) => [name, memory]);
      t.equal(hits, [["edited", { summary: VIOLIN }]], "Only what the Source holds is served");
    }),
  },
});

async function aged(bench: Bench): Promise<void> {
  const days = { b: 30, a: 30, oldest: 60, fresh: 15 };
  for (const [name, ago] of Object.entries(days)) {
    await bench.put(name, { summary: name, stabilityDays: 15, lastSurfaced: daysFromNow(-ago) });
  }
  await bench.put("unrecalled", { summary: "x", createdAt: "2001-01-01" });
  await bench.put("dead", { ...FADED, validTo: PAST });
  await bench.put("note", FADED, "Note");
}

export const findsStale = rule<MemoryShape>({
  id: "MEM-20",
  title: "`consolidate` evaluates every live memory, and lists the stale ones",
  mistake: "The Source's `list` stops at a default page size, or crosses scopes.",
  cases: {
    "dry-run": given({}, async (bench, t) => {
      await aged(bench);
      await bench.run(() =>
        bench.with().verbs.remember("elsewhere", "foreign", { summary: WALRUS }),
      );
      const staleFloor = Math.exp(-1);
      const { evaluated, stale, archived } = await bench.do("consolidate", { staleFloor });
      const expected = Object.entries({ oldest: 60, a: 30, b: 30 }).map(([name, daysSince]) => ({
        name,
        retention: Math.exp(-daysSince / 15),
        stabilityDays: 15,
        daysSince,
      }));
      t.equal([evaluated, stale], [5, expected], "Those under the floor are stale");
      t.equal([archived, bench.saved], [0, []], "Without `apply`, nothing is written");
    }),
    "past-a-page": {
      tags: ["large"],
      check: given({}, async (bench, t) => {
        for (const at of range(101)) await bench.put(`m${at}`, { summary: `m${at}` });
        t.equal((await bench.do("consolidate")).evaluated, 101, "Every memory is evaluated");
      }),
    },
  },
});

export const archives = rule<MemoryShape>({
  id: "MEM-21",
  title: "with `apply`, exactly the stale memories are forgotten, once",
  mistake: "The Source's `list` serves a cached copy after a save.",
  cases: {
    twice: given({}, async (bench, t) => {
      await aged(bench);
      const before = await bench.stored("a");
      const pass = async (): Promise<unknown> => {
        const result = await bench.do("consolidate", { apply: true });
        return [
          result.evaluated,
          result.stale.length,
          result.archived,
          bench.saved.splice(0).sort(),
        ];
      };
      t.equal(await pass(), [5, 3, 3, ["a", "b", "oldest"]], "The stale ones are archived");
      const closed = { ...before, validTo: NOW };
      t.equal(await bench.stored("a"), closed, "An archived memory is forgotten, not deleted");
      t.equal(await pass(), [2, 0, 0, []], "A second pass finds nothing, and writes nothing");
    }),
  },
});
