import { firstDifference } from "@portproof/kit";
import { range } from "@portproof/probes";
import { type PairCase, pairRule } from "./pair.js";
import type { MarkdownPart } from "./shape.js";

function reads(...rows: [text: string, frontmatter: object, body: string][]): PairCase {
  return async (pair, t) => {
    for (const [text, frontmatter, body] of rows) {
      const { part } = await pair.readMarkdown(text);
      // Reading frontmatter below a blank line loses nothing either.
      if (text.startsWith("\n") && !firstDifference(part, { frontmatter: A, body: "" })) continue;
      t.equal(
        { frontmatter: part.frontmatter ?? {}, body: part.body },
        { frontmatter, body },
        `The values of ${JSON.stringify(text)}`,
      );
    }
  };
}

const allBody = (...texts: string[]): PairCase =>
  reads(...texts.map((text): [string, object, string] => [text, {}, text]));
const yields = (yaml: string, frontmatter: object): PairCase =>
  reads([`---\n${yaml}\n---\n`, frontmatter, ""]);
const A = { a: "x" };

export const delimiters = pairRule({
  id: "FMT-11",
  title:
    "frontmatter runs from a first line `---` to the next; the body is all after it, untrimmed",
  mistake: "The text is split at any `---`. Match whole lines, after an optional byte order mark.",
  needs: ["markdown"],
  cases: {
    "byte-order-mark": reads(["\ufeff---\na: x\n---\nText", A, "Text"], ["\ufeffText", {}, "Text"]),
    "line-ends": reads(
      ["---\r\na: x\r\n---\r\nText\r\n", A, "Text\r\n"],
      ["---\na: x\r\n---\r\nText\n", A, "Text\n"],
    ),
    "trailing-spaces": reads(["---  \na: x\n--- \nText", A, "Text"]),
    "untrimmed-body": reads(["---\na: x\n---\n\n\n  Text \n\n", A, "\n\n  Text \n\n"]),
    "empty-parts": reads(["---\n---\nText", {}, "Text"], ["---\na: x\n---", A, ""], ["", {}, ""]),
    "dashes-in-a-value": yields("a: x --- y\nb: |\n  ---\n  z\nc: end---", {
      a: "x --- y",
      b: "---\nz\n",
      c: "end---",
    }),
    "rule-in-the-body": reads([
      "---\na: x\n---\nText\n---\nb: y\n---\n",
      A,
      "Text\n---\nb: y\n---\n",
    ]),
    "no-frontmatter": allBody(
      "Text\n---\na: x\n---\n",
      "\n---\na: x\n---\n",
      "----\na: x\n---\n",
      "---\na: x\n",
      "---\na: x\n----\n",
    ),
  },
});

/** Counts no further than `budget`. */
function countValues(value: unknown, budget: number): number {
  let count = 1;
  for (const inner of typeof value === "object" && value !== null ? Object.values(value) : []) {
    if (count > budget) break;
    count += countValues(inner, budget - count);
  }
  return count;
}

