import { isJsonObject } from "@portproof/core/internal";

type Spec = Record<string, unknown>;

/** Objects merge key by key. In any other pairing the higher value replaces the lower. */
export function mergeOver(lower: Spec, higher: Spec): Spec {
  // Through a Map, so that a key named __proto__ stays plain data.
  const merged = new Map(Object.entries(lower));
  for (const [key, value] of Object.entries(higher)) {
    const old = merged.get(key);
    merged.set(key, isJsonObject(old) && isJsonObject(value) ? mergeOver(old, value) : value);
  }
  return Object.fromEntries(merged);
}

/** Per leaf of `merged`, its dotted path and the scope of the first holder that has that path. */
export function originsOf(
  merged: Spec,
  holders: readonly { scope: string; value: unknown }[],
  prefix: string,
): [string, string][] {
  return Object.entries(merged).flatMap(([key, field]) => {
    const path = `${prefix}.${key.replace(/[.\\]/g, "\\$&")}`;
    const below = holders.flatMap(({ scope, value }) =>
      isJsonObject(value) && Object.hasOwn(value, key) ? [{ scope, value: value[key] }] : [],
    );
    if (isJsonObject(field) && Object.keys(field).length > 0) return originsOf(field, below, path);
    return below.slice(0, 1).map(({ scope }): [string, string] => [path, scope]);
  });
}
