import { HashEmbedder } from "@portproof/core";
import { InMemorySearchProvider, InMemorySource } from "@portproof/in-memory";
import { describe, expect, test, vi } from "vitest";
import { overriding } from "../../../contracts/src/shared/overriding.js";
import { docOf, keyOf, stack } from "./support.js";

describe("a caller's query", () => {
  test("is stored only on request, and handed to no other caller", async () => {
    const { memory, stored } = stack();
    await memory.remember("s", "m", { summary: "salary bands" });
    await memory.recall("s", "salary of Grace", { actor: "ann" });
    expect(JSON.stringify(await stored("m"))).not.toMatch(/Grace|"ann"/);
    await memory.recall("s", "salary of Grace", { actor: "ann", storeQuery: true });
    expect((await stored("m")).cuesHistory).toMatchObject([
      { cue: "salary of Grace", actor: "ann" },
    ]);

    await memory.remember("s", "twin", { summary: "salary bands" });
    const mergeScribe = vi.fn(() => Promise.reject(new Error("down")));
    const handedOut = [
      await memory.recall("s", "salary"),
      await memory.remember("s", "m", { summary: "salary bands", confidenceScore: 9 }),
      await memory.consolidate("s", { mergeScribe }),
      await memory.exportMemories("s"),
      mergeScribe.mock.calls,
    ];
    expect(mergeScribe).toHaveBeenCalledOnce();
    expect(JSON.stringify(handedOut)).not.toMatch(/Grace|"ann"/);
    expect(JSON.stringify(await memory.exportMemories("s", { queries: true }))).toContain("Grace");
  });
});

describe("reinforcement", () => {
  test.for([
    ["what is the router password?", ["router"]],
    ["passwords", ["router"]],
    ["what is the time?", []],
    ["zebra", []],
  ])("%s reinforces %j", async ([query, expected]) => {
    const { memory, source } = stack();
    await memory.remember("s", "router", { summary: "The router password is on the desk" });
    await memory.remember("s", "budget", { summary: "The budget is approved" });
    expect((await memory.recall("s", query)).hits).toHaveLength(2);
    const used = (await source.list("s")).filter(({ spec }) => spec.surfaceCount);
    expect(used.map(({ metadata }) => metadata.name)).toEqual(expected);
  });

  test("103 recalls are counted, and add no version and no other field", async () => {
    const { memory, source, stored } = stack();
    const written = await memory.remember("s", "m", { summary: "walrus" });
    for (let n = 0; n < 103; n++) await memory.recall("s", `walrus ${n}`);
    expect(await source.listVersions(keyOf("m"))).toHaveLength(1);
    const { createdAt } = written.memory;
    expect(await stored("m")).toEqual({
      ...written.memory,
      surfaceCount: 103,
      lastSurfaced: createdAt,
    });
  });

  test("on a Source that versions every save, it happens only on request", async () => {
    const source = overriding(new InMemorySource(), { unversionedSaves: undefined });
    const { memory } = stack({ source });
    await memory.remember("s", "m", { summary: "walrus" });
    await memory.recall("s", "walrus");
    expect(await source.listVersions(keyOf("m"))).toHaveLength(1);
    await memory.recall("s", "walrus", { reconsolidate: true });
    expect((await source.get(keyOf("m"))).doc.spec.surfaceCount).toBe(1);
  });
});

describe.for([{}, { ageUnrecalled: true }])("age, under the policy %j", (policy) => {
  test.for([14, 30, 3000])("leaves the best hit first after %i days", async (days) => {
    const { memory, names, wait } = stack({ policy });
    await memory.remember("s", "allergy", { summary: "Ada has a peanut allergy" });
    await names("peanut");
    wait(days);
    for (let n = 0; n < 20; n++) {
      await memory.remember("s", `note${n}`, {
        summary: `Ada has a budget of ${n}`,
        affect: "surprise",
      });
    }
    for (const semantic of ["auto", true, false]) {
      const [first] = await names("has Ada an allergy to peanut?", {
        semantic,
        reconsolidate: false,
      });
      expect(first).toBe("allergy");
    }
  });

  test.for([{}, { stabilityDays: 10 }, { confidenceScore: 2 }])(
    "never finds a used memory staler than its unused twin: %j",
    async (fields) => {
      const { memory, source, names, wait } = stack({ policy });
      for (const name of ["used", "unused"]) {
        await memory.remember("s", name, { summary: name, ...fields });
        await source.save("s", docOf(`undated-${name}`, { summary: name, ...fields }));
      }
      await memory.backfillIndex("s");
      wait(1);
      await names("used");
      for (const days of [10, 20, 400]) {
        wait(days);
        const { hits } = await memory.recall("s", "used unused", { reconsolidate: false });
        const left = Object.fromEntries(hits.map(({ name, retention }) => [name, retention]));
        expect(left.used).toBeGreaterThanOrEqual(left.unused);
        expect(left["undated-used"]).toBe(1);
      }
      const fades = "ageUnrecalled" in policy || "stabilityDays" in fields;
      expect((await memory.consolidate("s", { apply: true })).archived).toBe(fades ? 2 : 0);
    },
  );
});

