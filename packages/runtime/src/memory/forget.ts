import { memorySchema } from "@portproof/core";
import { instantOf } from "../common/instants.js";
import { KIND, open, type Stack, tenantOptions, updateMemory } from "./stack.js";
import type { ForgetResult } from "./types.js";

const forgetOptions = tenantOptions.extend({ supersededBy: memorySchema.shape.supersededBy });

export async function forget(
  stack: Stack,
  scope: string,
  name: string,
  options: unknown,
): Promise<ForgetResult> {
  const { layer, supersededBy } = open(stack, scope, forgetOptions, options);
  let alreadyForgotten = false;
  const { spec } = await updateMemory(stack, layer, name, (stored) => {
    if (!stored) throw layer.notFound(KIND, name);
    const memory = stored.doc.spec;
    const now = stack.clock.now();
    alreadyForgotten = (instantOf(memory.validTo) ?? Infinity) <= now.getTime();
    const validTo = alreadyForgotten ? memory.validTo : now.toISOString();
    if (alreadyForgotten && (!supersededBy || memory.supersededBy)) return undefined;
    // A tenant hides a base memory with a marker. A copy would outlive the erasure of the base.
    const kept = stored.own ? memory : { summary: "Forgotten", validFrom: validTo };
    return { ...kept, validTo, ...(supersededBy && { supersededBy }) };
  });
  return { validTo: spec?.validTo as string, alreadyForgotten };
}
