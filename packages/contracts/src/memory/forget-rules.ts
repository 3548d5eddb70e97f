import { rule } from "@portproof/kit";
import { range } from "../shared/range.js";
import { Bench, DAY, daysFromNow, NOW, namesOf, PAST, SCOPE, VIOLIN, WALRUS } from "./bench.js";
import type { MemoryShape } from "./shape.js";

export const closes = rule<MemoryShape>({
  id: "MEM-15",
  title: "`forget` closes the window, and deletes nothing",
  mistake: "The Source hides or removes a document with a `validTo`, or throws on a miss.",
  cases: {
    async closes(t) {
      const bench = await Bench.open(t);
      for (const [at, validTo] of [undefined, daysFromNow(9), "soon"].entries()) {
        const memory = { summary: WALRUS, custom: [at], ...(validTo && { validTo }) };
        await bench.put(`m${at}`, memory);
        const result = await bench.run(() =>
          bench.verbs.forget(SCOPE, `m${at}`, { supersededBy: "next" }),
        );
        t.equal(result, { validTo: NOW, alreadyForgotten: false }, "It is forgotten now");
        const closed = { ...memory, validTo: NOW, supersededBy: "next" };
        t.equal(await bench.stored(`m${at}`), closed, "The document stays, otherwise unchanged");
      }
    },
    async unknown(t) {
      const bench = await Bench.open(t, { m: WALRUS });
      await t.rejects(
        () => bench.verbs.forget(SCOPE, "M"),
        "not_found",
        "An unknown name is refused",
      );
    },
  },
});

export const idempotent = rule<MemoryShape>({
  id: "MEM-16",
  title: "forgetting again keeps `validTo`, and only fills a missing `supersededBy`",
  mistake: "A second forget stamps the memory again.",
  builtIn: true,
  cases: {
    async again(t) {
      const bench = await Bench.open(t, { m: WALRUS });
      await bench.run(() => bench.verbs.forget(SCOPE, "m"));
      for (const supersededBy of [undefined, "first", "second"]) {
        const result = await bench.run(() => bench.verbs.forget(SCOPE, "m", { supersededBy }));
        t.equal(result, { validTo: NOW, alreadyForgotten: true }, "It was forgotten already");
        t.clock.advance(DAY);
      }
      const { validTo, supersededBy } = (await bench.stored("m")) ?? {};
      t.equal([validTo, supersededBy], [NOW, "first"], "The earlier values stand");
    },
  },
});

export const onlyLive = rule<MemoryShape>({
  id: "MEM-17",
  title: "a memory is a hit exactly while it is live",
  mistake: "The Source serves a cached copy after a save.",
  cases: {
    async forgotten(t) {
      const bench = await Bench.open(t, { m: WALRUS });
      await bench.expectFirst(WALRUS, "m");
      t.clock.advance(DAY);
      await bench.run(() => bench.verbs.forget(SCOPE, "m"));
      for (const semantic of [false, true]) {
        t.equal(namesOf(await bench.peek(WALRUS, { semantic })), [], "It is no hit once forgotten");
        await bench.run(() => bench.verbs.backfillIndex(SCOPE));
      }
      t.clock.advance(-1);
      await bench.expectFirst(WALRUS, "m");
    },
    async bounds(t) {
      const bench = await Bench.open(t);
      await bench.put("future", { summary: WALRUS, validFrom: daysFromNow(1) });
      await bench.put("unreadable", { summary: WALRUS, validFrom: 5, validTo: "2026-02-30" });
      await bench.run(() => bench.verbs.backfillIndex(SCOPE));
      t.equal(
        namesOf(await bench.peek(WALRUS)),
        ["unreadable"],
        "Only a readable bound constrains",
      );
    },
  },
});

/** Three live memories, behind forgotten ones that match better. */
async function bury(bench: Bench, dead: number): Promise<void> {
  for (const at of range(dead)) await bench.put(`dead${at}`, { summary: WALRUS, validTo: PAST });
  for (const at of range(3)) await bench.put(`live${at}`, { summary: `walrus tusks ${VIOLIN}` });
  await bench.run(() => bench.verbs.backfillIndex(SCOPE));
}

const LIVE = ["live0", "live1", "live2"];

