import type { RecordSearchProvider } from "@portproof/core";
import { rule } from "@portproof/kit";
import { mapValues, range } from "@portproof/probes";
import { MEANINGS } from "../memory-scoring/meanings.js";
import { overriding } from "../shared/overriding.js";
import { type Bench, given, keyOf, namesOf } from "./bench.js";
import { builtIn } from "./built-in.js";
import { DAY, FADED, INVOICE, NOW, PAST, SCOPE, THREE, VIOLIN, WALRUS } from "./samples.js";
import type { MemoryCheck, MemoryShape } from "./shape.js";

export const found = rule<MemoryShape>({
  id: "MEM-06",
  title: "the memory that shares the query's words is first, straight after `remember`",
  mistake: "The provider loses writes, ranks by distance, or keeps no scopes or kinds apart.",
  cases: {
    first: given(THREE, async (bench) => {
      for (const [name, text] of Object.entries(THREE)) await bench.expectFirst(text, name);
      await bench.expectFirst('"Walrus", (arctic) tusks?', "c");
    }),
    rewritten: given(THREE, async (bench) => {
      await bench.expectFirst(WALRUS, "c");
      await bench.remember("c", { summary: VIOLIN });
      await bench.remember("a", { summary: WALRUS });
      await bench.expectFirst(WALRUS, "a");
      await bench.expectFirst(VIOLIN, "c");
    }),
    "other-scopes-and-kinds": given(THREE, async (bench, t) => {
      for (const [name, summary] of Object.entries({ c: INVOICE, b: WALRUS, foreign: WALRUS })) {
        await bench.put(name, { summary }, "Note");
        await bench.search?.index([{ scope: SCOPE, kind: "Note", name, text: summary }]);
        await bench.run(() => bench.verbs.remember("elsewhere", name, { summary }));
      }
      await bench.expectFirst(WALRUS, "c");
      const { hits } = await bench.peek(WALRUS, { k: 10 });
      const strays = hits.filter(({ name, memory }) => memory.summary !== Reflect.get(THREE, name));
      t.equal(strays, [], "Nothing of another scope or kind is a hit");
    }),
  },
});

export const bounded = rule<MemoryShape>({
  id: "MEM-07",
  title: "there are at most `k` hits, and no name twice",
  mistake: "The provider applies a default limit in place of `k`, or fails on an empty scope.",
  cases: {
    k: given({}, async (bench, t) => {
      t.equal((await bench.peek(WALRUS)).hits, [], "An empty scope has no hits");
      for (const at of range(6)) await bench.remember(`m${at}`, { summary: `${WALRUS} ${at}` });
      for (const k of [0, 2, undefined, 50]) {
        const [names, count] = [await bench.names(WALRUS, { k }), Math.min(k ?? 5, 6)];
        t.equal([names.length, new Set(names).size], [count, count], `k: ${k} gives ${count}`);
      }
      t.equal((await bench.peek(" \n")).hits, [], "A blank query has no hits");
      for (const k of [-1, 1.5]) {
        await t.rejects(
          () => bench.verbs.recall(SCOPE, WALRUS, { k }),
          "invalid_input",
          "k is checked",
        );
      }
    }),
  },
});

export const ranking = builtIn("MEM-08", "retention and affect only order hits that tie", {
  async weighted(bench, t) {
    await bench.put("faded", FADED);
    await bench.put("startling", { summary: WALRUS, affect: "surprise" });
    await bench.put("unrelated", { summary: VIOLIN, affect: "surprise" });
    for (const name of ["b", "a"]) await bench.put(name, { summary: WALRUS });
    const ranked = async (scores: Record<string, number>, k: number = 5): Promise<string> => {
      const hits = Object.entries(scores).map(([name, score]) => ({ ...keyOf(name), score }));
      const search = overriding(bench.search as RecordSearchProvider, { search: async () => hits });
      return (await bench.with({ search }).names(WALRUS, { k })).join();
    };
    const tied = { faded: 5, b: 5, a: 5, startling: 4.99 };
    t.equal(await ranked(tied), "startling,a,b,faded", "A tie goes by weight, and then by name");
    t.equal(await ranked(tied, 1), "startling", "The cut to k comes last");
    t.equal(await ranked({ faded: 0, b: -3 }), "faded,b", "A better match stays ahead");
    t.equal(
      await ranked({ faded: 5, unrelated: 4.99 }),
      "faded,unrelated",
      "So does a relevant one",
    );
  },
});

