import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { memorySchema } from "@portproof/core";
import { InMemorySource } from "@portproof/in-memory";
import {
  createMemory,
  fromMif,
  MIF_LIMITS,
  type MifUnit,
  parseMif,
  toMif,
  toMifJsonLd,
  toMifMarkdown,
} from "@portproof/runtime";
import { Ajv2020 } from "ajv/dist/2020.js";
import formats from "ajv-formats";
import { expect, test } from "vitest";
import { FOREIGN_UNIT, FULL_MEMORY } from "../../../../scripts/goldens/sets/mif.js";
import { camelKeys, referenceJson, referencePath } from "../scoring/outside.js";

const clock = { now: () => new Date("2030-06-01T00:00:00Z") };
const fresh = (source = new InMemorySource()) => createMemory({ source, clock });
const unit = { id: "a", type: "semantic", content: "Text", created: "2030-01-01T00:00:00Z" };

async function throughAStore(input: unknown) {
  const memory = fresh();
  expect((await memory.importMemories("s", input)).failed).toEqual([]);
  return (await memory.exportMemories("s"))[0] as MifUnit;
}

function expectEveryFieldBack(original: MifUnit, back: MifUnit) {
  for (const [field, value] of Object.entries(original)) expect(back[field], field).toEqual(value);
}

test.for(["plain", "json-ld", "markdown"] as const)(
  "MIF-01: a memory survives the %s form",
  async (form) => {
    expect(Object.keys(FULL_MEMORY)).toEqual(
      expect.arrayContaining(Object.keys(memorySchema.shape)),
    );
    const [from, source] = [fresh(), new InMemorySource()];
    const odd = JSON.parse(
      '{"summary":" # x ","body":"","tags":[],"owner":"","__proto__":{"a":"\\u0085\\u2028"}}',
    );
    for (const [name, given] of Object.entries({
      full: FULL_MEMORY,
      least: { summary: "x" },
      odd,
    })) {
      const { memory } = await from.remember("s", name, given);
      const exported = await from.exportMemories("s", { form, queries: true });
      await fresh(source).importMemories("s", exported);
      const stored = await source.get({ scope: "s", kind: "Memory", name });
      expect(stored?.doc.spec).toEqual({
        ...memory,
        encodingContext: { ...memory.encodingContext, mifId: expect.any(String) },
      });
      expect(await fresh(source).exportMemories("s", { form, queries: true })).toEqual(exported);
    }
  },
);

test("MIF-02: a foreign unit returns whole, and a later change wins over what was kept", () => {
  const memory = fromMif(FOREIGN_UNIT);
  expect(memory).toMatchObject({
    summary: "We ship on Fridays",
    area: "team/platform",
    sourceRefs: ["Meeting/3"],
  });
  expectEveryFieldBack(FOREIGN_UNIT, toMif(memory, FOREIGN_UNIT.id));
  const changed = toMif(
    { ...memory, validTo: "2031-01-01", area: "x", sourceRefs: undefined, links: undefined },
    "id",
  );
  expect([changed.namespace, changed.temporal, changed.relationships, changed.provenance]).toEqual([
    "_semantic/x",
    { validUntil: "2031-01-01" },
    [{ type: "supersedes", target: "notes/6" }],
    { wasAttributedTo: { "@id": "urn:x:ann" } },
  ]);
  const long = { ...unit, title: "t".repeat(300), content: "t".repeat(300) };
  expectEveryFieldBack(long, toMif(fromMif(long), "a"));
});

test("MIF-03: supersession travels in the vault alone", () => {
  expect(JSON.stringify(toMif(FULL_MEMORY, "id").relationships)).not.toContain("later");
  expect(fromMif(FOREIGN_UNIT).supersededBy).toBeUndefined();
});

test("MIF-04: each input form is read, also as Windows saves it", () => {
  const markdown = "---\nid: a\ntype: semantic\ncreated: 2030-01-01T00:00:00Z\n---\n\nText\n";
  const windows = `\uFEFF${markdown.replaceAll("\n", "\r\n")}`;
  const graph = { "@graph": [{ ...unit, id: undefined, "@id": "urn:mif:a" }] };
  for (const input of [
    unit,
    [unit],
    JSON.stringify(graph),
    markdown,
    windows,
    Buffer.from(windows, "utf16le"),
  ]) {
    expect(parseMif(input)).toEqual([unit]);
  }
});

