import type { EmbeddingPort, RecordSearchProvider } from "@portproof/core";
import { rule } from "@portproof/kit";
import { overriding } from "../shared/overriding.js";
import { range } from "../shared/range.js";
import {
  Bench,
  DAY,
  daysFromNow,
  INVOICE,
  NOW,
  namesOf,
  PAST,
  SCOPE,
  THREE,
  VIOLIN,
  WALRUS,
} from "./bench.js";
import { type MemoryShape, noSearch } from "./shape.js";

/** A provider that answers every search with these scores, in this order. */
function scripted(scores: Record<string, number>): RecordSearchProvider {
  const hits = Object.entries(scores).map(([name, score]) => ({
    scope: SCOPE,
    kind: "Memory",
    name,
    score,
  }));
  return {
    index: async () => {},
    delete: async () => {},
    search: async ({ k }) => hits.slice(0, k),
  };
}

export const found = rule<MemoryShape>({
  id: "MEM-06",
  title: "the memory that shares the query's words is first, straight after `remember`",
  mistake: "The provider loses writes, ranks by distance, or keeps no scopes or kinds apart.",
  cases: {
    async first(t) {
      const bench = await Bench.open(t, THREE);
      for (const [name, text] of Object.entries(THREE)) await bench.expectFirst(text, name);
      await bench.expectFirst('"Walrus", (arctic) tusks?', "c");
    },
    async rewritten(t) {
      const bench = await Bench.open(t, THREE);
      await bench.expectFirst(WALRUS, "c");
      await bench.remember("c", { summary: VIOLIN });
      await bench.remember("a", { summary: WALRUS });
      await bench.expectFirst(WALRUS, "a");
      await bench.expectFirst(VIOLIN, "c");
    },
    async "other-scopes-and-kinds"(t) {
      const bench = await Bench.open(t, THREE);
      for (const [name, summary] of Object.entries({ c: INVOICE, b: WALRUS, foreign: WALRUS })) {
        await bench.put(name, { summary }, "Note");
        await bench.search?.index([{ scope: SCOPE, kind: "Note", name, text: summary }]);
        await bench.run(() => bench.verbs.remember("elsewhere", name, { summary }));
      }
      await bench.expectFirst(WALRUS, "c");
      const { hits } = await bench.peek(WALRUS, { k: 10 });
      const strays = hits.filter(({ name, memory }) => memory.summary !== Reflect.get(THREE, name));
      t.equal(strays, [], "Nothing of another scope or kind is a hit");
    },
  },
});

export const bounded = rule<MemoryShape>({
  id: "MEM-07",
  title: "there are at most `k` hits, and no name twice",
  mistake: "`k` is not checked, or not applied last.",
  builtIn: true,
  cases: {
    async k(t) {
      const bench = await Bench.open(t);
      t.equal((await bench.peek(WALRUS)).hits, [], "An empty scope has no hits");
      for (const at of range(6)) await bench.remember(`m${at}`, { summary: `${WALRUS} ${at}` });
      for (const [k, count] of [
        [0, 0],
        [2, 2],
        [undefined, 5],
        [50, 6],
      ]) {
        const names = namesOf(await bench.peek(WALRUS, { k }));
        t.equal(
          [names.length, new Set(names).size],
          [count, count],
          `k: ${k} gives ${count} names`,
        );
      }
      t.equal((await bench.peek(" \n")).hits, [], "A blank query has no hits");
      for (const k of [-1, 1.5]) {
        await t.rejects(
          () => bench.verbs.recall(SCOPE, WALRUS, { k }),
          "invalid_input",
          `k: ${k} is refused`,
        );
      }
    },
  },
});

