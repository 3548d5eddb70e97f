import { chmodSync, readFileSync, symlinkSync } from "node:fs";
import { join, posix } from "node:path";
import { rule } from "@portproof/kit";
import { type ScanResult, skillFields } from "@portproof/runtime";
import { type Member, openPipeline } from "./pipeline.js";
import type { MarketCase, MarketCheck, MarketShape } from "./shape.js";
import { plant, skillText, treesOf } from "./trees.js";

function finds(files: string[], paths: string[], ...also: Member[]): MarketCase {
  return async (t) => {
    const root = plant(t, Object.fromEntries(files.map((file) => [file, "Text"])));
    const found = await (await openPipeline(t, "scan", ...also)).bundlesIn(root);
    t.equal(
      found.map(({ path }) => path || "."),
      paths,
      `The bundles among ${files.join(", ")}`,
    );
  };
}

export const findsAll = rule<MarketShape>({
  id: "MKT-06",
  title:
    "`scan` finds every bundle at any depth, sorted by path, and none inside a skill or a soul",
  mistake: "The walk stops too early or goes too far, or yields in the order of the disk.",
  cases: {
    "any-depth": finds(
      [".claude/skills/a/SKILL.md", "b/c/d/e/f/g/h/SOUL.md"],
      [".claude/skills/a", "b/c/d/e/f/g/h"],
    ),
    "root-included": finds(["SKILL.md", "a/SKILL.md"], ["."]),
    sorted: finds(
      ["b/SKILL.md", "a/b/SKILL.md", "a-b/SKILL.md", "a/AGENTS.md", "C/SOUL.md"],
      ["C", "a", "a-b", "a/b", "b"],
    ),
    nesting: finds(
      ["AGENTS.md", "a/SKILL.md", "a/in/SKILL.md", "b/soul.json", "b/in/AGENTS.md", "c/AGENTS.md"],
      [".", "a", "b", "c"],
      "readers",
    ),
    "skipped-folders": finds(
      [".git/a/SKILL.md", "a/node_modules/b/SKILL.md", ".github/AGENTS.md"],
      [".github"],
    ),
    "exact-case": finds(
      ["a/skill.md", "b/Agents.md", "c/SOUL.MD", "d/SKILL.md/notes", "e/SKILL.md"],
      ["e"],
      "readers",
    ),
    async "whole-bundles"(t) {
      const root = plant(t, { "a/SKILL.md": "", "a/node_modules/b.js": "", "a/.git/HEAD": "" });
      const [found] = await (await openPipeline(t, "scan", "readers")).bundlesIn(root);
      t.equal(
        found?.entries.map(({ path }) => path).sort(),
        [".git/HEAD", "SKILL.md", "node_modules/b.js"],
        "Inside a bundle nothing is skipped",
      );
    },
  },
});

const NEIGHBOURS = { "a/SKILL.md": skillText("a"), "z/SKILL.md": skillText("z") };

async function expectReported(
  t: MarketCheck,
  root: string,
  paths: string[],
  ...also: Member[]
): Promise<ScanResult[]> {
  const results = await (await openPipeline(t, "scan", ...also)).scan(root);
  const read = results.filter(({ doc }) => doc).map(({ path }) => path);
  t.ok(read.includes("a") && read.includes("z"), "The other bundles are read", {
    expected: "a and z",
    actual: read,
  });
  const reported = results.flatMap(({ path, diagnostics }) =>
    diagnostics.flatMap(({ file }) => [path, posix.join(path, file)]),
  );
  for (const path of paths)
    t.ok(reported.includes(path), `${path} is reported`, { expected: path, actual: reported });
  return results;
}

export const isolatesFaults = rule<MarketShape>({
  id: "MKT-07",
  title: "a bad bundle, a link or an unreadable file is reported with its path, and hides no other",
  mistake: "One error ends the walk, or is swallowed. Yield it as a result with a diagnostic.",
  cases: {
    async "broken-yaml"(t) {
      await expectReported(
        t,
        plant(t, { ...NEIGHBOURS, "m/SKILL.md": "---\nname: [\n---\n" }),
        ["m/SKILL.md"],
        "readers",
      );
    },
    "text-above-frontmatter": {
      since: 2,
      mistake: "A skill without a name is dropped in silence. Read it, or say what hid its name.",
      async check(t) {
        const pipeline = await openPipeline(t, "scan", "readers");
        for (const above of ["<!-- Generated -->\n", "\n", "# Licence: MIT\n"]) {
          const results = await pipeline.scan(plant(t, { "m/SKILL.md": above + skillText("m") }));
          const found = results.find(({ path }) => path.split("/")[0] === "m");
          t.ok(
            found?.diagnostics.length || (found?.doc && skillFields(found).name === "m"),
            `A skill with ${JSON.stringify(above)} above its frontmatter is read or reported`,
          );
        }
      },
    },
    async "two-formats"(t) {
      const files = { "m/SKILL.md": skillText("m"), "m/SOUL.md": "S", "m/soul.json": "{}" };
      await expectReported(t, plant(t, { ...NEIGHBOURS, ...files }), ["m"], "readers");
    },
    async "symbolic-links"(t) {
      const root = plant(t, { ...NEIGHBOURS, "m/SKILL.md": skillText("m") });
      const outside = plant(t, { "SKILL.md": "outside" });
      symlinkSync(outside, join(root, "linked"));
      symlinkSync(join(outside, "gone"), join(root, "dangling"));
      symlinkSync(join(outside, "SKILL.md"), join(root, "m/notes.md"));
      const results = await expectReported(t, root, ["linked", "dangling", "m/notes.md"]);
      const entries = results.flatMap((result) => (result.doc ? result.entries : []));
      t.ok(
        !entries.some(({ bytes }) => Buffer.from(bytes).includes("outside")),
        "A link is never followed",
      );
    },
    async "unreadable-file"(t) {
      const root = plant(t, { ...NEIGHBOURS, "m/SKILL.md": skillText("m"), "m/locked": "" });
      chmodSync(join(root, "m/locked"), 0);
      if ((await t.attempt(() => readFileSync(join(root, "m/locked")))).ok)
        t.unsupported("a user whom file permissions bind");
      await expectReported(t, root, ["m/locked"]);
    },
  },
});

export const counts = rule<MarketShape>({
  id: "MKT-13",
  title: "each tree holds as many bundles of each format as expected, and never none",
  mistake: "A reader is not registered, or the tree is not where the fixture says.",
  cases: {
    async "each-tree"(t) {
      const pipeline = await openPipeline(t, "scan", "readers");
      for (const { directory, expected } of treesOf(t)) {
        const none = { Skill: 0, AgentDefinition: 0, Soul: 0 };
        const found: Record<string, number> = { ...none };
        const bundles = await pipeline.bundlesIn(directory);
        for (const { doc } of bundles) found[doc.kind] = (found[doc.kind] ?? 0) + 1;
        t.equal(found, { ...none, ...expected }, `The bundles in ${directory}`);
        t.ok(bundles.length > 0, `${directory} holds a bundle`);
      }
    },
  },
});
