import type { SourceDocument } from "@portproof/core";
import { rule } from "@portproof/kit";
import type { PromptSelection } from "@portproof/runtime";
import type { FileContents } from "../shared/bundle-files.js";
import { openPipeline } from "./pipeline.js";
import type { MarketCase, MarketCheck, MarketShape } from "./shape.js";
import { skillText } from "./trees.js";

const RAW = '<b> & "q" {{name}} $' + "{name} $& $1 \\n";

const BUNDLES: [string, FileContents][] = [
  ["repo", { "AGENTS.md": "---\nsecret: frontmatter\n---\nRules.\n" }],
  [
    "calm",
    {
      "SOUL.md": "---\nsecret: frontmatter\n---\nCalm.\n",
      "STYLE.md": "Unselected.",
      "AGENTS.md": "Unselected.",
    },
  ],
  ["bold", { "SOUL.md": "Bold.\n" }],
  ["bare", { "soul.json": "{}" }],
  ["a", { "SKILL.md": skillText("a") }],
  ["b", { "SKILL.md": skillText("b") }],
  ["calm", { "SKILL.md": skillText("calm") }],
  [
    "spaced",
    {
      "SKILL.md": "---\nname: spaced\ndescription: ''\n---\n\n \t\r\n    code  \n\n\nend \t\r\n\n",
    },
  ],
  ["raw", { "SKILL.md": `---\nname: raw\ndescription: ${JSON.stringify(RAW)}\n---\n${RAW}` }],
  ["raw", { "SOUL.md": RAW }],
  ["raw", { "AGENTS.md": RAW }],
  ["twin", { "SKILL.md": skillText("twin") }],
  ["twin", { "SKILL.md": `${skillText("twin")}Another.` }],
];

async function composer(t: MarketCheck): Promise<(selection: PromptSelection) => string> {
  const pipeline = await openPipeline(t, "composePrompt");
  const docs: SourceDocument[] = [];
  for (const [name, files] of BUNDLES) docs.push((await pipeline.read(name, files)).doc);
  return (selection) => pipeline.steps.composePrompt(docs, selection);
}

function composes(...rows: [PromptSelection, string[]][]): MarketCase {
  return async (t) => {
    const compose = await composer(t);
    for (const [selection, expected] of rows) {
      const promise = `The prompt for ${JSON.stringify(selection)}`;
      t.equal(await t.resolves(() => compose(selection), promise), expected.join("\n\n"), promise);
    }
  };
}

const skillBlocks = (name: string): string[] => [
  `## Skill: ${name}`,
  `About ${name}.`,
  `Body of ${name}.`,
];

export const blocks = rule<MarketShape>({
  id: "MKT-08",
  title:
    "a prompt is the instruction, AGENTS.md, the soul and each skill as listed, one blank line apart",
  mistake: "Blocks follow the order of the documents, or are joined without being trimmed.",
  cases: {
    order: composes([
      { skills: ["b", "a"], soul: "bold", agents: "repo", instruction: "Go." },
      ["Go.", "Rules.", "Bold.", ...skillBlocks("b"), ...skillBlocks("a")],
    ]),
    whitespace: composes([
      { instruction: " \n", soul: "bare", skills: ["spaced"] },
      ["## Skill: spaced", "    code  \n\n\nend"],
    ]),
    "one-part": composes(
      [{ agents: "repo", skills: [] }, ["Rules."]],
      [{ instruction: "\n\nGo. \n", skills: [] }, ["Go."]],
    ),
  },
});

export const verbatim = rule<MarketShape>({
  id: "MKT-09",
  title: "only what is selected is inserted, as it is; an unknown or shared name is an error",
  mistake:
    "The prompt goes through a template engine, or a document is not looked up by kind and name.",
  cases: {
    "no-expansion": composes([
      { instruction: RAW, agents: "raw", soul: "raw", skills: ["raw"] },
      [RAW, RAW, RAW, "## Skill: raw", RAW, RAW],
    ]),
    "only-the-selected": composes(
      [{ soul: "calm", skills: [] }, ["Calm."]],
      [{ soul: "bold", skills: [] }, ["Bold."]],
      [{ skills: ["calm"] }, skillBlocks("calm")],
    ),
    async "unknown-name"(t) {
      const compose = await composer(t);
      for (const selection of [
        { skills: ["a", "bold"] },
        { soul: "a" },
        { agents: "calm" },
        { skills: ["constructor"] },
      ]) {
        await t.rejects(
          () => compose({ skills: [], ...selection }),
          "not_found",
          `${JSON.stringify(selection)} names what is not there`,
        );
      }
    },
    async "shared-name"(t) {
      const compose = await composer(t);
      await t.rejects(
        () => compose({ skills: ["twin"] }),
        "ambiguous_key",
        "A name that two skills share picks neither",
      );
    },
  },
});
