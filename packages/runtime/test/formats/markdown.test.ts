import {
  agentsMdReader,
  agentsMdWriter,
  FORMAT_LIMITS,
  skillFields,
  skillReader,
  skillWriter,
  soulReader,
  soulWriter,
} from "@portproof/runtime";
import { describe, expect, test } from "vitest";

const file = (path: string, content: string | Uint8Array) => ({
  path,
  bytes: Buffer.from(content),
  executable: false,
});
const read = (content: string | Uint8Array) =>
  skillReader.read({ name: "a", entries: [file("SKILL.md", content)] });
const withYaml = (yaml: string) => `---\nname: a\n${yaml}\n---\nText`;
const CLEAN = withYaml('description: "Use when: asked"');

test.each([
  `\ufeff${CLEAN}`,
  CLEAN.replaceAll("\n", "\r\n"),
  CLEAN.replaceAll("---", "--- \t"),
  CLEAN.replaceAll('"', ""),
  `\ufeff${CLEAN.replaceAll('"', "").replaceAll("\n", " \r\n")}`,
  withYaml("description: Use when:\n  asked # comment"),
])("%j has the typed values of a clean file", (text) => {
  expect(skillFields(read(text))).toEqual(skillFields(read(CLEAN)));
  expect(skillFields(read(text)).description).toBe("Use when: asked");
});

const ALIASES = Array.from(
  { length: 12 },
  (_, at) => `l${at + 1}: &l${at + 1} [${`*l${at},`.repeat(9)}]`,
);

