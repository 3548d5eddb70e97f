const BUILT_INS = [Date, RegExp, Error, ArrayBuffer];

/** A deep copy that, unlike `structuredClone`, keeps classes: a graph's messages must stay messages. */
export function copy<T>(value: T, copies = new Map<unknown, unknown>()): T {
  if (typeof value !== "object" || value === null) return value;
  if (copies.has(value)) return copies.get(value) as T;
  const inner = (one: unknown): unknown => copy(one, copies);
  if (value instanceof Set) return new Set([...value].map(inner)) as T;
  if (value instanceof Map) return new Map([...value].map(([k, v]) => [inner(k), inner(v)])) as T;
  if (BUILT_INS.some((type) => value instanceof type) || ArrayBuffer.isView(value)) {
    return structuredClone(value);
  }
  const isList = Array.isArray(value);
  const made = isList ? [] : Object.create(Object.getPrototypeOf(value));
  copies.set(value, made);
  if (isList) for (const item of value) made.push(inner(item));
  for (const key of isList ? [] : Reflect.ownKeys(value)) {
    const member = Object.getOwnPropertyDescriptor(value, key) as PropertyDescriptor;
    if ("value" in member) member.value = inner(member.value);
    Object.defineProperty(made, key, member);
  }
  return made;
}