export const yamlValues = pairRule({
  id: "FMT-12",
  title: "frontmatter is YAML 1.2 read as JSON values; tags run nothing and aliases are bounded",
  mistake:
    "The frontmatter is read line by line, or as YAML 1.1. Use a YAML 1.2 parser's core schema.",
  needs: ["markdown"],
  cases: {
    "text-stays-text": yields("a: no\nb: 2026-06-01\nc: on\nd: 1:30\ne: '7'", {
      a: "no",
      b: "2026-06-01",
      c: "on",
      d: "1:30",
      e: "7",
    }),
    "unknown-keys": yields("x-n: 1.5\nx-t: true\nx-z: ~\nx-l: [a, 0]\nx-m:\n  k: v", {
      "x-n": 1.5,
      "x-t": true,
      "x-z": null,
      "x-l": ["a", 0],
      "x-m": { k: "v" },
    }),
    "block-scalars": yields("description: >\n  one\n  two\nb: |-\n  one\n  two", {
      description: "one two\n",
      b: "one\ntwo",
    }),
    async "custom-tags"(pair, t) {
      const yaml =
        'a: !!js/function "function () { return 1 }"\nb: !!js/regexp /x/\nc: !!binary AAEC\nd: !!timestamp 2026-06-01';
      const { frontmatter } = (await pair.readMarkdown(`---\n${yaml}\n---\n`)).part;
      t.equal(
        frontmatter ?? {},
        JSON.parse(JSON.stringify(frontmatter ?? {})),
        "A tag gives nothing but JSON values",
      );
    },
    "alias-expansion": {
      mistake: "Aliases are expanded without a limit, so a few lines stand for millions of values.",
      async check(pair, t) {
        const levels = range(7).map(
          (at) => `l${at + 1}: &l${at + 1} [${Array(9).fill(`*l${at}`).join(", ")}]`,
        );
        const { part } = await pair.readMarkdown(`---\nl0: &l0 [x]\n${levels.join("\n")}\n---\n`);
        t.ok(
          countValues(part.frontmatter, 1e6) <= 1e6,
          "Eight lines do not expand to over a million values",
        );
      },
    },
    "writes-valid-yaml": {
      mistake: "Values are written without quotes. Let a YAML library write them.",
      async check(pair, t) {
        const read = await pair.readMarkdown("---\ndescription: Old\n---\n");
        for (const description of [
          "Usage: ask first",
          "see #7",
          "true",
          "1.0",
          "[a]",
          "'a' \"b\"",
          "a\n---\nb",
        ]) {
          const text = await read.textAfter({ frontmatter: { description } });
          t.ok(!text.includes("description: Usage: "), "A value with `: ` is quoted", {
            expected: "valid YAML",
            actual: text,
          });
          t.equal(
            (await pair.readMarkdown(text)).part.frontmatter,
            { description },
            "Text is read back as it was written",
          );
        }
      },
    },
  },
});

/** `sound` is a reading that loses nothing, for a file that not every format calls broken. */
function broken(
  content: string | Uint8Array,
  edit: Partial<MarkdownPart>,
  sound?: MarkdownPart,
): PairCase {
  return async (pair, t) => {
    const clean = await pair.readMarkdown("---\nname: a\ndescription: b\n---\nText\n", "a");
    const known = new Set(clean.diagnostics.map(({ code, file }) => `${code} ${file}`));
    for (const time of ["first", "second"]) {
      const read = await pair.readMarkdown(content, "a");
      if (t.capabilities.byteExact) {
        const { entries } = await pair.cycle(read.bundle);
        pair.expectSame(entries, read.bundle, "A broken file comes back");
      }
      if (sound && !firstDifference(read.part, sound)) continue;
      const named = read.diagnostics.some(
        ({ code, file }) =>
          code && file === t.fixture.markdown?.file && !known.has(`${code} ${file}`),
      );
      t.ok(named, `The ${time} read has a diagnostic for the file`, {
        expected: "{ code, file }",
        actual: read.diagnostics,
      });
      await t.rejects(
        () => pair.writer.serialize(read.edited(edit), read.entries),
        "invalid_input",
        "What could not be parsed cannot be edited",
      );
    }
  };
}

const LIST = "---\n- a\n- b\n---\nText\n";
const NEW_KEYS = { frontmatter: { name: "a", description: "New" } };

export const brokenFiles = pairRule({
  id: "FMT-13",
  title:
    "a broken file is still read, with a diagnostic; what could not be parsed cannot be edited",
  mistake: "A parse error is thrown or swallowed. Report it, and keep the file's bytes.",
  needs: ["markdown"],
  cases: {
    "invalid-yaml": broken("---\nname: a\ndescription: [\n---\nText\n", NEW_KEYS),
    "duplicate-key": broken("---\nname: a\ndescription: b\ndescription: c\n---\nText\n", NEW_KEYS),
    "not-a-mapping": broken(LIST, NEW_KEYS, { frontmatter: {}, body: LIST }),
    "invalid-utf8": broken(Buffer.from("---\nname: a\ndescription: b\n---\nCaf\xe9\n", "latin1"), {
      body: "New",
    }),
    "utf-16": broken(
      Buffer.from("\ufeff---\nname: a\ndescription: b\n---\nText\n", "utf16le"),
      { body: "New" },
      { frontmatter: { name: "a", description: "b" }, body: "Text\n" },
    ),
    "unquoted-colon": {
      check: yields("name: a\ndescription: Use when: asked, or: told", {
        name: "a",
        description: "Use when: asked, or: told",
      }),
      mistake: "Many published files have this. On an error, read the top-level value as text.",
    },
  },
});