export const ranking = rule<MemoryShape>({
  id: "MEM-08",
  title: "a hit scores its search score × its floored retention × its affect factor",
  mistake: "The cut to `k` comes before the weighting, or a negative score is multiplied.",
  builtIn: true,
  cases: {
    async weighted(t) {
      const bench = await Bench.open(t);
      await bench.put("faded", { summary: WALRUS, lastSurfaced: daysFromNow(-150) });
      await bench.put("startling", { summary: WALRUS, affect: "surprise" });
      for (const name of ["b", "a"]) await bench.put(name, { summary: WALRUS });
      const scored = async (scores: Record<string, number>, k: number): Promise<unknown> => {
        const verbs = bench.verbsWith({ search: scripted(scores) });
        const { hits } = await verbs.recall(SCOPE, WALRUS, {
          k,
          semantic: false,
          reconsolidate: false,
        });
        return hits.map(({ name, score, retention }) => [name, score, retention]);
      };
      const scores = { faded: 20, b: 5, a: 5, startling: 4 };
      const expected = [
        ["startling", 6, 1],
        ["a", 5, 1],
        ["b", 5, 1],
        ["faded", 1, Math.exp(-10)],
      ];
      t.equal(await scored(scores, 4), expected, "Hits are weighted, and tie by name");
      t.equal(await scored(scores, 1), expected.slice(0, 1), "The cut to k comes last");
      const byRank = [
        ["b", 1 / 61, 1],
        ["a", 1 / 62, 1],
      ];
      t.equal(await scored({ b: 0, a: -3 }, 2), byRank, "Ranks stand in for scores of 0 or less");
    },
  },
});

export const readOnly = rule<MemoryShape>({
  id: "MEM-09",
  title: "with `reconsolidate: false`, recall writes nothing and repeats itself",
  mistake: "The provider orders ties by chance, or a read changes what the Source holds.",
  cases: {
    async "writes-nothing"(t) {
      const bench = await Bench.open(t);
      const { memory } = await bench.remember("m", { summary: WALRUS });
      const { verbs, saved } = bench.watchingSaves();
      await bench.run(() => verbs.recall(SCOPE, WALRUS, { reconsolidate: false }));
      t.equal([saved, await bench.stored("m")], [[], memory], "The memory is untouched");
    },
    repeats: {
      needs: [{ name: "exact", met: ({ recall }) => recall === "exact" }],
      async check(t) {
        const bench = await Bench.open(t, { a: WALRUS, b: WALRUS, c: WALRUS, d: VIOLIN });
        // A real model's vectors vary a little from call to call, so only the order is compared.
        const first = namesOf(await bench.peek(WALRUS, { semantic: false }));
        for (const _ of range(3)) {
          const again = namesOf(await bench.peek(WALRUS, { semantic: false }));
          t.equal(again, first, "The same query at the same time gives the same hits");
        }
      },
    },
  },
});

export const unfused = rule<MemoryShape>({
  id: "MEM-10",
  title: "`semantic: false` finds the memory, and adds no fusion field",
  mistake: "Fields of the provider's hit, or of fusion, leak into the result.",
  builtIn: true,
  cases: {
    async plain(t) {
      const { semantic, hits } = await (await Bench.open(t, THREE)).peek(WALRUS, {
        semantic: false,
      });
      t.equal([semantic, hits[0]?.name], [false, "c"], "It is found without fusion");
      const fields = [...new Set(hits.flatMap(Object.keys))].sort();
      t.equal(
        fields,
        ["layer", "memory", "name", "retention", "score"],
        "Hits have no other field",
      );
    },
  },
});

export const fusion = rule<MemoryShape>({
  id: "MEM-11",
  title: "with a provider, recall fuses, on one batch of embeddings",
  mistake: "The embedder fails a batch, answers it out of order, or gives zero vectors.",
  needs: ["search"],
  cases: {
    async auto(t) {
      const bench = await Bench.open(t, THREE);
      const batches: (readonly string[])[] = [];
      const embed: EmbeddingPort["embed"] = (texts) => {
        batches.push([...texts]);
        return bench.embedder.embed(texts);
      };
      const verbs = bench.verbsWith({ embedder: overriding(bench.embedder, { embed }) });
      for (const [name, text] of Object.entries(THREE)) {
        const { hits, ...flags } = await verbs.recall(SCOPE, text, { reconsolidate: false });
        t.equal(flags, { semantic: true, degraded: false, warnings: [] }, "Fusion is on");
        const unranked = hits.filter((hit) => !hit.rankRecall || hit.scoreRecall === undefined);
        t.equal(unranked, [], "Every hit has its rank and score from before fusion");
        const own = hits.find((hit) => hit.name === name);
        const closest = hits.every(
          (hit) => hit === own || (hit.similarity ?? 0) < (own?.similarity ?? 0),
        );
        t.ok(
          own?.rankEcphory && own.similarity && closest,
          "The query's own text is the most similar",
          {
            expected: `the highest similarity on ${name}`,
            actual: hits.map((hit) => [hit.name, hit.similarity]),
          },
        );
        t.equal(
          batches.splice(0).map(({ length }) => length),
          [hits.length + 1],
          "There is one batch",
        );
      }
    },
  },
});

