import { InMemorySource } from "@portproof/in-memory";
import { createMemory } from "@portproof/runtime";
import { expect, test } from "vitest";
import released from "./exported-by-0.1.0.json" with { type: "json" };

const UUID = /^[\da-f]{8}-[\da-f]{4}-[45][\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/;
const FORMS = ["plain", "json-ld", "markdown"];

function store() {
  const source = new InMemorySource();
  const verbs = createMemory({ source, clock: { now: () => new Date("2030-06-01T00:00:00Z") } });
  const specs = async () =>
    Object.fromEntries((await source.list("s")).map((doc) => [doc.metadata.name, doc.spec]));
  return { ...verbs, source, specs };
}

async function person(drink) {
  const own = store();
  await own.remember("s", "prefs", { summary: drink });
  await own.remember("s", "my note", { summary: "See", links: [{ targetName: "prefs" }] });
  return own;
}

test("an id is a UUID that outlives an edit, and a link points to it", async () => {
  const ann = await person("Tea");
  const [note, prefs] = await ann.exportMemories("s");
  expect([note.id, prefs.id]).toEqual([expect.stringMatching(UUID), expect.stringMatching(UUID)]);
  expect(note.relationships).toEqual([{ type: "relates-to", target: `urn:mif:${prefs.id}` }]);
  await ann.remember("s", "prefs", { summary: "Green tea" });
  expect((await ann.exportMemories("s", { form: "json-ld" }))[1]["@id"]).toBe(
    `urn:mif:${prefs.id}`,
  );
});

test.each(FORMS)("two people's memories of one name both arrive as %s, once", async (form) => {
  const [ann, bob, team] = [await person("Tea"), await person("Coffee"), store()];
  const files = [
    ...(await ann.exportMemories("s", { form })),
    ...(await bob.exportMemories("s", { form })),
  ];
  for (const file of files) expect((await team.importMemories("s", file)).imported).toHaveLength(1);
  const specs = await team.specs();
  const linked = Object.values(specs).flatMap(({ links = [] }) => links);
  expect(linked.map(({ targetName }) => specs[targetName].summary)).toEqual(["Tea", "Coffee"]);
  expect(specs.prefs.summary).toBe("Tea");

  await team.remember("s", "prefs", { summary: "Edited since" });
  expect((await team.importMemories("s", files)).skipped).toHaveLength(4);
  expect((await store().importMemories("s", files)).imported).toHaveLength(4);
  const home = await bob.importMemories("s", await team.exportMemories("s", { form }));
  expect([home.skipped, home.imported.length]).toEqual([["my note", "prefs"], 2]);
});

test.each(FORMS)("what 0.1.0 exported as %s imports whole, and leaves with UUIDs", async (form) => {
  const to = store();
  expect((await to.importMemories("s", released[form])).imported).toEqual(["full", "my note"]);
  const specs = await to.specs();
  for (const [name, spec] of Object.entries(released.stored)) {
    const encodingContext = { ...spec.encodingContext, mifId: name };
    expect(specs[name]).toEqual({ ...spec, encodingContext });
  }
  expect((await to.importMemories("s", released[form])).imported).toEqual([]);
  for (const { id } of await to.exportMemories("s")) expect(id).toMatch(UUID);
});

test("memories that 0.1.0 stored have a steady id, and know their own exports", async () => {
  const home = store();
  for (const [name, spec] of Object.entries(released.stored)) {
    const metadata = { name };
    await home.source.save("s", { apiVersion: "portproof/v1", kind: "Memory", metadata, spec });
  }
  const exported = await home.exportMemories("s");
  expect(exported.map(({ id }) => UUID.test(id))).toEqual([true, true]);
  expect((await home.importMemories("s", [...exported, ...released.plain])).imported).toEqual([]);
  const someoneElses = { ...released.plain[1], created: "2029-01-01T00:00:00Z" };
  expect((await home.importMemories("s", someoneElses)).imported).toEqual([
    expect.stringMatching(/^my note-[\da-f]{8}$/),
  ]);
});
