import { groupBy } from "@portproof/core/internal";
import { z } from "zod";
import { failureOf } from "../common/plugin-call.js";
import { exportUnit, importUnit } from "../mif/convert.js";
import { namesIn } from "../mif/extensions.js";
import { asJsonLd } from "../mif/json-ld.js";
import { asMarkdown } from "../mif/markdown.js";
import { parseMif } from "../mif/parse.js";
import { exportedId, type Identity, localId, Placement } from "../mif/placement.js";
import { isUuid } from "../mif/references.js";
import type { MifUnit } from "../mif/unit.js";
import { rememberOptions, storeMemory } from "./remember.js";
import { KIND, open, type Stack, tenantOptions, withoutQueries } from "./stack.js";
import type { ImportMemoriesResult } from "./types.js";

const WRITERS = {
  plain: (unit: MifUnit): MifUnit => unit,
  "json-ld": asJsonLd,
  markdown: asMarkdown,
};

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
  const docs = await layer.own(KIND);
  const [ids, used] = [new Map<string, string>(), new Set<string>()];
  for (const doc of docs) {
    // A copy that was remembered under another name brings the original's id with it.
    const id = used.has(exportedId(layer, doc)) ? localId(layer, doc) : exportedId(layer, doc);
    ids.set(doc.metadata.name, id);
    used.add(id);
  }
  const idOf = (name: string): string | undefined =>
    isUuid(ids.get(name) ?? "") ? ids.get(name) : undefined;
  // MIF requires a creation time, which a memory that was saved straight to the Source may lack.
  const createdAt = stack.clock.now().toISOString();
  return docs.map(({ metadata: { name }, spec }) => {
    const id = ids.get(name) as string;
    const surroundings = { name: isUuid(id) ? name : id, idOf };
    const memory = { createdAt, ...(queries ? spec : withoutQueries(spec)) };
    return WRITERS[form](exportUnit(memory, id, form, surroundings));
  });
}

export async function importMemories(
  stack: Stack,
  scope: string,
  input: unknown,
  options: unknown,
): Promise<ImportMemoriesResult> {
  const { layer, index } = open(stack, scope, rememberOptions, options);
  const placement = new Placement(layer, KIND);
  const result: ImportMemoriesResult = { imported: [], skipped: [], failed: [], warnings: [] };
  const fail = (position: number, name: string, error: unknown): void => {
    result.failed.push({ position, name, message: failureOf("threw", error).message });
  };

  // Every name is picked first, since a unit may point to a later one.
  const placed: { position: number; unit: MifUnit; identity: Identity; name: string }[] = [];
  for (const [position, unit] of parseMif(input).entries()) {
    const identity = { id: unit.id, name: namesIn(unit).get(unit.id), created: unit.created };
    await placement.nameFor(identity).then(
      (name) => placed.push({ position, unit, identity, name }),
      (error: unknown) => fail(position, identity.name ?? unit.id, error),
    );
  }
  const byId = groupBy(placed, ({ unit }) => unit.id);
  const placeOf = (id: string): string | undefined =>
    byId.get(id)?.length === 1 ? byId.get(id)?.[0]?.name : undefined;

  for (const { position, unit, identity, name } of placed) {
    try {
      const names = new Map<string, string>();
      for (const [id, theirs] of namesIn(unit))
        names.set(id, placeOf(id) ?? (await placement.nameFor({ id, name: theirs })));
      const memory = importUnit(unit, (id) => names.get(id) ?? placeOf(id));
      const stored = await storeMemory(stack, layer, name, memory, { index, replace: false });
      if (!stored && (await placement.holderOf(name, identity)) !== "same")
        throw new Error(`Another memory took the name ${name} during the import. Import again.`);
      (stored ? result.imported : result.skipped).push(name);
      result.warnings.push(...(stored?.warnings ?? []));
    } catch (error) {
      fail(position, name, error);
    }
  }
  result.failed.sort((a, b) => a.position - b.position);
  return result;
}
