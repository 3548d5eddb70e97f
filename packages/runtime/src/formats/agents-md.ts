import type { BundleReader, BundleWriter } from "@portproof/core";
import { type FormatDefinition, markdownSchema, readerOf, writerOf } from "./format.js";
import { type MarkdownFile, parseMarkdown, writeMarkdown } from "./markdown.js";
import { inFile } from "./problem.js";
import { skillFormat } from "./skill.js";
import { soulFormat } from "./soul.js";

const FILE = "AGENTS.md";

export const agentsMdFormat: FormatDefinition<MarkdownFile> = {
  apiVersion: "agents.md/v1",
  kind: "AgentDefinition",
  ownedFiles: [FILE],
  detect: (has) => has(FILE) && !skillFormat.detect(has) && !soulFormat.detect(has),
  read(_name, files) {
    const { file, problems } = parseMarkdown(files.get(FILE) as Uint8Array, "free");
    return { spec: file, diagnostics: inFile(FILE, problems) };
  },
  schema: markdownSchema,
  write: (spec, base) => ({ [FILE]: writeMarkdown(spec, base.get(FILE), "doc.spec", "free") }),
};

export const agentsMdReader: BundleReader<MarkdownFile> = readerOf(agentsMdFormat);
export const agentsMdWriter: BundleWriter = writerOf(agentsMdFormat);
