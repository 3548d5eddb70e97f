import type { ReadBundle } from "@portproof/core";
import { rule } from "@portproof/kit";
import { skillFields } from "@portproof/runtime";
import {
  EVERY_BYTE,
  expectSameFiles,
  type FileContents,
  toEntries,
} from "../shared/bundle-files.js";
import { openPipeline } from "./pipeline.js";
import type { MarketCase, MarketCheck, MarketShape } from "./shape.js";
import { skillText } from "./trees.js";

const OTHER_FILES = {
  "scripts/run.sh": "#!/bin/sh\n",
  "assets/a.ttf": EVERY_BYTE,
  "odd/deep/.keep": "",
};

function expectIdentity(
  t: MarketCheck,
  { doc }: ReadBundle,
  apiVersion: string,
  kind: string,
): void {
  t.equal(
    [doc.apiVersion, doc.kind, doc.metadata.name],
    [apiVersion, kind, "folder"],
    "A document has its owner's namespace, and its folder's name",
  );
}

export const skill = rule<MarketShape>({
  id: "MKT-01",
  title: "a skill is a folder with SKILL.md: it owns every file below, and its fields are typed",
  mistake: "Only the well-known folders are kept, or the name is taken from the frontmatter.",
  cases: {
    async "identity-and-files"(t) {
      const files = { "SKILL.md": skillText("other"), "AGENTS.md": "Mine.", ...OTHER_FILES };
      const read = await (await openPipeline(t, "readers")).read("folder", files);
      expectIdentity(t, read, "agentskills.io/v1", "Skill");
      expectSameFiles(t, read.entries, toEntries(files), "A skill owns every file");
    },
    async "typed-fields"(t) {
      const yaml =
        "name: a\ndescription: b\nlicense: MIT\ncompatibility: git\nmetadata:\n  k: v\nallowed-tools: Read Bash(git:*)";
      const read = await (await openPipeline(t, "readers")).read("a", {
        "SKILL.md": `---\n${yaml}\n---\nText\n`,
        "a.txt": "",
      });
      const { files, ...fields } = skillFields(read);
      const expected = {
        name: "a",
        description: "b",
        license: "MIT",
        compatibility: "git",
        metadata: { k: "v" },
        allowedTools: "Read Bash(git:*)",
        body: "Text\n",
      };
      t.equal([fields, [...files.keys()]], [expected, ["a.txt"]], "Each field is there");
    },
  },
});

/** Each of `good` gives no diagnostic, and each of `bad` gives one for `field`. */
function judges(field: string, good: unknown[], bad: unknown[]): MarketCase {
  return async (t) => {
    const pipeline = await openPipeline(t, "readers");
    for (const value of [...good, ...bad]) {
      const values = { name: "a", description: "b", [field]: value };
      const lines = Object.entries(values).flatMap(([key, one]) =>
        one === undefined ? [] : `${key}: ${JSON.stringify(one)}\n`,
      );
      const folder =
        typeof values.name === "string" && values.name && value !== "elsewhere" ? values.name : "a";
      const { diagnostics } = await pipeline.read(folder, {
        "SKILL.md": `---\n${lines.join("")}---\n`,
      });
      const places = new Set(diagnostics.map((one) => `${one.file} ${one.field?.split(".")[0]}`));
      const isGood = good.includes(value);
      const shown = `${field}: ${JSON.stringify(value)?.slice(0, 70) ?? "(absent)"}`;
      t.equal(
        [...places],
        isGood ? [] : [`SKILL.md ${field}`],
        `${shown} ${isGood ? "has no" : "has a"} diagnostic`,
      );
    }
  };
}

export const skillDiagnostics = rule<MarketShape>({
  id: "MKT-02",
  title: "a skill's diagnostics follow the standard",
  mistake: "A limit is off by one or counted in bytes, or a part of the standard is not checked.",
  cases: {
    name: judges(
      "name",
      ["a", "pdf-2-text", "a".repeat(64)],
      [undefined, "", "a".repeat(65), "Pdf", "-a", "a-", "a--b", "a_b", "a b", "elsewhere", 7],
    ),
    description: judges(
      "description",
      ["b".repeat(1_024), "🦭".repeat(1_024)],
      [undefined, "", "b".repeat(1_025), ["b"]],
    ),
    compatibility: judges("compatibility", [undefined, "é".repeat(500)], ["c".repeat(501)]),
    metadata: judges(
      "metadata",
      [undefined, { version: "1.0" }],
      [{ version: 1 }, { a: { b: "c" } }, ["a"], "a"],
    ),
  },
});

