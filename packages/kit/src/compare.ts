import { isDeepStrictEqual, types } from "node:util";

export interface Difference {
  /** Such as `[2].title`; empty when the values differ at the top. */
  path: string;
  expected: unknown;
  actual: unknown;
}

const MAX_DEPTH = 500;
// Their contents cannot be read at once, so only the same object is known to be equal.
const UNREADABLE = / (Promise|Weak\w+|Blob|File|ReadableStream|Response|Request|\w*Generator)]$/;
const isListed = Object.prototype.propertyIsEnumerable;

function kindOf(value: unknown): string {
  if (value === null || typeof value !== "object") return "scalar";
  if (Array.isArray(value)) return "array";
  // Also tells Uint8Array (and so Buffer), Date, Map and Set apart, across realms.
  return Object.prototype.toString.call(value);
}

/** An object that is no more than its properties, unlike a list, a Date or a Map. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return kindOf(value) === "[object Object]";
}

function own(value: object, key: string): unknown {
  return Object.hasOwn(value, key) ? (value as Record<string, unknown>)[key] : undefined;
}

function inText(actual: string, expected: string, path: string): Difference {
  if (actual.length < 100 && expected.length < 100) return { path, expected, actual };
  let at = 0;
  while (actual[at] === expected[at]) at++;
  const [from, to] = [Math.max(0, at - 20), at + 40];
  const where = `${path}.slice(${from}, ${to})`;
  return { path: where, expected: expected.slice(from, to), actual: actual.slice(from, to) };
}

function inList(
  actual: ArrayLike<unknown>,
  expected: ArrayLike<unknown>,
  path: string,
  depth: number,
): Difference | undefined {
  for (let at = 0; at < Math.min(actual.length, expected.length); at++) {
    if (actual[at] === expected[at]) continue;
    const found = walk(actual[at], expected[at], `${path}[${at}]`, depth + 1);
    if (found) return found;
  }
  if (actual.length === expected.length) return undefined;
  return { path: `${path}.length`, expected: expected.length, actual: actual.length };
}

/** Whether each item has a partner of its own, in any order. */
function sameItems(actual: unknown[], expected: unknown[], depth: number): boolean {
  const unpaired = [...actual];
  const pairs = (item: unknown): boolean => {
    const at = unpaired.findIndex((other) => !walk(other, item, "", depth + 1));
    return at >= 0 && unpaired.splice(at, 1).length > 0;
  };
  return actual.length === expected.length && expected.every(pairs);
}

/** For two values of one kind that is neither a list nor a plain object. */
function sameOther(actual: object, expected: object, depth: number): boolean {
  if (types.isDate(expected)) return Object.is(expected.getTime(), (actual as Date).getTime());
  if (UNREADABLE.test(kindOf(expected))) return false;
  const itemsOf = (value: object): unknown[] => [...(value as Iterable<unknown>)];
  if (types.isMap(expected) || types.isSet(expected)) {
    return (
      isDeepStrictEqual(actual, expected) || sameItems(itemsOf(actual), itemsOf(expected), depth)
    );
  }
  // Node 20 does not look into the private fields of Headers and URLSearchParams.
  if ("entries" in expected && Symbol.iterator in expected)
    return !inList(itemsOf(actual), itemsOf(expected), "", depth);
  return isDeepStrictEqual(actual, expected);
}

function walk(
  actual: unknown,
  expected: unknown,
  path: string,
  depth: number,
): Difference | undefined {
  if (actual === expected || Object.is(actual, expected)) return undefined;
  if (typeof actual === "string" && typeof expected === "string") {
    return inText(actual, expected, path);
  }
  const kind = kindOf(expected);
  const here = { path, expected, actual };
  if (kind === "scalar" || kind !== kindOf(actual) || depth > MAX_DEPTH) return here;
  if (types.isUint8Array(expected) && Buffer.compare(actual as Uint8Array, expected) === 0) {
    return undefined;
  }
  if (kind === "array" || types.isTypedArray(expected)) {
    return inList(actual as unknown[], expected as unknown[], path, depth);
  }
  const [left, right] = [actual as object, expected as object];
  if (!isRecord(right)) return sameOther(left, right, depth) ? undefined : here;
  const keys = Object.keys(right);
  for (const key of Object.keys(left)) if (!isListed.call(right, key)) keys.push(key);
  for (const key of keys) {
    const got = own(left, key);
    const wanted = own(right, key);
    const found = got === wanted ? undefined : walk(got, wanted, `${path}.${key}`, depth + 1);
    if (found) return found;
  }
  return undefined;
}

/**
 * Where two values first differ. Prototypes, key order, the sign of zero and properties that are
 * `undefined` do not count, since drivers differ in all four.
 */
export function firstDifference(actual: unknown, expected: unknown): Difference | undefined {
  return walk(actual, expected, "", 0);
}

/** Freezes a value and all that it holds, so that an adapter that modifies it throws. */
export function deepFreeze<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (ArrayBuffer.isView(value) || Object.isFrozen(value)) return value;
  for (const inner of Object.values(Object.freeze(value))) deepFreeze(inner);
  return value;
}
