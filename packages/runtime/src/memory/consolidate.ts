import type { ContradictionScribe, MergeScribe } from "@portproof/core";
import { z } from "zod";
import { aFunction, signalSchema } from "../common/option-schemas.js";
import { findContradictions } from "../proposals/contradictions.js";
import { byName, type Member } from "../proposals/group.js";
import { findMergeCandidates } from "../proposals/merges.js";
import { isValidAt } from "../scoring/decay.js";
import { fadingOf } from "./fading.js";
import { open, ownMemories, type Stack, tenantOptions, updateMemory, warning } from "./stack.js";
import type { ConsolidateResult, MemoryWarning, StaleMemory } from "./types.js";

const consolidateOptions = tenantOptions.extend({
  apply: z.boolean().default(false),
  staleFloor: z.number().min(0).max(1).default(0.15),
  overlapFloor: z.number().positive().max(1).default(0.5),
  contradictionScribe: aFunction<ContradictionScribe>().optional(),
  mergeScribe: aFunction<MergeScribe>().optional(),
  signal: signalSchema,
});

function decayOf({ name, memory }: Member, now: Date, { policy }: Stack): StaleMemory {
  return { name, ...fadingOf(memory, now, policy) };
}

export async function consolidate(
  stack: Stack,
  scope: string,
  options: unknown,
): Promise<ConsolidateResult> {
  const { layer, apply, staleFloor, ...asked } = open(stack, scope, consolidateOptions, options);
  const settings = { ...asked, timeoutMs: stack.timeoutMs };
  const now = stack.clock.now();
  const isStale = (member: Member): boolean => decayOf(member, now, stack).retention < staleFloor;
  const live = (await ownMemories(layer)).filter(({ memory }) => isValidAt(memory, now));
  const stale = live
    .filter(isStale)
    .map((member) => decayOf(member, now, stack))
    .sort((a, b) => a.retention - b.retention || byName(a, b));

  // Proposals come first, so that a pass that is aborted during them has written nothing.
  const kept = live.filter((member) => !isStale(member)).sort(byName);
  const report = await findContradictions(kept, asked.contradictionScribe, settings);
  const mergeCandidates = await findMergeCandidates(kept, settings);
  asked.signal?.throwIfAborted();

  const warnings: MemoryWarning[] = [];
  let archived = 0;
  for (const { name } of apply ? stale : []) {
    try {
      const { written } = await updateMemory(stack, layer, name, (stored) => {
        // Judged again: it may have been recalled or forgotten since it was listed.
        const [memory, at] = [stored?.own ? stored.doc.spec : undefined, stack.clock.now()];
        if (!memory || !isValidAt(memory, at) || !isStale({ name, memory })) return undefined;
        return { ...memory, validTo: at.toISOString() };
      });
      if (written) archived++;
    } catch (error) {
      warnings.push(warning("write_failed", error, name));
    }
  }
  return { evaluated: live.length, stale, archived, ...report, mergeCandidates, warnings };
}