test.for<[string, unknown]>(
  [
    ["units[1].created", [unit, { ...unit, created: "" }]],
    ["units[1].id", { "@graph": [unit, { ...unit, id: 7 }] }],
    ["units[1]", [unit, null]],
    ["units[0].content", "---\nid: a\ntype: semantic\ncreated: x\n---\n"],
    ["units[0].extensions.x-portproof", { ...unit, extensions: { "x-portproof": 1 } }],
    ["input", '[{"id":'],
    ["input", "---\nid: [\n---\nText"],
    ["input", "---\nid: a\nText"],
    ["input", Uint8Array.of(0x7b, 0xff)],
    ["input", `---\na: ${"x".repeat(MIF_LIMITS.frontMatterBytes)}\n---\nText`],
    ["input", new Uint8Array(MIF_LIMITS.fileBytes + 1)],
    [`units[${MIF_LIMITS.units}]`, Array(MIF_LIMITS.units + 1).fill(unit)],
  ].map(([field, input]) => [field, () => input] as [string, unknown]),
)("MIF-04: bad input is refused at %s, before any write", async ([field, input]) => {
  const source = new InMemorySource();
  await expect(fresh(source).importMemories("s", (input as () => unknown)())).rejects.toMatchObject(
    { code: "invalid_input", field },
  );
  expect(await source.listScopes()).toEqual([]);
});

test("MIF-05, MIF-06: import skips what is there, outlasts a failure, and un-forgets nothing", async () => {
  const memory = fresh();
  const input = [{ ...unit, id: "bad", created: "June 5" }, unit, { ...unit, id: "a/b" }, unit];
  const hashed = expect.stringMatching(/^mif-[0-9a-f]{16}$/);
  expect(await memory.importMemories("s", input)).toMatchObject({
    imported: ["a", hashed],
    skipped: ["a"],
    failed: [{ position: 0, message: expect.stringContaining("createdAt") }],
  });
  await memory.forget("s", "a");
  expect((await memory.importMemories("s", input)).imported).toEqual([]);
  expect(await memory.exportMemories("s")).toMatchObject([
    { id: "a", temporal: { validUntil: clock.now().toISOString() } },
    { id: "a/b" },
  ]);
  expect(await memory.exportMemories("s", { tenant: "t" })).toEqual([]);
  expect((await memory.importMemories("s", unit, { tenant: "t" })).imported).toEqual(["a"]);
});

test("MIF-07: the nine outside examples return whole, and JSON-LD meets MIF's schema", async (context) => {
  const ajv = new Ajv2020({ strict: false });
  formats.default(ajv);
  ajv.addSchema(referenceJson(context, "mif/schema/definitions/entity-reference.schema.json"));
  const valid = ajv.compile(referenceJson(context, "mif/schema/mif.schema.json"));
  expect(valid(toMifJsonLd(FULL_MEMORY, "id")), ajv.errorsText(valid.errors)).toBe(true);
  const files = ["mif/examples", "dna/mif/memories"].flatMap((folder) => {
    const dir = referencePath(context, folder);
    return readdirSync(dir, { recursive: true, encoding: "utf8" })
      .filter((x) => x.endsWith(".md"))
      .map((x) => join(dir, x));
  });
  expect(files).toHaveLength(9);
  for (const file of files) {
    const [original] = parseMif(readFileSync(file)) as [MifUnit];
    const memory = fromMif(original);
    expect(memory.supersededBy).toBeUndefined();
    const jsonLd = toMifJsonLd(memory, original.id);
    expect(valid(jsonLd), ajv.errorsText(valid.errors)).toBe(true);
    for (const input of [original, jsonLd, toMifMarkdown(memory, original.id)]) {
      expectEveryFieldBack(original, await throughAStore(input));
    }
  }
});

test("the four outside interchange cases match", (context) => {
  const file = referenceJson(context, "dna/mif/memory-interchange.json");
  const ours = (given: typeof file) => {
    if (!given.extensions) return given;
    const isSuccessor = ({ type }: MifUnit) => type === "supersedes";
    const vault = {
      ...camelKeys(given.extensions["x-dna"]),
      supersededBy: given.relationships.find(isSuccessor)?.target,
    };
    const relationships = given.relationships.filter((one: MifUnit) => !isSuccessor(one));
    for (const one of relationships) one.target = `urn:mif:${one.target}`;
    return { ...given, relationships, extensions: { "x-portproof": vault } };
  };
  expect([file.to_mif.length, file.from_mif.length]).toEqual([2, 2]);
  for (const c of file.to_mif) expect(toMif(camelKeys(c.spec), c.mif_id)).toEqual(ours(c.expected));
  for (const c of file.from_mif) {
    const invented =
      c.name === "foreign"
        ? ["area", "source_refs", "affect", "affect_reason", "surface_when"]
        : [];
    for (const key of invented) delete c.expected[key];
    expect(fromMif(ours(c.doc))).toEqual(camelKeys(c.expected));
  }
});
