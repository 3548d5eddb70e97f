import type { BundleEntry, BundleWriter, SourceDocument } from "@portproof/core";
import type { MarkdownFile } from "@portproof/runtime";
import {
  emitsText,
  isEdited,
  mutant,
  type PairMutant,
  read,
  readsAs,
  serialize,
  specOf,
  textOf,
  withText,
  writesAs,
} from "./faults.js";
import { entry } from "./fixtures.js";

/** Finds the frontmatter and the body with `pattern`, and then reads them soundly. */
function splitsWith(pattern: RegExp): ReturnType<typeof readsAs> {
  return readsAs((_, text) => {
    const [, yaml, body] = pattern.exec(text) ?? [];
    if (yaml === undefined) return { frontmatter: {}, body: text.replace(/^\ufeff/, "") };
    return {
      frontmatter: read({ name: "part", entries: [entry("SKILL.md", `---\n${yaml}\n---\n`)] }).doc
        .spec.frontmatter,
      body: body ?? "",
    };
  });
}

function mapValues(
  { frontmatter }: MarkdownFile,
  change: (value: unknown, key: string) => unknown,
): Partial<MarkdownFile> {
  return {
    frontmatter:
      frontmatter &&
      Object.fromEntries(
        Object.entries(frontmatter).map(([key, value]) => [key, change(value, key)]),
      ),
  };
}

function expandAliases(text: string): Record<string, unknown> {
  const anchors: Record<string, unknown> = {};
  for (const [, name = "", items = ""] of text.matchAll(/&(\w+) \[(.*)\]/g)) {
    anchors[name] = items.split(", ").map((item) => anchors[item.slice(1)] ?? item);
  }
  return anchors;
}

function silentAbout(code: string): { read: typeof read } {
  return {
    read(bundle) {
      const result = read(bundle);
      return { ...result, diagnostics: result.diagnostics.filter((one) => one.code !== code) };
    },
  };
}

const anew = (doc: SourceDocument, base: readonly BundleEntry[] = []): BundleEntry[] =>
  serialize(
    doc,
    base.filter(({ path }) => path !== "SKILL.md"),
  );

function whenEdited(change: (text: string) => string): Pick<BundleWriter, "serialize"> {
  return {
    serialize(doc, base) {
      const entries = serialize(doc, base);
      return isEdited(doc, base) ? withText(entries, change(textOf(entries))) : entries;
    },
  };
}

