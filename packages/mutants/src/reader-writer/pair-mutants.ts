import type { BundleEntry } from "@portproof/core";
import { skillReader } from "@portproof/runtime";
import {
  emits,
  emitsText,
  isEdited,
  mutant,
  type PairMutant,
  read,
  readsAs,
  serialize,
  specOf,
  textOf,
  withSpec,
  writesAs,
} from "./faults.js";
import { entry, soulFixture } from "./fixtures.js";

export const pairMutants: PairMutant[] = [
  mutant(
    "FMT-01",
    "dot-paths",
    "starts each path with `./`",
    emits((all) => all.map((one) => ({ ...one, path: `./${one.path}` }))),
  ),
  mutant(
    "FMT-01",
    "text-content",
    "returns strings for content",
    emits((all) => all.map((one) => ({ ...one, bytes: String(one.bytes) as never }))),
  ),
  mutant("FMT-01", "appends-to-base", "lists the new file beside the old one", {
    serialize: (doc, base = []) => [...base, ...serialize(doc)],
  }),
  mutant("FMT-01", "only-changed-files", "returns no file that is already up to date", {
    serialize: (doc, base) => (base && !isEdited(doc, base) ? [] : serialize(doc, base)),
  }),
  mutant(
    "FMT-02",
    "stamps-the-date",
    "adds the day of writing",
    emitsText((text) => `${text}<!-- ${new Date().toDateString()} -->\n`),
  ),
  mutant("FMT-02", "remembers-last-read", "writes over the files of its last read", () => {
    let last: BundleEntry[] | undefined;
    return {
      read(bundle) {
        last = [...bundle.entries];
        return read(bundle);
      },
      serialize: (doc, base) => serialize(doc, base ?? last),
    };
  }),
  mutant(
    "FMT-02",
    "source-by-identity",
    "finds the original files by the document's identity",
    () => {
      const originals = new WeakMap<object, BundleEntry[]>();
      return {
        read(bundle) {
          const result = read(bundle);
          originals.set(result.doc, result.entries);
          return result;
        },
        serialize: (doc) => serialize(doc, originals.get(doc)),
      };
    },
  ),
  mutant("FMT-02", "first-entry-is-main", "takes the first entry of `base` for SKILL.md", {
    serialize: (doc, base = []) =>
      serialize(
        doc,
        base.filter(({ path }, at) => at === 0 || path !== "SKILL.md"),
      ),
  }),
  mutant("FMT-02", "sorts-in-place", "sorts the caller's entries", {
    serialize: (doc, base) =>
      serialize(
        doc,
        (base as BundleEntry[] | undefined)?.sort((a, b) => a.path.localeCompare(b.path)),
      ),
  }),
  mutant("FMT-03", "kind-only", "ignores the apiVersion", {
    canWrite: ({ kind }) => kind === "Skill",
  }),
  mutant("FMT-03", "version-only", "ignores the kind", {
    canWrite: ({ apiVersion }) => apiVersion === "agentskills.io/v1",
  }),
  mutant("FMT-03", "any-version", "claims every version of its group", {
    canWrite: (doc) => doc.kind === "Skill" && doc.apiVersion.startsWith("agentskills.io/"),
  }),
  mutant(
    "FMT-04",
    "lower-case-marker",
    "emits a marker that its reader does not detect",
    emits((all) => all.map((one) => ({ ...one, path: one.path.toLowerCase() }))),
  ),
  mutant(
    "FMT-04",
    "foreign-marker",
    "also emits another format's marker",
    emits((all) => [...all, entry("soul.json", "{}")]),
  ),
  mutant("FMT-04", "detects-anything", "detects every bundle that has a file", {
    detect: ({ entries }) => entries.length > 0,
  }),
  mutant("FMT-04", "detect-decodes", "decodes the file in `detect`, and throws", {
    detect: (bundle) =>
      skillReader.detect(bundle) &&
      bundle.entries.some(({ bytes }) => new TextDecoder("utf-8", { fatal: true }).decode(bytes)),
  }),
  mutant("FMT-05", "constant", "emits a template", {
    serialize: () => [entry("SKILL.md", "---\nname: skill\n---\n")],
  }),
  mutant(
    "FMT-05",
    "drops-falsy",
    "leaves out values that are false",
    writesAs(({ frontmatter }) => ({
      frontmatter: Object.fromEntries(
        Object.entries(frontmatter ?? {}).filter(([, value]) => value),
      ),
    })),
  ),
  mutant(
    "FMT-06",
    "adds-a-newline",
    "adds a newline on each cycle",
    emitsText((text) => `${text}\n`),
  ),
  mutant(
    "FMT-06",
    "settles-late",
    "trims on reading what it keeps on writing",
    readsAs(({ body }) => ({ body: body?.trim() ?? null })),
  ),
  mutant("FMT-06", "grows-without-base", "adds a blank line when it starts from nothing", {
    serialize: (doc, base) =>
      serialize(base ? doc : withSpec(doc, { body: `\n${specOf(doc).body}` }), base),
  }),
  mutant("FMT-07", "detects-own-style", "detects only files with LF", {
    detect: ({ entries }) => textOf(entries).startsWith("---\n"),
  }),
  mutant(
    "FMT-07",
    "doubles-cr",
    "turns each LF of a CRLF file into CRLF again",
    emitsText((text) => (text.includes("\r") ? text.replaceAll("\n", "\r\n") : text)),
  ),
  mutant("FMT-08", "echoes-base", "returns `base` untouched", {
    serialize: (doc, base) => (base ? [...base] : serialize(doc)),
  }),
  mutant("FMT-08", "merges-keys", "never removes a key", {
    serialize(doc, base) {
      const old = base && read({ name: "old", entries: base }).doc.spec.frontmatter;
      return serialize(
        withSpec(doc, { frontmatter: { ...old, ...specOf(doc).frontmatter } }),
        base,
      );
    },
  }),
  mutant(
    "FMT-09",
    "drops-executable",
    "loses the executable flag",
    emits((all) => all.map((one) => ({ ...one, executable: false }))),
  ),
  mutant("FMT-09", "text-files-only", "leaves binary files out of what it reads", {
    read: (bundle) =>
      read({ ...bundle, entries: bundle.entries.filter(({ bytes }) => !bytes.includes(0)) }),
  }),
  mutant(
    "FMT-09",
    "drops-empty-files",
    "leaves out empty files",
    emits((all) => all.filter(({ bytes }) => bytes.length > 0)),
  ),
  mutant(
    "FMT-09",
    "drops-dotfiles",
    "leaves out dotfiles",
    emits((all) => all.filter(({ path }) => !path.startsWith("."))),
  ),
  mutant("FMT-10", "edit-loses-resources", "starts from nothing after any edit", {
    serialize: (doc, base) => serialize(doc, isEdited(doc, base) ? undefined : base),
  }),
  {
    breaks: "FMT-10",
    name: "edit-reformats-manifest",
    mistake: "writes soul.json anew when another file is edited",
    fixture: {
      ...soulFixture,
      async create(context) {
        const { reader, writer } = await soulFixture.create(context);
        const serialize: typeof writer.serialize = (doc, base = []) => {
          const isSame = writer
            .serialize(doc, base)
            .every(({ bytes }) => base.some((one) => one.bytes === bytes));
          return writer.serialize(
            doc,
            isSame ? base : base.filter(({ path }) => path !== "soul.json"),
          );
        };
        return { reader, writer: { ...writer, serialize } };
      },
    },
  },
];
