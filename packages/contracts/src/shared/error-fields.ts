import { type AnyShape, type Check, show } from "@portproof/kit";

/** A bad call, and the steps from its argument to the part at fault. */
export type Refusal = [call: () => Promise<unknown>, ...path: string[]];

/**
 * For a port that does not demand a `field`: one that is given all the same is held to its meaning.
 * Its notation and the name of the argument, which is its first step, are free.
 */
export async function expectTrueFields(
  t: Pick<Check<AnyShape>, "attempt" | "ok" | "unsupported">,
  refusals: Refusal[],
): Promise<void> {
  let judged = false;
  for (const [call, ...path] of refusals) {
    const answer = await t.attempt(call);
    const field: unknown = answer.ok ? undefined : Object(answer.error).field;
    if (field == null) continue;
    judged = true;
    const steps: string[] = String(field).match(/\w+/g) ?? [];
    const onPath = steps.map((step) => path.includes(step));
    const holds = onPath.at(-1) && onPath.slice(1).every(Boolean);
    t.ok(holds, "A refusal's `field` leads to the part at fault", {
      expected: `a path with steps from ${show(path)}`,
      actual: field,
    });
  }
  if (!judged) t.unsupported("refusals that carry a field");
}
