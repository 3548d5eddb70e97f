import assert from "node:assert/strict";
import { type BundleEntry, hasCode } from "@portproof/core";
import {
  agentsMdReader,
  agentsMdWriter,
  type MarkdownFile,
  soulReader,
  soulWriter,
} from "@portproof/runtime";
import fc from "fast-check";
import { parse, stringify } from "yaml";

const PIECES = [
  ...[
    "---\n",
    "--- \r\n",
    "\n",
    "\n",
    "\r\n",
    "\r",
    "  ",
    " ",
    "\t",
    "\ufeff",
    "...\n",
    "%YAML 1.1\n",
  ],
  ...[
    "a: ",
    "b: ",
    "\nc: ",
    "\n  d: ",
    "\n  - ",
    "? ",
    ": ",
    "x",
    "1.0",
    "no",
    "~",
    ".inf",
    "é",
    "__proto__: ",
  ],
  ...[
    "[",
    "]",
    "{",
    "}",
    ", ",
    '"',
    "'",
    "\\",
    " #",
    "|",
    "|+\n  ",
    ">-\n  ",
    "&a ",
    "*a",
    "!!str ",
    "!t ",
  ],
];
const soup = fc.array(fc.constantFrom(...PIECES), { maxLength: 14 }).map((all) => all.join(""));
const text = fc.oneof(
  soup,
  fc.string({ unit: "binary" }).map((one) => one.replaceAll("\0", "")),
);
const key = fc.oneof(fc.constantFrom("a", "b", "c", "d"), text);
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 2 },
    text,
    fc.integer(),
    fc.boolean(),
    fc.constant(null),
    fc.array(tie("json"), { maxLength: 3 }),
    fc.dictionary(key, tie("json"), { maxKeys: 3 }),
  ),
}));
const mapping = fc
  .dictionary(key, json, { maxKeys: 4 })
  .map((one): Record<string, unknown> => JSON.parse(JSON.stringify(one)));
const anyFile = fc.oneof(
  fc.uint8Array(),
  soup.map((one) => Buffer.from(one)),
  fc
    .tuple(fc.constantFrom("", "a: "), soup, soup)
    .map(([start, yaml, body]) => Buffer.from(`---\n${start}${yaml}\n---\n${body}`)),
);

function fileAt(path: string, content: string | Uint8Array): BundleEntry[] {
  return [{ path, bytes: Buffer.from(content), executable: false }];
}

function read(content: string | Uint8Array): ReturnType<typeof agentsMdReader.read> {
  return agentsMdReader.read({ name: "fuzz", entries: fileAt("AGENTS.md", content) });
}

function write(spec: MarkdownFile, base?: BundleEntry[]): Buffer {
  const doc = {
    apiVersion: "agents.md/v1",
    kind: "AgentDefinition",
    metadata: { name: "fuzz" },
    spec,
  };
  return Buffer.from(agentsMdWriter.serialize(doc, base)[0]?.bytes ?? []);
}

/** Shared by the tests, which run each briefly, and the fuzz command. */
// biome-ignore lint/suspicious/noExplicitAny: each property has inputs of its own
export const properties: Record<string, fc.IProperty<any>> = {
  "any bytes are read as JSON, say why a part is unreadable, and come back": fc.property(
    anyFile,
    (bytes) => {
      const { doc, entries, diagnostics } = read(bytes);
      assert.deepEqual(JSON.parse(JSON.stringify(doc)), doc);
      assert.ok(!Object.values(doc.spec).includes(null) || diagnostics.some(({ line }) => line));
      assert.deepEqual(write(doc.spec, entries), Buffer.from(bytes));
    },
  ),
  "an edit of any file is read back, or refused where the file is unreadable": fc.property(
    anyFile,
    mapping,
    text,
    (bytes, change, body) => {
      const { doc, entries } = read(bytes);
      const spec = { frontmatter: { ...doc.spec.frontmatter, ...change }, body };
      if (Object.values(doc.spec).includes(null)) {
        assert.throws(
          () => write(spec, entries),
          (error) => hasCode(error, "invalid_input"),
        );
      } else assert.deepEqual(read(write(spec, entries)).doc.spec, spec);
    },
  ),
  "what is written is valid YAML, and reads the same with a BOM and CRLF": fc.property(
    mapping,
    (frontmatter) => {
      const file = write({ frontmatter, body: "" }).toString();
      assert.deepEqual(parse(file.slice(4, -4)) ?? {}, frontmatter);
      const saved = read(`\ufeff${file.replaceAll("\n", "\r\n")}`);
      assert.deepEqual([saved.doc.spec.frontmatter, saved.diagnostics], [frontmatter, []]);
    },
  ),
  "editing one key leaves the lines of its neighbours": fc.property(
    json,
    json,
    fc.constantFrom("block", "flow" as const),
    (before, after, collectionStyle) => {
      const [head, tail] = ["---\nfirst:   'x' # one\n", "last: [1,2]\n# two\n---\nBody"];
      const middle = stringify({ middle: before }, { collectionStyle }).replace(
        /^\{(.*)\}\n$/s,
        (_, inner: string) => `${inner.trim()}\n`,
      );
      const { doc, entries } = read(head + middle + tail);
      fc.pre(doc.spec.frontmatter !== null);
      const file = write(
        { ...doc.spec, frontmatter: { ...doc.spec.frontmatter, middle: after } },
        entries,
      ).toString();
      assert.ok(file.startsWith(head) && file.endsWith(tail), file);
    },
  ),
  "a manifest is read as JSON.parse reads it, before and after an edit": fc.property(
    mapping,
    mapping,
    fc.constantFrom("", "  ", "\t"),
    (before, after, indent) => {
      const { doc, entries } = soulReader.read({
        name: "fuzz",
        entries: fileAt("soul.json", JSON.stringify(before, null, indent)),
      });
      assert.deepEqual(doc.spec.manifest, before);
      const [written] = soulWriter.serialize({ ...doc, spec: { manifest: after } }, entries);
      assert.deepEqual(JSON.parse(Buffer.from(written?.bytes ?? []).toString()), after);
    },
  ),
};
