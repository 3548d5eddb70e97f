import { invalidInput, PortError, parseInput, type SourceDocument } from "@portproof/core";
import { z } from "zod";
import { agentsMdFormat } from "../formats/agents-md.js";
import { type DocumentType, isOfType } from "../formats/format.js";
import type { MarkdownFile } from "../formats/markdown.js";
import { skillFields, skillFormat } from "../formats/skill.js";
import { type SoulSpec, soulFormat } from "../formats/soul.js";

/** Each name is a document's `metadata.name`: the name of its folder. */
export interface PromptSelection {
  instruction?: string | undefined;
  agents?: string | undefined;
  soul?: string | undefined;
  skills?: readonly string[] | undefined;
}

const selectionSchema = z.strictObject({
  instruction: z.string().optional(),
  agents: z.string().optional(),
  soul: z.string().optional(),
  skills: z.array(z.string()).default([]),
});

function pick(docs: readonly SourceDocument[], type: DocumentType, name: string): SourceDocument {
  const [doc, ...others] = docs.filter((one) => isOfType(one, type) && one.metadata.name === name);
  if (!doc) throw new PortError("not_found", `No ${type.kind} is named "${name}".`);
  if (others.length === 0) return doc;
  throw new PortError("ambiguous_key", `${others.length + 1} ${type.kind}s are named "${name}".`);
}

function bodyOf(doc: SourceDocument, file = doc.spec as Partial<MarkdownFile>): string {
  if (file.body !== null) return file.body ?? "";
  throw invalidInput(
    "docs",
    `the text of the ${doc.kind} "${doc.metadata.name}" could not be read`,
  );
}

/** The first line with content keeps its indentation. */
function trimBlock(block: string): string {
  const text = block.trimEnd();
  return text.slice(text.lastIndexOf("\n", text.length - text.trimStart().length) + 1);
}

/**
 * Joins the `instruction`, the `agents` file, the `soul` and the `skills`, one blank line apart. A
 * soul gives the body of its SOUL.md. A skill gives `## Skill: <name>`, its description and its
 * body. Each block loses its leading blank lines and trailing white space, and nothing is expanded.
 * An unknown name is `not_found`, a shared one `ambiguous_key`, and an unreadable body
 * `invalid_input`.
 */
export function composePrompt(docs: Iterable<SourceDocument>, selection: PromptSelection): string {
  const {
    instruction = "",
    agents,
    soul,
    skills,
  } = parseInput(selectionSchema, selection, "selection");
  const all = [...docs];
  const blocks = [instruction];
  if (agents !== undefined) blocks.push(bodyOf(pick(all, agentsMdFormat, agents)));
  if (soul !== undefined) {
    const doc = pick(all, soulFormat, soul);
    blocks.push(bodyOf(doc, (doc.spec as SoulSpec).soul ?? {}));
  }
  for (const name of skills) {
    const doc = pick(all, skillFormat, name);
    blocks.push(`## Skill: ${name}`, skillFields({ doc }).description ?? "", bodyOf(doc));
  }
  return blocks.map(trimBlock).filter(Boolean).join("\n\n");
}
