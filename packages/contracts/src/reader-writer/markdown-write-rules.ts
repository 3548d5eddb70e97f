import { type PairCase, pairRule } from "./pair.js";

function survives(...texts: string[]): PairCase {
  return async (pair) => {
    for (const text of texts) {
      const { bundle } = await pair.readMarkdown(text);
      pair.expectSame(await pair.cycle(bundle), bundle, "An unedited file comes back");
    }
  };
}

export const anyStyle = pairRule({
  id: "FMT-14",
  title: "a Markdown file comes back byte for byte, however it was written",
  mistake:
    "The file is written anew from its values. Return its bytes while the values are the same.",
  needs: ["markdown", "byteExact"],
  cases: {
    "line-ends": survives(
      "---\r\na: x\r\n---\r\nText\r\n",
      "---\na: x\r\nb: y\n---\r\nOne\nTwo\r\n",
    ),
    "byte-order-mark": survives("\ufeff---\na: x\n---\nText\n", "\ufeffText\n"),
    whitespace: survives(
      "---\na: x\n---\nText",
      "--- \na: x  \n---  \nText  \n",
      "---\na: x\n---\n\n\n\nText\n\n",
      "---\na: x\n---",
    ),
    "empty-parts": survives("---\n---\nText\n", "---\n\n---\n", ""),
    "yaml-styles": survives(
      "---\n# First\nz: x # beside\n\n# Last\n---\n",
      '---\n"z": "x"\nb:   \'y\'\nc: "\\u00e9"\n---\n',
      "---\na: >-\n    one\n    two\nb: |+\n  three\n\n---\n",
      "---\na: [x,y , 'z']\nb: {k: 1.0}\nc:\nd: ~\ne: null\nf:\n- 0x1F\n---\n",
    ),
    "any-text": survives(
      `---\na: ${"long ".repeat(400)}line\nb: 日本語 🦭 e\u0301\n---\nGru\u0308ße\u00a0\u2028\n`,
    ),
  },
});

const BEFORE = ["---", "# About", "name: 'a'   # quoted", ""];
const AFTER = [
  "# Tags",
  "tags: [x,  y]",
  "notes: >-",
  "    one",
  "    two",
  "---  ",
  "",
  "Text  ",
  "",
];

/** Runs with LF, and with a byte order mark and CRLF. `lines` are those of the key that is edited. */
function editsOnly(lines: string[], value: unknown): PairCase {
  return async (pair, t) => {
    for (const [bom, eol] of [
      ["", "\n"],
      ["\ufeff", "\r\n"],
    ] as const) {
      const [head, tail] = [bom + BEFORE.join(eol) + eol, AFTER.join(eol)];
      const read = await pair.readMarkdown(head + lines.map((line) => line + eol).join("") + tail);
      const frontmatter = { ...read.part.frontmatter, description: value };
      const text = await read.textAfter({ frontmatter });
      t.equal(
        (await pair.readMarkdown(text)).part.frontmatter,
        frontmatter,
        "The edit is read back",
      );
      // A new key may go anywhere.
      const rest = text.replace(/^["']?description["']?:.*\r?\n([ -].*(?<!--- *)\r?\n)*/m, "");
      t.equal(rest, head + tail, "All other lines stay as they were");
      t.equal([...new Set(text.match(/\r?\n/g))], [eol], "New lines end as the file's own do");
    }
  };
}

export const smallEdits = pairRule({
  id: "FMT-15",
  title: "an edit changes only the lines of the key or the body that was edited",
  mistake: "The whole frontmatter is written anew. Replace only the lines of the changed key.",
  needs: ["markdown", "byteExact"],
  cases: {
    async body(pair, t) {
      for (const head of [
        "---\n# About\nb:   'x'\na: [1,2]\n---\n",
        '\ufeff--- \r\na: "x"\r\n---\r\n',
        "---\n---\n",
      ]) {
        const read = await pair.readMarkdown(`${head}Old`);
        t.equal(
          await read.textAfter({ body: "New" }),
          `${head}New`,
          "The frontmatter's bytes stay",
        );
      }
    },
    "one-line": editsOnly(['description: "Old"'], "New"),
    "from-many-lines": editsOnly(["description: |", "  Old", "", "  text"], "New"),
    "to-many-lines": editsOnly(["description: Old"], "New\ntext"),
    "added-key": editsOnly([], "New"),
    "removed-key": editsOnly(["description: >", "  Old"], undefined),
  },
});

export const nothingDerived = pairRule({
  id: "FMT-16",
  title: "nothing derived is written, and no authored value is dropped because it could be derived",
  mistake:
    "Defaults are mixed into the frontmatter. Keep what was authored apart from what is derived.",
  needs: ["markdown"],
  cases: {
    async "name-from-the-folder"(pair, t) {
      for (const head of ["", "---\ntitle: x\n---\n"]) {
        const text = await (await pair.readMarkdown(`${head}Old`, "walrus")).textAfter({
          body: "New",
        });
        t.ok(!/walrus|^(name|description):/m.test(text), "Nothing derived becomes frontmatter", {
          expected: `${head}New`,
          actual: text,
        });
      }
    },
    async "authored-values"(pair, t) {
      for (const [key, value] of [
        ["name", "walrus"],
        ["description", "First line"],
      ] as const) {
        const read = await pair.readMarkdown(`---\n${key}: ${value}\n---\nFirst line\n`, "walrus");
        const text = await read.textAfter({ body: "First line\nMore\n" });
        t.ok(new RegExp(`^["']?${key}["']?:`, "m").test(text), `An authored ${key} stays`, {
          expected: `${key}: ${value}`,
          actual: text,
        });
      }
    },
  },
});
