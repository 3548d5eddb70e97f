import { type Assertions, show } from "@portproof/kit";

/** The call is refused with one of `codes`, and what `view` reads is the same afterwards. */
export async function expectRefused(
  t: Assertions,
  call: () => unknown,
  codes: string | readonly string[],
  promise: string,
  view?: () => Promise<unknown>,
): Promise<unknown> {
  const before = structuredClone(await view?.());
  const error = await t.rejects(call, codes, promise);
  if (view) t.equal(await view(), before, `${promise}, and changes nothing`);
  return error;
}

/** The call fails with `invalid_input`, and its `field` is this name, or a path that holds it. */
export async function expectInvalid(
  t: Assertions,
  field: string,
  call: () => unknown,
  view?: () => Promise<unknown>,
): Promise<void> {
  const promise = `An invalid ${field} is refused`;
  const path: unknown = Object(await expectRefused(t, call, "invalid_input", promise, view)).field;
  // A whole step of the path, since "at" is also within "batch". A sentence is no path.
  const named = typeof path === "string" && !/\s/.test(path) && path.split(/\W/).includes(field);
  t.ok(named, "The error names the field at fault", {
    expected: `an error whose \`field\` is "${field}", or a path that holds it`,
    actual: path,
  });
}

/** A bad call, and the steps from its argument to the part at fault. */
export type Refusal = [call: () => Promise<unknown>, ...path: string[]];

/**
 * For a port that does not demand a `field`: one that is given all the same is held to its meaning.
 * Its notation and the name of the argument, which is its first step, are free.
 */
export async function expectTrueFields(
  t: Pick<Assertions, "attempt" | "ok"> & { unsupported(capability: string): never },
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
