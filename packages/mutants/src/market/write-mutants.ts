import { lstatSync } from "node:fs";
import { mkdir, realpath, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { type BundleEntry, hasCode, type SourceDocument } from "@portproof/core";
import { composePrompt, MARKET_WRITERS, writeBundle } from "@portproof/runtime";
import { type MarketMutant, mutant, type Steps } from "./faults.js";

const prompting = (change: (prompt: string) => string): Steps => ({
  composePrompt: (docs, selection) => change(composePrompt(docs, selection)),
});
const writing = (change: (entries: readonly BundleEntry[]) => BundleEntry[]): Steps => ({
  writeBundle: (directory, entries, previous) => writeBundle(directory, change(entries), previous),
});
const saving = (change: (entry: BundleEntry) => BundleEntry): Steps => ({
  source: (sound) => ({
    save: (scope, doc, options) =>
      sound.save(scope, doc, { entries: ((options?.entries ?? []) as BundleEntry[]).map(change) }),
  }),
});
const asText = (entry: BundleEntry): BundleEntry => ({
  ...entry,
  bytes: Buffer.from(new TextDecoder().decode(entry.bytes)),
});
const notExecutable = (entry: BundleEntry): BundleEntry => ({ ...entry, executable: false });

export const writeMutants: MarketMutant[] = [
  mutant("MKT-08", "sorts-skills", "lists skills by name", {
    composePrompt: (docs, selection) =>
      composePrompt(docs, { ...selection, skills: selection.skills?.toSorted() }),
  }),
  mutant(
    "MKT-08",
    "final-newline",
    "ends the prompt with a newline",
    prompting((prompt) => `${prompt}\n`),
  ),
  mutant(
    "MKT-08",
    "trims-indentation",
    "trims the indentation of a block's first line",
    prompting((prompt) => prompt.replace(/\n\n +/g, "\n\n")),
  ),
  mutant(
    "MKT-08",
    "squeezes-blank-lines",
    "squeezes blank lines inside a block",
    prompting((prompt) => prompt.replace(/\n{3,}/g, "\n\n")),
  ),
  mutant(
    "MKT-09",
    "escapes-html",
    "escapes `&`",
    prompting((prompt) => prompt.replaceAll("&", "&amp;")),
  ),
  mutant(
    "MKT-09",
    "expands-braces",
    "expands `{{…}}`",
    prompting((prompt) => prompt.replace(/\{\{\w+\}\}/g, "")),
  ),
  mutant(
    "MKT-09",
    "replacement-patterns",
    "inserts with `replace`, which expands `$&`",
    prompting((prompt) => "%s".replace("%s", prompt)),
  ),
  mutant("MKT-09", "last-soul", "uses the last soul that it saw", {
    composePrompt: (docs, selection) =>
      composePrompt(docs, {
        ...selection,
        soul: selection.soul && [...docs].findLast(({ kind }) => kind === "Soul")?.metadata.name,
      }),
  }),
  mutant("MKT-09", "last-namesake", "lets the last of two namesakes win", {
    composePrompt: (docs, selection) =>
      composePrompt(
        new Map([...docs].map((doc) => [doc.kind + doc.metadata.name, doc])).values(),
        selection,
      ),
  }),
  mutant("MKT-09", "skips-unknown", "gives an empty prompt for an unknown name", {
    composePrompt(docs, selection) {
      try {
        return composePrompt(docs, selection);
      } catch (error) {
        if (hasCode(error, "not_found")) return "";
        throw error;
      }
    },
  }),
  mutant(
    "MKT-10",
    "writes-text",
    "writes every file as text",
    writing((all) => all.map(asText)),
  ),
  mutant(
    "MKT-10",
    "no-executable-bit",
    "never sets the executable bit",
    writing((all) => all.map(notExecutable)),
  ),
  mutant(
    "MKT-10",
    "omits-binaries",
    "leaves out fonts and PDFs",
    writing((all) => all.filter(({ bytes }) => !bytes.includes(0))),
  ),
  mutant("MKT-10", "reformats-manifest", "writes soul.json anew", {
    writers: MARKET_WRITERS.map((writer) => ({
      ...writer,
      serialize: (doc, base) =>
        writer.serialize(
          doc,
          base?.filter(({ path }) => path !== "soul.json"),
        ),
    })),
  }),
  mutant("MKT-10", "composing-trims-documents", "trims the bodies in the documents themselves", {
    composePrompt(docs, selection) {
      for (const { spec } of docs as SourceDocument[])
        if (typeof spec.body === "string") spec.body = spec.body.trim();
      return composePrompt(docs, selection);
    },
  }),
  mutant("MKT-11", "source-stores-text", "has a Source that keeps entries as text", saving(asText)),
  mutant(
    "MKT-11",
    "source-drops-flags",
    "has a Source that loses the executable flag",
    saving(notExecutable),
  ),
  mutant("MKT-12", "checks-while-writing", "checks each path only as it writes it", {
    async writeBundle(directory, entries, previous) {
      for (const at of entries.keys()) await writeBundle(directory, entries.slice(0, at + 1));
      await writeBundle(directory, entries, previous);
    },
  }),
  mutant(
    "MKT-12",
    "last-duplicate-wins",
    "keeps the last of two paths that differ in case",
    writing((all) => [...new Map(all.map((one) => [one.path.toLowerCase(), one])).values()]),
  ),
  mutant(
    "MKT-12",
    "follows-linked-folders",
    "checks paths only as text, and writes through a link",
    {
      async writeBundle(directory, entries, previous) {
        const isLinked = ({ path }: BundleEntry): boolean | undefined =>
          lstatSync(join(directory, path.split("/")[0] ?? ""), {
            throwIfNoEntry: false,
          })?.isSymbolicLink();
        if (!entries.some(isLinked)) return writeBundle(directory, entries, previous);
        for (const entry of entries) {
          const folder = await realpath(dirname(join(directory, entry.path)));
          await writeBundle(folder, [{ ...entry, path: basename(entry.path) }]);
        }
      },
    },
  ),
  mutant("MKT-12", "empties-the-folder", "deletes files that `previous` does not list", {
    async writeBundle(directory, entries, previous) {
      await writeBundle(directory, entries, previous);
      await rm(directory, { recursive: true });
      await mkdir(directory);
      await writeBundle(directory, entries);
    },
  }),
  mutant("MKT-12", "never-deletes", "leaves files that the bundle no longer has", {
    writeBundle: (directory, entries) => writeBundle(directory, entries),
  }),
];
