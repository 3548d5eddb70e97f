import type { Check, Shape } from "@portproof/kit";

/** A whole step of the path, since "at" is also within "batch". A sentence is no path. */
function names(path: unknown, field: string): boolean {
  return typeof path === "string" && !/\s/.test(path) && path.split(/\W/).includes(field);
}

/** The call fails with `invalid_input`, and its `field` is this name, or a path that holds it. */
export async function expectInvalid<S extends Shape>(
  t: Check<S>,
  field: string,
  call: () => unknown,
): Promise<void> {
  const error = await t.rejects(call, "invalid_input", `An invalid ${field} is refused`);
  const named = (error as { field?: unknown }).field;
  t.ok(names(named, field), "The error names the field at fault", {
    expected: `an error whose \`field\` is "${field}", or a path that holds it`,
    actual: named,
  });
}
