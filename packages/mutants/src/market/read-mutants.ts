import { existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import type { BundleReader, FormatDiagnostic } from "@portproof/core";
import {
  agentsMdReader,
  type ScanResult,
  scan,
  skillFields,
  skillReader,
  soulReader,
} from "@portproof/runtime";
import { type MarketMutant, mutant, reading, replacing, scanning } from "./faults.js";

const without = (
  reader: BundleReader,
  isDropped: (one: FormatDiagnostic) => boolean,
): ReturnType<typeof reading> =>
  reading(reader, ({ diagnostics }) => ({
    diagnostics: diagnostics.filter((one) => !isDropped(one)),
  }));

const only = (isKept: (result: ScanResult) => unknown): ReturnType<typeof scanning> =>
  scanning((all) => all.filter(isKept));

async function scanAt(directory: string, path: string): Promise<ScanResult[]> {
  const results: ScanResult[] = [];
  for await (const one of scan(join(directory, path)))
    results.push({ ...one, path: posix.join(path, one.path) });
  return results;
}

/** Also scans those folders of the tree that `isEntered` picks. */
function entering(
  isEntered: (path: string, results: ScanResult[]) => boolean,
): ReturnType<typeof scanning> {
  return scanning(async (results, directory) => {
    const paths = readdirSync(directory, { recursive: true, encoding: "utf8" });
    const folders = paths.filter(
      (path) => existsSync(join(directory, path, "SKILL.md")) && isEntered(path, results),
    );
    return [
      ...results,
      ...(await Promise.all(folders.map((path) => scanAt(directory, path)))).flat(),
    ];
  });
}

export const readMutants: MarketMutant[] = [
  mutant(
    "MKT-01",
    "known-folders-only",
    "keeps only scripts, references and assets",
    reading(skillReader, ({ entries }) => ({
      entries: entries.filter(({ path }) =>
        /^(SKILL\.md$|scripts\/|references\/|assets\/)/.test(path),
      ),
    })),
  ),
  mutant(
    "MKT-01",
    "name-from-frontmatter",
    "names the document after its frontmatter",
    reading(skillReader, ({ doc }) => ({
      doc: { ...doc, metadata: { name: skillFields({ doc }).name ?? doc.metadata.name } },
    })),
  ),
  mutant(
    "MKT-02",
    "any-folder-name",
    "does not compare the name with the folder's",
    without(skillReader, ({ code }) => code === "name_mismatch"),
  ),
  mutant(
    "MKT-02",
    "nothing-required",
    "does not ask for a name or a description",
    without(skillReader, ({ code }) => code === "missing_field"),
  ),
  ...["name", "description", "compatibility", "metadata"].map((key) =>
    mutant(
      "MKT-02",
      `any-${key}`,
      `accepts any ${key}`,
      without(
        skillReader,
        ({ code, field }) => code === "invalid_field" && field?.split(".")[0] === key,
      ),
    ),
  ),
  mutant(
    "MKT-02",
    "counts-utf-16-units",
    "counts an emoji as two characters",
    reading(skillReader, (read) => {
      const isLong = (skillFields(read).description ?? "").length > 1_024;
      return isLong
        ? {
            diagnostics: [
              { code: "too_long", file: "SKILL.md", field: "description", message: "" },
            ],
          }
        : {};
    }),
  ),
  mutant(
    "MKT-03",
    "takes-a-souls-agents-md",
    "takes a soul's AGENTS.md for a document of its own",
    replacing(agentsMdReader, {
      detect: (bundle) =>
        bundle.entries.some(({ path }) => path === "AGENTS.md") && !skillReader.detect(bundle),
    }),
  ),
  mutant(
    "MKT-03",
    "owns-its-folder",
    "owns the files beside it",
    reading(agentsMdReader, (_, { entries }) => ({ entries: [...entries] })),
  ),
  mutant(
    "MKT-04",
    "familiar-files-only",
    "leaves out a soul's unfamiliar files",
    reading(soulReader, ({ entries }) => ({
      entries: entries.filter(({ path }) => /\.(md|json)$/.test(path)),
    })),
  ),
  mutant(
    "MKT-04",
    "empty-is-absent",
    "reads an empty file as absent",
    reading(soulReader, (_, bundle) => ({
      doc: soulReader.read({
        ...bundle,
        entries: bundle.entries.filter(({ bytes }) => bytes.length > 0),
      }).doc,
    })),
  ),
  mutant(
    "MKT-05",
    "invents-soul-md",
    "gives a lone soul.json a SOUL.md",
    reading(soulReader, ({ doc }) => ({
      doc: { ...doc, spec: { soul: { frontmatter: {}, body: "" }, ...doc.spec } },
    })),
  ),
  mutant(
    "MKT-05",
    "ignores-named-files",
    "does not look for the files that the manifest names",
    without(soulReader, ({ field }) => field !== undefined),
  ),
  mutant(
    "MKT-05",
    "silent-bad-json",
    "swallows a JSON error",
    without(soulReader, ({ code }) => code === "invalid_json"),
  ),
  mutant(
    "MKT-06",
    "skips-the-root",
    "looks only below the folder",
    only(({ path }) => path !== "."),
  ),
  mutant(
    "MKT-06",
    "shallow",
    "stops at four levels",
    only(({ path }) => path.split("/").length <= 4),
  ),
  mutant(
    "MKT-06",
    "skips-hidden",
    "skips every hidden folder",
    only(({ path }) => !/(^|\/)\.\w/.test(path)),
  ),
  mutant(
    "MKT-06",
    "locale-order",
    "sorts by locale",
    scanning((all) => all.sort((a, b) => a.path.localeCompare(b.path))),
  ),
  mutant(
    "MKT-06",
    "stops-at-agents-md",
    "does not go on below an AGENTS.md",
    scanning((all) => (all[0]?.path === "." ? all.slice(0, 1) : all)),
  ),
  mutant(
    "MKT-06",
    "enters-node-modules",
    "looks inside node_modules",
    entering((path) => path.includes("node_modules")),
  ),
  mutant(
    "MKT-06",
    "enters-skills",
    "looks for bundles inside a skill",
    entering((path, all) =>
      all.some((one) => one.doc?.kind === "Skill" && path.startsWith(`${one.path}/`)),
    ),
  ),
  mutant(
    "MKT-07",
    "ends-at-bad-yaml",
    "lets one broken file end the scan",
    scanning((all) => {
      if (all.some(({ diagnostics }) => diagnostics.some(({ code }) => code === "invalid_yaml")))
        throw new SyntaxError("bad YAML");
      return all;
    }),
  ),
  mutant(
    "MKT-07",
    "drops-nameless-skills",
    "drops a skill without a word when a comment hides its frontmatter",
    only(({ diagnostics }) => !diagnostics.some(({ code }) => code === "ignored_frontmatter")),
  ),
  mutant(
    "MKT-07",
    "passes-over-links",
    "passes over a linked folder without a word",
    only(({ doc, diagnostics }) => doc || diagnostics[0]?.code !== "symbolic_link"),
  ),
  mutant(
    "MKT-07",
    "follows-links",
    "follows a linked folder",
    entering((path, all) =>
      all.some((one) => one.path === path && one.diagnostics[0]?.code === "symbolic_link"),
    ),
  ),
  mutant(
    "MKT-07",
    "first-reader-wins",
    "gives a folder of two formats to the first reader",
    replacing(soulReader, {
      detect: (bundle) => soulReader.detect(bundle) && !skillReader.detect(bundle),
    }),
  ),
  mutant("MKT-13", "no-soul-reader", "does not register the soul reader", {
    readers: [skillReader, agentsMdReader],
  }),
  mutant(
    "MKT-13",
    "hidden-root",
    "finds nothing where the root lies below a hidden folder",
    scanning((all, directory) => (/[\\/]\./.test(directory) ? [] : all)),
  ),
];