export const markdownMutants: PairMutant[] = [
  mutant(
    "FMT-11",
    "blind-to-bom",
    "misses the opening line behind a byte order mark",
    splitsWith(/^--- *\r?\n(.*?)(?<=\n)--- *(?:\r?\n|$)(.*)/s),
  ),
  mutant(
    "FMT-11",
    "lf-only",
    "misses delimiters that end in CRLF",
    splitsWith(/^\ufeff?--- *\n(.*?)(?<=\n)--- *(?:\n|$)(.*)/s),
  ),
  mutant(
    "FMT-11",
    "no-trailing-spaces",
    "misses a delimiter with a space after it",
    splitsWith(/^\ufeff?---\r?\n(.*?)(?<=\n)---(?:\r?\n|$)(.*)/s),
  ),
  mutant(
    "FMT-11",
    "any-dashes",
    "ends the frontmatter at a `---` inside a value",
    splitsWith(/^\ufeff?--- *\r?\n(.*?)--- *(?:\r?\n|$)(.*)/s),
  ),
  mutant(
    "FMT-11",
    "last-dashes",
    "ends the frontmatter at the last `---`",
    splitsWith(/^\ufeff?--- *\r?\n(.*)(?<=\n)--- *(?:\r?\n|$)(.*)/s),
  ),
  mutant(
    "FMT-11",
    "starts-anywhere",
    "finds frontmatter further down",
    splitsWith(/--- *\r?\n(.*?)(?<=\n)--- *(?:\r?\n|$)(.*)/s),
  ),
  mutant(
    "FMT-11",
    "trims-the-body",
    "drops the body's leading blank lines",
    readsAs(({ body }) => ({ body: body?.trimStart() ?? null })),
  ),
  mutant(
    "FMT-12",
    "yaml-1-1",
    "reads `no` as false",
    readsAs((spec) => mapValues(spec, (value) => (value === "no" ? false : value))),
  ),
  mutant(
    "FMT-12",
    "dates",
    "reads a date as a Date",
    readsAs((spec) =>
      mapValues(spec, (value) =>
        /^\d{4}-\d\d-\d\d$/.test(`${value}`) ? new Date(`${value}`) : value,
      ),
    ),
  ),
  mutant(
    "FMT-12",
    "block-indicator",
    "takes `>` for the value",
    readsAs((spec, text) =>
      mapValues(
        spec,
        (value, key) => new RegExp(`^${key}: ([>|]-?)$`, "m").exec(text)?.[1] ?? value,
      ),
    ),
  ),
  mutant(
    "FMT-12",
    "known-keys-only",
    "drops keys that the standard lacks",
    readsAs((spec) =>
      mapValues(spec, (value, key) =>
        /^(name|description|license|metadata)$/.test(key) ? value : undefined,
      ),
    ),
  ),
  mutant(
    "FMT-12",
    "runs-tags",
    "builds the object that a tag names",
    readsAs((spec, text) =>
      mapValues(spec, (value, key) =>
        text.includes(`${key}: !!js/regexp`) ? new RegExp(`${value}`) : value,
      ),
    ),
  ),
  mutant(
    "FMT-12",
    "unbounded-aliases",
    "expands aliases without a limit",
    readsAs(({ frontmatter }, text) => ({ frontmatter: frontmatter ?? expandAliases(text) })),
  ),
  mutant(
    "FMT-12",
    "unquoted-colon",
    "writes a value with `: ` without quotes",
    emitsText((text) => text.replace(/^(\w+): "(.*: .*)"$/gm, "$1: $2")),
  ),
  ...["invalid_yaml", "duplicate_key", "not_a_mapping", "invalid_encoding"].map((code) =>
    mutant(
      "FMT-13",
      `silent-${code.replaceAll("_", "-")}`,
      `gives no diagnostic for ${code}`,
      silentAbout(code),
    ),
  ),
  mutant(
    "FMT-13",
    "throws-on-bad-yaml",
    "throws the parser's error",
    readsAs((spec) => {
      if (!spec.frontmatter) throw new SyntaxError("bad YAML");
      return spec;
    }),
  ),
  mutant("FMT-13", "caches-failed-parse", "reports broken frontmatter only the first time", () => {
    const seen = new Set<string>();
    return {
      read(bundle) {
        const text = textOf(bundle.entries);
        const result = seen.has(text) ? { ...read(bundle), diagnostics: [] } : read(bundle);
        seen.add(text);
        return result;
      },
    };
  }),
  mutant("FMT-13", "overwrites-unparsed", "replaces frontmatter that it could not parse", {
    serialize: (doc, base) =>
      specOf(doc).frontmatter && base && !read({ name: "old", entries: base }).doc.spec.frontmatter
        ? anew(doc, base)
        : serialize(doc, base),
  }),
  mutant(
    "FMT-13",
    "strict-about-colons",
    "gives up on an unquoted colon",
    readsAs((spec, text) => (/^\w+: [^"'].*: /m.test(text) ? { frontmatter: null } : spec)),
  ),
  mutant("FMT-14", "restyles", "writes the frontmatter anew, losing quotes and comments", {
    serialize: anew,
  }),
  mutant(
    "FMT-14",
    "writes-lf",
    "turns CRLF into LF",
    emitsText((text) => text.replaceAll("\r\n", "\n")),
  ),
  mutant(
    "FMT-14",
    "drops-bom",
    "loses the byte order mark",
    emitsText((text) => text.replace(/^\ufeff/, "")),
  ),
  mutant(
    "FMT-14",
    "final-newline",
    "adds a final newline",
    emitsText((text) => text.replace(/\n?$/, "\n")),
  ),
  mutant(
    "FMT-14",
    "drops-blank-lines",
    "loses the blank lines before the body",
    emitsText((text) => text.replace(/\n---\n+/, "\n---\n")),
  ),
  mutant(
    "FMT-14",
    "normalises",
    "normalises Unicode",
    emitsText((text) => text.normalize()),
  ),
  mutant("FMT-15", "edit-restyles", "writes the whole file anew after an edit", {
    serialize: (doc, base) => (isEdited(doc, base) ? anew(doc, base) : serialize(doc, base)),
  }),
  mutant(
    "FMT-15",
    "edit-in-lf",
    "ends an edited line in LF in a CRLF file",
    whenEdited((text) => text.replace(/^(description:.*)\r/m, "$1")),
  ),
  mutant(
    "FMT-15",
    "edit-drops-comments",
    "loses comments after an edit",
    whenEdited((text) => text.replace(/^# .*\r?\n/gm, "")),
  ),
  mutant(
    "FMT-16",
    "writes-folder-name",
    "writes the folder's name into the frontmatter",
    writesAs(({ frontmatter }, doc) => ({
      frontmatter: { name: doc.metadata.name, ...frontmatter },
    })),
  ),
  mutant(
    "FMT-16",
    "drops-derivable-name",
    "drops a name that equals the folder's",
    writesAs((spec, doc) =>
      mapValues(spec, (value) => (value === doc.metadata.name ? undefined : value)),
    ),
  ),
  mutant(
    "FMT-16",
    "drops-derivable-description",
    "drops a description that equals the first line",
    writesAs((spec) =>
      mapValues(spec, (value) => (value === spec.body?.split("\n")[0] ? undefined : value)),
    ),
  ),
];