export const readOnly = rule<MemoryShape>({
  id: "MEM-09",
  title: "with `reconsolidate: false`, recall writes nothing and repeats itself",
  mistake: "The provider orders ties by chance, or a read changes what the Source holds.",
  cases: {
    "writes-nothing": given({}, async (bench, t) => {
      const { memory } = await bench.with().remember("m", { summary: WALRUS });
      await bench.do("recall", WALRUS, { reconsolidate: false });
      t.equal([bench.saved, await bench.stored("m")], [[], memory], "The memory is untouched");
    }),
    repeats: {
      needs: [{ name: "exact", met: ({ recall }) => recall === "exact" }],
      check: given({ a: WALRUS, b: WALRUS, c: WALRUS, d: VIOLIN }, async (bench, t) => {
        // A real model's vectors vary a little from call to call, so only the order is compared.
        const first = await bench.names(WALRUS, { semantic: false });
        for (const _ of range(3)) {
          const again = await bench.names(WALRUS, { semantic: false });
          t.equal(again, first, "The same query at the same time gives the same hits");
        }
      }),
    },
  },
});

export const unfused = builtIn("MEM-10", "`semantic: false` adds no fusion field to a hit", {
  async plain(bench, t) {
    await bench.remember("c", { summary: WALRUS });
    const { semantic, hits } = await bench.peek(WALRUS, { semantic: false });
    t.equal([semantic, hits[0]?.name], [false, "c"], "It is found without fusion");
    const fields = hits.flatMap(Object.keys).sort().join();
    t.equal(fields, "layer,memory,name,retention,score", "Hits have no other field");
  },
});

/** Each text's own memory is called up, and is the most similar. */
async function expectFused(bench: Bench, t: MemoryCheck, semantic: true | "auto"): Promise<void> {
  for (const [name, text] of Object.entries(THREE)) {
    const { hits } = await bench.peek(text, { semantic });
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
  }
}

export const fusion = rule<MemoryShape>({
  id: "MEM-11",
  title: "recall fuses with the provider's similarities or, if asked to, with the embedder's",
  mistake: "The embedder fails a batch, answers it out of order, or gives zero vectors.",
  needs: ["search"],
  cases: {
    auto: given(THREE, (bench, t) => {
      const provider = bench.search as RecordSearchProvider;
      const search = overriding(provider, {
        search: async (request) =>
          (await provider.search(request)).map(({ similarity: _, ...hit }) => hit),
      });
      return expectFused(bench.with({ search }), t, true);
    }),
    "provider-similarity": {
      since: 2,
      mistake: "The provider reports a distance as `similarity`.",
      check: given(THREE, async (bench, t) => {
        if (!(await bench.peek(WALRUS)).semantic)
          t.unsupported("a provider that gives `similarity`");
        await expectFused(bench, t, "auto");
      }),
    },
  },
});

export const byMeaning = rule<MemoryShape>({
  id: "MEM-36",
  title: "a question recalls its memory first, though the two share no word",
  mistake: "The provider has the hash embedder, or matches words alone. Give it your model.",
  needs: ["search", "meaning"],
  since: 2,
  cases: {
    "no-shared-word": given(
      mapValues(MEANINGS, ({ text }) => text),
      async (bench, t) => {
        for (const [name, { query }] of Object.entries(MEANINGS)) {
          t.equal(await bench.names(query, { k: 1 }), [name], `"${query}" recalls its memory`);
        }
      },
    ),
  },
});