test("a memory that is remembered again is not archived by the next pass", async () => {
  const { memory, names, wait } = stack();
  const note = { summary: "walrus", stabilityDays: 1 };
  await memory.remember("s", "archived", note);
  wait(9);
  await memory.consolidate("s", { apply: true });
  await memory.remember("s", "stale", note);
  wait(9);
  for (const name of ["archived", "stale"]) await memory.remember("s", name, note);
  expect((await memory.consolidate("s", { apply: true })).archived).toBe(0);
  expect(await names("walrus")).toHaveLength(2);
});

describe("embedding", () => {
  test.for([{}, { semantic: true }, { tags: ["rare"] }, { k: 50 }])(
    "a recall with %j embeds at most 2 texts",
    async (asked) => {
      const { memory, another, embedder } = stack();
      for (let n = 0; n < 300; n++) {
        const fields = n < 290 ? { validTo: "2001-01-01" } : { body: "and more", tags: ["rare"] };
        await memory.remember("s", `m${n}`, { summary: `walrus ${n}`, ...fields });
      }
      const embed = vi.spyOn(embedder, "embed");
      const result = await another({ embedder }).recall("s", "walrus", asked);
      expect([result.hits.length, result.semantic]).toEqual([Math.min(asked.k ?? 5, 10), true]);
      expect(embed.mock.calls.flat(2).length).toBeLessThanOrEqual(2);
    },
  );

  test("a hit's similarity is the provider's, and without any, recall is not semantic", async () => {
    const { memory, another, search } = stack();
    await memory.remember("s", "m", { summary: "walrus" });
    const answering = (fields) =>
      overriding(search, { search: async () => [{ ...keyOf("m"), score: 1, ...fields }] });
    expect(
      await another({ search: answering({ similarity: 0.77 }) }).recall("s", "walrus"),
    ).toMatchObject({
      semantic: true,
      hits: [{ similarity: 0.77 }],
    });
    const wordsOnly = { search: answering({}) };
    const isSemantic = async (parts, semantic) =>
      (await another(parts).recall("s", "walrus", { semantic })).semantic;
    expect(await isSemantic(wordsOnly, true)).toBe(false);
    expect(await isSemantic({ ...wordsOnly, embedder: new HashEmbedder() }, "auto")).toBe(false);
    expect(await isSemantic({ ...wordsOnly, embedder: new HashEmbedder() }, true)).toBe(true);
  });

  test("the nearest memory is first, though many share a function word with the query", async () => {
    const embed = async (texts) =>
      texts.map((text) => (/puppy|dog/.test(text) ? [1, 0] : [0.2, 1]));
    const search = new InMemorySearchProvider({ embedder: { modelId: "m", dims: 2, embed } });
    const { memory, names } = stack({ search });
    for (let n = 0; n < 40; n++) await memory.remember("s", `m${n}`, { summary: `the note ${n}` });
    await memory.remember("s", "pet", { summary: "a puppy" });
    expect(await names("the dog", { k: 1 })).toEqual(["pet"]);
  });
});

describe.for([
  ["a provider", {}],
  ["a provider that runs out", { maxK: 12 }],
  ["no provider", { search: undefined }],
])("filters, with %s,", ([, options]) => {
  test("apply before the cut to k", async () => {
    const { memory, names } = stack(options);
    for (let n = 0; n < 40; n++)
      await memory.remember("s", `m${n}`, { summary: "walrus", tags: ["x"] });
    const areas = { a: "Trip", b: "Trip/oslo", c: "Tripod" };
    for (const [name, area] of Object.entries(areas)) {
      const tags = name === "a" ? ["x", "y"] : ["y"];
      await memory.remember("s", `z${name}`, {
        summary: "a walrus, among other things",
        area,
        tags,
      });
    }
    const found = async (filters) => (await names("walrus", { k: 3, ...filters })).sort();
    expect(await found({ tags: ["y"] })).toEqual(["za", "zb", "zc"]);
    expect(await found({ tags: ["x", "y"] })).toEqual(["za"]);
    expect(await found({ area: "Trip" })).toEqual(["za", "zb"]);
    expect(await found({ area: "Trip/oslo", tags: ["y"] })).toEqual(["zb"]);
    expect(await found({ tags: ["Y"] })).toEqual([]);
    await expect(found({ tags: "y" })).rejects.toMatchObject({ field: "options.tags" });
  });
});
