import { memorySchema } from "@portproof/core";
import { instantOf } from "../scoring/fields.js";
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
  // For a tenant and a base memory, what this saves is a closed copy in the overlay.
  const { spec } = await updateMemory(stack, layer, name, (stored) => {
    if (!stored) throw layer.notFound(KIND, name);
    const memory = stored.doc.spec;
    const now = stack.clock.now();
    alreadyForgotten = (instantOf(memory.validTo) ?? Infinity) <= now.getTime();
    if (!alreadyForgotten) {
      return { ...memory, validTo: now.toISOString(), ...(supersededBy && { supersededBy }) };
    }
    return supersededBy && !memory.supersededBy ? { ...memory, supersededBy } : undefined;
  });
  return { validTo: spec?.validTo as string, alreadyForgotten };
}
