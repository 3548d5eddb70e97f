import { InMemorySource } from "@portproof/in-memory";
import { createMemory } from "@portproof/runtime";
import { expect, test } from "vitest";

test("the manual's example moves a memory to another store", async () => {
  const laptop = createMemory({ source: new InMemorySource() });
  const server = createMemory({ source: new InMemorySource() });
  await laptop.remember("notes", "prefs", { summary: "Likes tea" });
  const files = await laptop.exportMemories("notes", { form: "markdown" });
  const { imported, failed } = await server.importMemories("notes", files);
  expect([imported, failed]).toEqual([["prefs"], []]);
});
