import { symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import type { BundleEntry, Source, SourceDocument } from "@portproof/core";
import { rule } from "@portproof/kit";
import { expectRefused } from "@portproof/probes";
import type { PromptSelection, ScannedBundle } from "@portproof/runtime";
import { expectSameFiles, toEntries } from "../shared/bundle-files.js";
import { openPipeline, type Pipeline, STEPS } from "./pipeline.js";
import type { MarketCheck, MarketShape } from "./shape.js";
import { filesBelow, ownedFilesBelow, plant, treesOf } from "./trees.js";

type Stored = { doc: SourceDocument; entries: BundleEntry[] };

function selectionOf({ kind, metadata: { name } }: SourceDocument): PromptSelection {
  if (kind === "Skill") return { skills: [name] };
  return { [kind === "Soul" ? "soul" : "agents"]: name, skills: [] };
}

async function expectReproduced(
  t: MarketCheck,
  pipeline: Pipeline,
  store: (bundle: ScannedBundle) => Promise<Stored>,
): Promise<void> {
  for (const { directory } of treesOf(t)) {
    const target = plant(t);
    for (const bundle of await pipeline.bundlesIn(directory)) {
      const { doc, entries } = await store(bundle);
      // Only its effect on the document matters here: unreadable text may be refused.
      await t.attempt(() => pipeline.steps.composePrompt([doc], selectionOf(doc)));
      const files = await pipeline.serialize(doc, entries);
      await t.resolves(
        () => pipeline.steps.writeBundle(join(target, bundle.path), files),
        `${bundle.path} is put on disk`,
      );
    }
    expectSameFiles(t, filesBelow(target), ownedFilesBelow(directory), "The tree is reproduced");
  }
}

export const reproduces = rule<MarketShape>({
  id: "MKT-10",
  title: "scanning, composing and writing into an empty folder reproduces every owned file",
  mistake:
    "A step decodes files as text, leaves out what it does not know, or changes the document.",
  cases: {
    async "each-tree"(t) {
      await expectReproduced(t, await openPipeline(t, ...STEPS), async (bundle) => bundle);
    },
  },
});

export const throughSource = rule<MarketShape>({
  id: "MKT-11",
  title: "every owned file is also reproduced after a trip through a Source",
  mistake: "The Source changes bytes or flags, or the writer takes another key order for an edit.",
  needs: ["source"],
  tags: ["large"],
  cases: {
    async "each-tree"(t) {
      const pipeline = await openPipeline(t, ...STEPS, "source");
      const { given } = pipeline;
      if (!given.source)
        throw new TypeError("The capability `source` needs a `source` in what create returns.");
      const source = t.trace("source", given.source as Required<Source>);
      let saved = 0;
      await expectReproduced(t, pipeline, ({ doc, entries }) =>
        t.resolves(async () => {
          // Two bundles may share a name, so each has a scope of its own.
          const key = {
            scope: `tree-${saved++}`,
            apiVersion: doc.apiVersion,
            kind: doc.kind,
            name: doc.metadata.name,
          };
          await source.save(key.scope, doc, { entries });
          await t.settle(given);
          const stored: Stored = {
            doc: (await source.get(key))?.doc as SourceDocument,
            entries: [],
          };
          for (const path of await source.listEntries(key))
            stored.entries.push(await source.readEntry(key, path));
          return stored;
        }, `"${doc.metadata.name}" is saved and read back`),
      );
    },
  },
});

/** Each list of paths is refused, and no file in or beside the folder changes. */
async function expectEachRefused(
  t: MarketCheck,
  root: string,
  lists: string[][],
  previous: string[] = [],
): Promise<void> {
  const { steps } = await openPipeline(t, "writeBundle");
  const entriesAt = (paths: string[]): BundleEntry[] =>
    paths.flatMap((path) => toEntries({ [path]: "new" }));
  for (const paths of lists) {
    const write = (): Promise<void> =>
      steps.writeBundle(root, entriesAt(["0-first", ...paths]), entriesAt(previous));
    const promise = `${JSON.stringify([...paths, ...previous])} is refused`;
    await expectRefused(t, write, [], promise, async () => filesBelow(dirname(root)));
  }
}

export const safeWrites = rule<MarketShape>({
  id: "MKT-12",
  title:
    "`writeBundle` refuses unsafe paths before it writes, and deletes only what `previous` lists",
  mistake: "Paths are checked one by one while writing, or only as text. Check them all first.",
  cases: {
    async "invalid-paths"(t) {
      const root = plant(t, { "../beside": "old" });
      const paths = [
        "../beside",
        "a/../../beside",
        join(root, "../beside"),
        "a//b",
        "./a",
        "a\\b",
        "a\nb",
        "a".repeat(201),
      ];
      await expectEachRefused(
        t,
        root,
        paths.map((path) => [path]),
      );
      await expectEachRefused(t, root, [[]], ["../beside"]);
    },
    async "symbolic-links"(t) {
      const root = plant(t, { "../beside/file": "old" });
      symlinkSync(join(root, "../beside"), join(root, "folder"));
      symlinkSync(join(root, "../beside/file"), join(root, "file"));
      await expectEachRefused(t, root, [["folder/new"], ["file"]]);
      await expectEachRefused(t, root, [[]], ["folder/file"]);
    },
    async "colliding-paths"(t) {
      await expectEachRefused(t, plant(t), [
        ["a", "a"],
        ["README.md", "readme.md"],
        ["caf\u00e9", "cafe\u0301"],
        ["É/a", "é/a"],
        ["a", "a/b"],
      ]);
    },
    async deletion(t) {
      const previous = { kept: "old", "sub/gone": "old", "run.sh": "#!/bin/sh" };
      const unlisted = { "sub/mine": "mine", mine: "mine" };
      const next = { kept: "new", "run.sh": "no longer a script" };
      const root = plant(t, { ...previous, ...unlisted });
      const { steps } = await openPipeline(t, "writeBundle");
      await t.resolves(
        () =>
          steps.writeBundle(root, toEntries(next), toEntries({ ...previous, "gone-already": "" })),
        "A bundle is written over its old files",
      );
      expectSameFiles(
        t,
        filesBelow(root),
        toEntries({ ...next, ...unlisted }),
        "Only listed files are deleted",
      );
    },
  },
});