export const fallback = rule<MemoryShape>({
  id: "MEM-12",
  title: "without a provider, recall scans `memoryText` and says that it is degraded",
  mistake: "The Source's `list` leaves out the `spec`, or misses a document.",
  needs: [{ name: "no search", met: ({ search }) => !search }],
  cases: {
    scan: given(THREE, async (bench, t) => {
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
    }),
  },
});

export const reinforcement = rule<MemoryShape>({
  id: "MEM-13",
  title: "recall reinforces the relevant hits that it returns, and no others",
  mistake: "The Source rounds numbers, merges lists on save, or refuses its own etag.",
  cases: {
    "returned-only": given({}, async (bench, t) => {
      const cuesHistory = range(50).map((at) => ({ at: PAST, cue: `cue ${at}`, actor: "ann" }));
      const fields = { summary: WALRUS, confidenceScore: 3, surfaceCount: 50, cuesHistory };
      const { memory } = await bench.remember("m", fields);
      const other = await bench.remember("other", { summary: `${INVOICE} walrus` });
      const query = `${WALRUS} `.repeat(6);
      const asked = { k: 1, actor: "bob", storeQuery: true, semantic: false };
      const [hit] = (await bench.recall(query, asked)).hits;
      t.equal(hit?.memory, { ...memory, cuesHistory: undefined }, "A hit holds no past query");
      const cues = [...cuesHistory.slice(1), { at: NOW, cue: query.slice(0, 120), actor: "bob" }];
      const used = {
        confidenceScore: 3.05,
        surfaceCount: 51,
        lastSurfaced: NOW,
        cuesHistory: cues,
      };
      t.equal(await bench.stored("m"), { ...memory, ...used }, "Only the hit's use changes");
      t.equal(await bench.stored("other"), other.memory, "A candidate that was cut is untouched");
    }),
    confidence: given({}, async (bench, t) => {
      const after = ["firm", 10, 0.15, undefined];
      for (const [at, confidenceScore] of ["firm", 9.97, 0.1, undefined].entries()) {
        await bench.remember(`m${at}`, { summary: WALRUS, confidenceScore });
      }
      await bench.recall(WALRUS, { storeQuery: true });
      for (const [at, expected] of after.entries()) {
        const { confidenceScore, cuesHistory } = (await bench.stored(`m${at}`)) ?? {};
        t.equal(confidenceScore, expected, "A numeric confidence rises by 0.05, up to 10");
        t.equal(cuesHistory, [{ at: NOW, cue: WALRUS, actor: "anonymous" }], "The cue is recorded");
      }
    }),
    "adds-no-version": {
      since: 2,
      needs: ["versions"],
      mistake: "The Source says `unversionedSaves`, and keeps a version of every save.",
      check: given({ m: WALRUS }, async (bench, t) => {
        const before = await bench.source.listVersions?.(keyOf("m"));
        for (const _ of range(3)) await bench.do("recall", WALRUS);
        t.equal(await bench.source.listVersions?.(keyOf("m")), before, "Recall adds no version");
      }),
    },
  },
});

export const decay = builtIn("MEM-14", "a memory that fades does so from its last use", {
  async curve(bench, t) {
    await bench.remember("m", { summary: WALRUS, stabilityDays: 15 });
    const after = async (days: number, reconsolidate: boolean): Promise<unknown> => {
      t.clock.advance(days * DAY);
      return (await bench.recall(WALRUS, { reconsolidate })).hits[0]?.retention;
    };
    t.equal(await after(30, true), Math.exp(-2), "It fades from its creation");
    t.equal(await after(15, false), Math.exp(-1), "And then from the recall");
    t.equal(await after(2985, true), Math.exp(-200), "An ancient memory is still a hit");
    t.equal(await after(0, false), 1, "Surfacing again resets it");
  },
});
