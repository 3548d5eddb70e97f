/** A deep copy of a row that is checked to be JSON. `structuredClone` is several times slower. */
export function jsonCopy<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(jsonCopy) as T;
  // A spread keeps a key named `__proto__`, and an assignment then finds it.
  const copy: T = { ...value };
  for (const key of Object.keys(value) as (keyof T)[]) copy[key] = jsonCopy(copy[key]);
  return copy;
}