export const fallback = rule<MemoryShape>({
  id: "MEM-12",
  title: "without a provider, recall scans `memoryText` and says that it is degraded",
  mistake: "The fallback is hidden, or scans more than the memory's text.",
  builtIn: true,
  needs: [noSearch],
  cases: {
    async scan(t) {
      const bench = await Bench.open(t, THREE);
      await bench.remember("tusks", { summary: "lunch", tags: ["walrus"], owner: "tusks" });
      for (const semantic of ["auto", true] as const) {
        const result = await bench.peek("walrus tusks summary 2031", { semantic });
        const [{ score, scoreRecall = score } = { score: 0 }] = result.hits;
        t.equal(
          [namesOf(result), scoreRecall],
          [["c"], 0.5],
          "A hit scores its share of the words",
        );
        t.equal(result.semantic, semantic === true, "Only `semantic: true` fuses");
      }
    },
  },
});

export const reinforcement = rule<MemoryShape>({
  id: "MEM-13",
  title: "recall reinforces the hits that it returns, and no others",
  mistake: "The Source rounds numbers, merges lists on save, or refuses its own etag.",
  cases: {
    async "returned-only"(t) {
      const bench = await Bench.open(t);
      const cuesHistory = range(50).map((at) => ({ at: PAST, cue: `cue ${at}`, actor: "ann" }));
      const given = { summary: WALRUS, confidenceScore: 3, surfaceCount: 50, cuesHistory };
      const { memory } = await bench.remember("m", given);
      const other = await bench.remember("other", { summary: `${INVOICE} walrus` });
      const query = `${WALRUS} `.repeat(6);
      const { hits } = await bench.recall(query, { k: 1, actor: "bob", semantic: false });
      t.equal(hits[0]?.memory, memory, "A hit holds the memory as it was read");
      const cues = [...cuesHistory.slice(1), { at: NOW, cue: query.slice(0, 120), actor: "bob" }];
      t.equal(
        await bench.stored("m"),
        {
          ...memory,
          confidenceScore: 3.05,
          surfaceCount: 51,
          lastSurfaced: NOW,
          cuesHistory: cues,
        },
        "The hit is reinforced, and nothing else in it changes",
      );
      t.equal(await bench.stored("other"), other.memory, "A candidate that was cut is untouched");
    },
    async confidence(t) {
      const bench = await Bench.open(t);
      const steps = [
        ["firm", "firm"],
        [9.97, 10],
        [0.1, 0.15],
        [undefined, undefined],
      ] as const;
      for (const [at, [confidenceScore]] of steps.entries()) {
        await bench.remember(`m${at}`, { summary: WALRUS, confidenceScore });
      }
      await bench.recall(WALRUS);
      for (const [at, [before, after]] of steps.entries()) {
        const { confidenceScore, cuesHistory } = (await bench.stored(`m${at}`)) ?? {};
        t.equal(confidenceScore, after, `A confidence of ${before} becomes ${after}`);
        t.equal(cuesHistory, [{ at: NOW, cue: WALRUS, actor: "anonymous" }], "The cue is recorded");
      }
    },
  },
});

export const decay = rule<MemoryShape>({
  id: "MEM-14",
  title: "retention falls from the last recall, and an ancient memory is still found",
  mistake: "Retention is computed from the wall clock, or from the time of writing.",
  builtIn: true,
  cases: {
    async curve(t) {
      const bench = await Bench.open(t, { m: WALRUS });
      const after = async (days: number, reconsolidate: boolean): Promise<unknown> => {
        t.clock.advance(days * DAY);
        return (await bench.recall(WALRUS, { reconsolidate })).hits[0]?.retention;
      };
      t.equal(await after(100, true), 1, "What was never recalled has not decayed");
      t.equal(await after(15, false), Math.exp(-1), "It decays from the recall");
      t.equal(await after(2985, true), Math.exp(-200), "An ancient memory is still a hit");
      t.equal(await after(0, false), 1, "Surfacing again resets it");
    },
  },
});