test.each<[string, string | Uint8Array, number, RegExp]>([
  ["invalid_encoding", Buffer.from(`\ufeff${CLEAN}`, "utf16le"), 1, /UTF-16/],
  ["invalid_encoding", Buffer.from(CLEAN, "utf16le").swap16(), 1, /UTF-16/],
  ["invalid_encoding", Buffer.from(`${CLEAN}\ncaf\xe9`, "latin1"), 6, /not valid UTF-8/],
  ["invalid_encoding", `${CLEAN}\0`, 5, /NUL/],
  ["ignored_frontmatter", `\n\n${CLEAN}`, 3, /before the first/],
  ["ignored_frontmatter", `<!-- ${"Licence\n".repeat(300)}-->\n${CLEAN}`, 302, /A comment/],
  ["ignored_frontmatter", `# generated\r\n\r\n${CLEAN}`, 3, /A comment/],
  ["ignored_frontmatter", `Here is the skill:\n${CLEAN}`, 2, /before the first/],
  ["unknown_field", withYaml("description: b\nallowed_tools: Read"), 4, /"allowed-tools"/],
  ["unknown_field", withYaml("description: b\nversion: 1"), 4, /under metadata/],
  ["ignored_frontmatter", "---\nname: a\n", 1, /No later line/],
  ["ignored_frontmatter", CLEAN.replaceAll("\n", "\r"), 1, /CR/],
  ["invalid_yaml", withYaml("  description: indented"), 2, /YAML/],
  ["invalid_yaml", withYaml("description: *bold* text"), 3, /YAML/],
  ["invalid_yaml", withYaml("a: &a [*a]"), 3, /alias/],
  ["invalid_yaml", withYaml("description: {{template}}"), 3, /quotes/],
  ["duplicate_key", withYaml("name: b"), 3, /line 2/],
  ["not_a_mapping", "---\nname:a\n---\n", 2, /mapping/],
  ["unquoted_colon", withYaml("description: a: b"), 3, /quotes/],
  ["ambiguous_value", withYaml("description: Fixes #12 quickly"), 3, /#12/],
  ["ambiguous_value", withYaml("id: 12345678901234567891"), 3, /read as text/],
  ["unknown_tag", withYaml("description: !important text"), 3, /!important/],
  ["invalid_field", withYaml("description: b\nmetadata:\n  version: 1.0"), 5, /number/],
  ["alias_limit", withYaml(`l0: &l0 x\n${ALIASES.join("\n")}`), 9, /250000/],
  ["nesting_too_deep", withYaml(`a: ${"[".repeat(100_000)}`), 3, /32/],
  ["nesting_too_deep", withYaml(`a:\n${"- ".repeat(100_000)}`), 4, /32/],
  ["data_too_large", withYaml(`a: ${"x".repeat(FORMAT_LIMITS.dataBytes)}`), 1, /262144/],
])("%s names its cause and line (%#)", (code, content, line, message) => {
  const { doc, entries, diagnostics } = read(content);
  expect(diagnostics[0]).toMatchObject({
    code,
    file: "SKILL.md",
    line,
    message: expect.stringMatching(message),
  });
  expect(
    Buffer.from(content).equals(skillWriter.serialize(doc, entries)[0]?.bytes as Uint8Array),
  ).toBe(true);
});

describe("an edit", () => {
  test.each<[string, object, string]>([
    ["k: 'x'  # why", { k: "no" }, 'k: "no"  # why'],
    [
      "m:\n    a: 'x'\n    # why\n    b: 1",
      { m: { a: "x", b: 2, c: 3 } },
      "m:\n    a: 'x'\n    # why\n    b: 2\n    c: 3",
    ],
    ["m: { a: x,  b: 1 }", { m: { a: "x", b: 2 } }, "m: { a: x,  b: 2 }"],
    ["l:\n  # why\n  - a", { l: ["b"] }, "# why\nl:\n  - b"],
    ["k: 1\n...", { n1: 2 }, "k: 1\nn1: 2\n..."],
    ["d: a: b\nk: 1", { k: 2 }, "d: a: b\nk: 2"],
    ["k: 1\n  # why", { k: "a\nb" }, 'k: "a\\nb"\n  # why'],
    ["k: &k 1\ncopy: *k", { k: 2 }, "k: 2\ncopy: 1"],
  ])("of %j changes the least", (before, change, after) => {
    const { doc, entries } = read(withYaml(before));
    Object.assign(doc.spec.frontmatter as object, change);
    expect(String(skillWriter.serialize(doc, entries)[0]?.bytes)).toBe(withYaml(after));
  });

  test("of a manifest changes one line", () => {
    const json = '{\r\n\t"z": 1.50,\r\n\t"version": "1",\r\n\t"tags": ["a","b"]\r\n}';
    const { doc, entries } = soulReader.read({ name: "a", entries: [file("soul.json", json)] });
    Object.assign(doc.spec.manifest as object, { version: "2" });
    expect(String(soulWriter.serialize(doc, entries)[0]?.bytes)).toBe(json.replace('"1"', '"2"'));
  });

  test.each([
    { description: "beside the frontmatter" },
    { frontmatter: null },
    { frontmatter: { a: new Date(0) } },
    { frontmatter: { a: Number.NaN } },
    { body: "\ud800" },
  ])("that would lose %j is refused", (change) => {
    const { doc, entries } = read(CLEAN);
    expect(() =>
      skillWriter.serialize({ ...doc, spec: { ...doc.spec, ...change } }, entries),
    ).toThrow(expect.objectContaining({ code: "invalid_input" }));
  });
});

test.each([
  ['{\n"a": 1,\n}', "invalid_json", 3],
  ['{\n"a": 1,\n"a": 2}', "duplicate_key", 3],
  ["[".repeat(100_000), "nesting_too_deep", 1],
])("a broken manifest names its line (%#)", (json, code, line) => {
  const { doc, diagnostics } = soulReader.read({
    name: "a",
    entries: [file("SOUL.md", ""), file("soul.json", json)],
  });
  expect(diagnostics).toMatchObject([{ code, file: "soul.json", line }]);
  expect(doc.spec.manifest).toBeNull();
});

describe("an AGENTS.md", () => {
  const agents = (text: string) =>
    agentsMdReader.read({ name: "a", entries: [file("AGENTS.md", text)] });

  test.each([
    "# Rules\nRun the tests.",
    "# Rules\r\n\r\nImportant: run the tests.\r",
    "# Rules",
    "Before you push: run the tests",
    "## Rules\n- Run `pnpm test`\n- **Never** force",
    "- Run the tests",
  ])("keeps %j between two rules in its body", (prose) => {
    const text = `---\n${prose}\n---\nMore.\n`;
    const { doc, entries, diagnostics } = agents(text);
    expect([doc.spec.body, diagnostics[0]?.code]).toEqual([text, "ignored_frontmatter"]);
    doc.spec.body += "Added.";
    expect(String(agentsMdWriter.serialize(doc, entries)[0]?.bytes)).toBe(`${text}Added.`);
  });

  test.each(["# About\nscope: api", "Scope: api", '"the scope": api'])(
    "has the frontmatter %j, and reads back after any edit of it",
    (yaml) => {
      const { doc, entries } = agents(`---\n${yaml}\n---\nText`);
      expect([Object.values(doc.spec.frontmatter ?? {}), doc.spec.body]).toEqual([["api"], "Text"]);
      for (const frontmatter of [{}, { Note: "x" }, { "two words": "x" }]) {
        const spec = { frontmatter, body: "Text" };
        const [written] = agentsMdWriter.serialize({ ...doc, spec }, entries);
        expect(agents(String(written?.bytes)).doc.spec).toEqual(spec);
      }
    },
  );

  test("may have a rule below its heading", () => {
    expect(agents("# Rules\n\n---\nNote: be brief.\n---\n").diagnostics).toEqual([]);
  });
});
