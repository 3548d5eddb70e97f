import { InMemorySearchProvider, InMemorySource } from "@portproof/in-memory";
import { createMemory } from "@portproof/runtime";
import { expect, test, vi } from "vitest";
import { realModel } from "../src/model.js";
import { NOTES } from "../src/notes.js";

test("recall answers questions in use, better than its provider and on two texts at most", async () => {
  let now = Date.parse("2030-01-01");
  const search = new InMemorySearchProvider({ embedder: realModel });
  const clock = { now: () => new Date(now) };
  const memory = createMemory({ source: new InMemorySource(), search, clock });
  for (const [at, [summary]] of NOTES.entries()) {
    await memory.remember("s", `${at}`, { summary });
    now += 3 * 86_400_000;
  }
  const embed = vi.spyOn(realModel, "embed");
  const places = { recall: [], provider: [] };
  for (const [at, [, query]] of NOTES.entries()) {
    const placeIn = (hits) => hits.findIndex(({ name }) => name === `${at}`);
    embed.mockClear();
    places.recall.push(placeIn((await memory.recall("s", query)).hits));
    expect(embed.mock.calls.flat(2).length).toBeLessThanOrEqual(2);
    places.provider.push(placeIn(await search.search({ scope: "s", query, k: 5 })));
    now += 86_400_000;
  }
  embed.mockRestore();
  const [ours, theirs] = Object.values(places).map((all) => ({
    first: all.filter((place) => place === 0).length,
    inFive: all.filter((place) => place >= 0).length,
  }));
  console.log(`Of ${NOTES.length} questions:`, { recall: ours, provider: theirs });
  expect(ours.first).toBeGreaterThanOrEqual(Math.max(theirs.first, 27));
  expect(ours.inFive).toBe(NOTES.length);
});
