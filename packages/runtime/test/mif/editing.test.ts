import { fromMif, parseMif, toMif, toMifJsonLd, toMifMarkdown } from "@portproof/runtime";
import fc from "fast-check";
import { expect, test } from "vitest";

const read = (input) => fromMif(parseMif(input)[0]);
const typed = (lines) => `---\nid: a\ntype: semantic\ncreated: 2020-01-31\n${lines}\n---\nText`;
const unit = { id: "a", type: "semantic", content: "Text", created: "2020-01-31T00:00:00Z" };
const memory = {
  summary: "Tea",
  body: "Green.\n",
  area: "in the kitchen",
  createdAt: "2030-01-01",
  validTo: "2031-01-01",
  links: [{ targetName: "my pot", resonanceScore: 2 }],
};

test("an edit wins over the vault's copy of that field, and the others stay", () => {
  const markdown = toMifMarkdown(memory, "a");
  const withBody = (body) => markdown.replace("\nGreen.\n\n", `\n${body}\n\n`);
  expect(read(withBody("Black."))).toMatchObject({ ...memory, body: "Black." });
  expect(read(`${markdown}\nNo milk.\n`).body).toBe("Green.\n\nNo milk.");
  const node = toMifJsonLd(memory, "a");
  const edited = { ...node, namespace: "_semantic/food", temporal: {}, relationships: [] };
  const { area, validTo, links, createdAt } = read(edited);
  expect([area, validTo, links, createdAt]).toEqual(["food", undefined, undefined, "2030-01-01"]);
});

test("relationships are URNs, mirrored once in Markdown, and no part of the body", () => {
  const markdown = toMifMarkdown({ ...memory, sourceRefs: ["https://a.example/1"] }, "a");
  expect(markdown.split("\n---\n\n")[1]).toBe(
    "Green.\n\n## Relationships\n\n- derived-from [https://a.example/1](https://a.example/1)\n- relates-to [my pot](urn:mif:my%20pot)\n",
  );
  expect(toMifMarkdown(read(markdown), "a")).toBe(markdown);
  expect(read(`${markdown}- uses [Kettle](/kettle.md)\n`).body).toBe(
    "Green.\n\n## Relationships\n\n- uses [Kettle](/kettle.md)",
  );
});

test.each([
  ["tags: deploy", { tags: ["deploy"] }],
  ["Tags: deploy, on call", { tags: ["deploy", "on call"] }],
  ["tags: [1.10, true, a]", { tags: ["1.10", "true", "a"] }],
  ["title: 1984\nnamespace: 007", { summary: "1984", area: "007" }],
  ["title: Decided: ship", { summary: "Decided: ship" }],
  ["temporal:\n  validUntil: 20200101", { validTo: "20200101" }],
  ["validUntil: 20200101", { validTo: "20200101" }],
  ["temporal:\n  valid_until: 2020/1/2 3:04 UTC", { validTo: "2020-01-02T03:04Z" }],
  ["temporal: { ttl: P90D, validUntil: null }", { validTo: "2020-04-30T00:00:00.000Z" }],
  ["temporal: { ttl: P1MT1.5H }", { validTo: "2020-02-29T01:30:00.000Z" }],
  ["temporal: { ttl: P1D, validFrom: 2021-01-01 }", { validTo: "2021-01-02T00:00:00.000Z" }],
  ["temporal: { ttl: P1D, validUntil: 2030-01-01 }", { validTo: "2020-02-01T00:00:00.000Z" }],
  ["temporal: { ttl: P1Y, validUntil: 2020-03-01 }", { validTo: "2020-03-01" }],
  [
    "provenance: { wasAttributedTo: { '@id': 'urn:x:ann' }, wasDerivedFrom: [{ id: m }] }",
    { owner: "urn:x:ann", sourceRefs: ["m"] },
  ],
  [
    "relationships: { type: RelatesTo, target: 7, strength: '0.5' }",
    { links: [{ targetName: "7", resonanceScore: 0.5 }] },
  ],
])("%j is read as meant, and exported as it was read", (lines, expected) => {
  const [parsed] = parseMif(typed(lines));
  expect(fromMif(parsed)).toMatchObject(expected);
  const { relationships: _, ...fields } = parsed;
  expect(toMif(fromMif(parsed), "a")).toMatchObject(fields);
});

test.each([
  ["tags: { a: b }", "tags[0]"],
  ["title: [a]", "title"],
  ["temporal: P1D", "temporal"],
  ["temporal: { validUntil: 1577836800 }", "temporal.validUntil"],
  ["temporal: { ttl: 90 }", "temporal.ttl"],
  ["relationships: [other]", "relationships[0]"],
  ["relationships: [{ type: uses }]", "relationships[0].target"],
  ["relationships: [{ type: uses, target: a, strength: high }]", "relationships[0].strength"],
  ["provenance: ann", "provenance"],
])("%j is refused by name", (lines, field) => {
  expect(() => parseMif(typed(lines))).toThrow(
    expect.objectContaining({ code: "invalid_input", field: `units[0].${field}` }),
  );
});

test("a fault in front matter or in JSON names its line", () => {
  expect(() => parseMif(`\n${typed("id: b")}`)).toThrow(/line 6.*already set on line 3/);
  expect(() => parseMif('[{\n"id": "a",\n}]')).toThrow(/not JSON in line 3/);
});

test.each([
  { ...unit, id: undefined, "@id": "https://a.example/1" },
  { ...unit, "@id": "urn:uuid:1", type: "decision" },
])("no form has both `id` and `@id`, or `type` and `@type` (%#)", (foreign) => {
  const [parsed] = parseMif(foreign);
  const [node, plain] = [toMifJsonLd, toMif].map((write) => write(fromMif(parsed), parsed.id));
  expect([node["@id"], "id" in node, "type" in node, "@id" in plain]).toEqual([
    foreign["@id"],
    false,
    false,
    false,
  ]);
  for (const written of [node, plain]) expect(parseMif(written)[0]).toMatchObject(parsed);
});

test("any memory survives each form, whatever its text looks like", () => {
  const pieces = [..."a \n#/:()[é,", "\r\n", "%20", "urn:mif:", ".md", "---"];
  const mirror = ["## Relationships\n\n", "- relates-to [a](urn:mif:a)"];
  const text = fc.string({ unit: fc.constantFrom(...pieces, ...mirror), maxLength: 5 });
  const filled = text.filter((one) => /\S/.test(one));
  const memories = fc.record(
    {
      summary: filled,
      body: text,
      area: text,
      tags: fc.array(text, { maxLength: 2 }),
      sourceRefs: fc.array(text, { maxLength: 2 }),
      links: fc.array(fc.record({ targetName: filled }), { maxLength: 2 }),
    },
    { requiredKeys: ["summary"] },
  );
  const property = fc.property(memories, filled, (some, id) => {
    const given = { ...some, createdAt: "20300101", memoryType: "semantic" };
    for (const write of [toMif, toMifJsonLd, toMifMarkdown])
      expect(read(write(given, id))).toEqual({ ...given, encodingContext: { mifId: id } });
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});
