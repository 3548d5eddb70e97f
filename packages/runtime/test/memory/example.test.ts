import { InMemorySearchProvider, InMemorySource } from "@portproof/in-memory";
import { createMemory } from "@portproof/runtime";
import { expect, test } from "vitest";

const memory = createMemory({ source: new InMemorySource(), search: new InMemorySearchProvider() });

await memory.remember("team", "deploys", { summary: "Never deploy on Fridays" });
const { hits } = await memory.recall("team", "when do we deploy?", { k: 3 });
await memory.forget("team", "deploys", { supersededBy: "deploys-2" });

test("the example of the manual recalls its memory, and then forgets it", async () => {
  expect(hits.map(({ name }) => name)).toEqual(["deploys"]);
  expect((await memory.recall("team", "deploy")).hits).toEqual([]);
});