export const deadTakeNoPlace = rule<MemoryShape>({
  id: "MEM-18",
  title: "forgotten memories do not use up `k`",
  mistake: "The provider returns fewer hits than `k` although it has more, as a default cap does.",
  cases: {
    "behind-100": {
      tags: ["large"],
      async check(t) {
        const bench = await Bench.open(t);
        await bury(bench, 100);
        const result = await bench.run(() => bench.verbs.recall(SCOPE, WALRUS, { k: 3 }));
        t.equal(
          [namesOf(result).sort(), result.warnings],
          [LIVE, []],
          "The live matches are found",
        );
      },
    },
    "past-max-k": {
      needs: ["search"],
      async check(t) {
        const bench = await Bench.open(t);
        await bury(bench, 12);
        const result = await bench.verbsWith({ maxK: 12 }).recall(SCOPE, WALRUS, { k: 3 });
        t.equal(
          [namesOf(result), result.degraded],
          [LIVE, true],
          "The fallback finds the live ones",
        );
      },
    },
  },
});

export const noGhosts = rule<MemoryShape>({
  id: "MEM-19",
  title: "hits come from the Source, never from the index",
  mistake: "The Source still serves a deleted document, or throws for a missing one.",
  needs: ["search"],
  cases: {
    async "gone-and-edited"(t) {
      const bench = await Bench.open(t, { gone: WALRUS, edited: WALRUS });
      await bench.peek(WALRUS);
      await bench.source.delete({ scope: SCOPE, kind: "Memory", name: "gone" });
      await bench.put("edited", { summary: VIOLIN });
      const hits = (await bench.peek(WALRUS)).hits.map(({ name, memory }) => [name, memory]);
      t.equal(hits, [["edited", { summary: VIOLIN }]], "Only what the Source holds is served");
    },
  },
});

async function aged(bench: Bench): Promise<void> {
  const days = { b: 30, a: 30, oldest: 60, fresh: 15 };
  for (const [name, ago] of Object.entries(days)) {
    await bench.put(name, { summary: name, lastSurfaced: daysFromNow(-ago) });
  }
  await bench.put("unrecalled", { summary: "x", createdAt: "2001-01-01" });
  await bench.put("dead", { summary: "y", lastSurfaced: PAST, validTo: PAST });
  await bench.put("note", { summary: "z", lastSurfaced: PAST }, "Note");
}

export const findsStale = rule<MemoryShape>({
  id: "MEM-20",
  title: "`consolidate` evaluates every live memory, and lists the stale ones",
  mistake: "The Source's `list` stops at a default page size, or crosses scopes.",
  cases: {
    async "dry-run"(t) {
      const bench = await Bench.open(t);
      await aged(bench);
      await bench.run(() => bench.verbs.remember("elsewhere", "foreign", { summary: WALRUS }));
      const { verbs, saved } = bench.watchingSaves();
      const { evaluated, stale, archived } = await verbs.consolidate(SCOPE, {
        staleFloor: Math.exp(-1),
      });
      const expected = Object.entries({ oldest: 60, a: 30, b: 30 }).map(([name, daysSince]) => ({
        name,
        retention: Math.exp(-daysSince / 15),
        stabilityDays: 15,
        daysSince,
      }));
      t.equal(
        { evaluated, stale },
        { evaluated: 5, stale: expected },
        "Those under the floor are stale",
      );
      t.equal([archived, saved], [0, []], "Without `apply`, nothing is written");
    },
    "past-a-page": {
      tags: ["large"],
      async check(t) {
        const bench = await Bench.open(t);
        for (const at of range(101)) await bench.put(`m${at}`, { summary: `m${at}` });
        t.equal((await bench.verbs.consolidate(SCOPE)).evaluated, 101, "Every memory is evaluated");
      },
    },
  },
});

export const archives = rule<MemoryShape>({
  id: "MEM-21",
  title: "with `apply`, exactly the stale memories are forgotten, once",
  mistake: "The Source's `list` serves a cached copy after a save.",
  cases: {
    async twice(t) {
      const bench = await Bench.open(t);
      await aged(bench);
      const { verbs, saved } = bench.watchingSaves();
      const pass = async (): Promise<unknown> => {
        const result = await bench.run(() => verbs.consolidate(SCOPE, { apply: true }));
        return [result.evaluated, result.stale.length, result.archived, saved.splice(0).sort()];
      };
      t.equal(await pass(), [5, 3, 3, ["a", "b", "oldest"]], "The stale ones are archived");
      const closed = { summary: "a", lastSurfaced: daysFromNow(-30), validTo: NOW };
      t.equal(await bench.stored("a"), closed, "An archived memory is forgotten, not deleted");
      t.equal(await pass(), [2, 0, 0, []], "A second pass finds nothing, and writes nothing");
    },
  },
});