export const agentsMd = rule<MarketShape>({
  id: "MKT-03",
  title:
    "an AGENTS.md is free Markdown, owns only itself, and beside a skill or soul belongs to that",
  mistake: "The reader claims the whole folder, or every folder that has an AGENTS.md.",
  cases: {
    async "one-file"(t) {
      const pipeline = await openPipeline(t, "readers");
      for (const body of ["# Rules\n", ""]) {
        const read = await pipeline.read("folder", { "AGENTS.md": body, ...OTHER_FILES });
        expectIdentity(t, read, "agents.md/v1", "AgentDefinition");
        t.equal([read.doc.spec.body, read.diagnostics], [body, []], "No part is required");
        expectSameFiles(t, read.entries, toEntries({ "AGENTS.md": body }), "It owns one file");
      }
    },
    async "beside-a-marker"(t) {
      const pipeline = await openPipeline(t, "readers");
      for (const [marker, kind] of Object.entries({
        "SKILL.md": "Skill",
        "SOUL.md": "Soul",
        "soul.json": "Soul",
      })) {
        const { doc } = await pipeline.read("a", { "AGENTS.md": "Rules", [marker]: "{}" });
        t.equal(doc.kind, kind, `Beside ${marker} it belongs to that bundle`);
      }
    },
  },
});

export const soul = rule<MarketShape>({
  id: "MKT-04",
  title:
    "a soul is a folder with SOUL.md or soul.json: it owns every file below, and its parts are typed",
  mistake: "Empty or unfamiliar files are left out, or an absent file is read as an empty one.",
  cases: {
    async "parts-and-files"(t) {
      const markdown = {
        "SOUL.md": "---\na: x\n---\nS",
        "IDENTITY.md": "I",
        "STYLE.md": "Y",
        "AGENTS.md": "A",
        "HEARTBEAT.md": "H",
      };
      const files = { "soul.json": '{"name":"other"}', ...markdown, ...OTHER_FILES };
      const read = await (await openPipeline(t, "readers")).read("folder", files);
      expectIdentity(t, read, "soulspec.org/v1", "Soul");
      const { manifest, soul, identity, style, agents, heartbeat } = read.doc.spec;
      const plain = [..."IYAH"].map((body) => ({ frontmatter: {}, body }));
      t.equal(
        [manifest, soul, identity, style, agents, heartbeat],
        [{ name: "other" }, { frontmatter: { a: "x" }, body: "S" }, ...plain],
        "Each part is there",
      );
      expectSameFiles(t, read.entries, toEntries(files), "A soul owns every file");
    },
    async "absent-or-empty"(t) {
      const { style, identity } = (
        await (await openPipeline(t, "readers")).read("a", { "SOUL.md": "S", "STYLE.md": "" })
      ).doc.spec;
      t.equal(
        [style, identity],
        [{ frontmatter: {}, body: "" }, undefined],
        "An empty file is told from an absent one",
      );
    },
  },
});

function diagnosed(...bundles: FileContents[]): MarketCase {
  return async (t) => {
    const pipeline = await openPipeline(t, "readers", "writers");
    for (const files of bundles) {
      const { doc, entries, diagnostics } = await pipeline.read("a", files);
      t.ok(diagnostics.length > 0, `${JSON.stringify(files)} has a diagnostic`);
      expectSameFiles(
        t,
        await pipeline.serialize(doc, entries),
        toEntries(files),
        "Nothing is created or repaired",
      );
    }
  };
}

const withManifest = (json: string): FileContents => ({ "SOUL.md": "S", "soul.json": json });

export const soulDiagnostics = rule<MarketShape>({
  id: "MKT-05",
  title: "a soul's missing or broken file is a diagnostic, and is never created or fetched",
  mistake: "The writer completes the bundle, or the manifest's `files` is not checked against it.",
  cases: {
    "required-files": diagnosed({ "SOUL.md": "S" }, { "soul.json": "{}" }),
    "named-files": diagnosed(
      ...["STYLE.md", "../SOUL.md", "/SOUL.md"].map((style) =>
        withManifest(JSON.stringify({ files: { style } })),
      ),
    ),
    "broken-manifest": diagnosed(...["{", "[]", '{"a":1,"a":2}'].map(withManifest)),
    async complete(t) {
      const manifest = {
        specVersion: "0.5",
        name: "a",
        displayName: "A",
        version: "1.0.0",
        description: "b",
        files: { soul: "SOUL.md" },
      };
      const { diagnostics } = await (await openPipeline(t, "readers")).read(
        "a",
        withManifest(JSON.stringify(manifest)),
      );
      t.equal(diagnostics, [], "A complete soul has no diagnostic");
    },
  },
});
