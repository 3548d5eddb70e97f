import { createHash } from "node:crypto";
import { sourceNameProblem } from "@portproof/core/internal";
import { z } from "zod";
import { failureOf } from "../judgement/plugin-call.js";
import { fromMif, parseMif, toMif, toMifJsonLd, toMifMarkdown } from "../mif/index.js";
import { recordOf, textOf } from "../scoring/fields.js";
import { rememberOptions, storeMemory } from "./remember.js";
import { open, ownMemories, type Stack, tenantOptions } from "./stack.js";
import type { ImportMemoriesResult } from "./types.js";

const WRITERS = { plain: toMif, "json-ld": toMifJsonLd, markdown: toMifMarkdown };

const exportOptions = tenantOptions.extend({
  form: z.enum(["plain", "json-ld", "markdown"]).default("plain"),
  queries: z.boolean().default(false),
});

export async function exportMemories(
  stack: Stack,
  scope: string,
  options: unknown,
): Promise<unknown[]> {
  const { layer, form, queries } = open(stack, scope, exportOptions, options);
  // MIF requires a creation time, which a memory that was saved straight to the Source may lack.
  const createdAt = stack.clock.now().toISOString();
  return (await ownMemories(layer, queries)).map(({ name, memory }) =>
    WRITERS[form]({ createdAt, ...memory }, textOf(recordOf(memory.encodingContext).mifId) || name),
  );
}

function nameFor(id: string): string {
  if (!sourceNameProblem(id)) return id;
  return `mif-${createHash("sha256").update(id).digest("hex").slice(0, 16)}`;
}

export async function importMemories(
  stack: Stack,
  scope: string,
  input: unknown,
  options: unknown,
): Promise<ImportMemoriesResult> {
  const { layer, index } = open(stack, scope, rememberOptions, options);
  const result: ImportMemoriesResult = { imported: [], skipped: [], failed: [], warnings: [] };
  for (const [position, unit] of parseMif(input).entries()) {
    const name = nameFor(unit.id);
    try {
      const stored = await storeMemory(stack, layer, name, fromMif(unit), {
        index,
        replace: false,
      });
      (stored ? result.imported : result.skipped).push(name);
      result.warnings.push(...(stored?.warnings ?? []));
    } catch (error) {
      result.failed.push({ position, name, message: failureOf("threw", error).message });
    }
  }
  return result;
}
