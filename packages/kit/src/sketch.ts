// Every call to an adapter is written down, and util.inspect would take a sixth of a run for it.
import { inspect, types } from "node:util";

export interface Bounds {
  depth: number;
  items: number;
  characters: number;
}

const ONE_LINE = { compact: true, breakLength: Number.POSITIVE_INFINITY };
const BARE_KEY = /^(?!__proto__$)[a-zA-Z_]\w*$/;
const NEEDS_NO_ESCAPE = /^[ -&(-[\]-~]*$/;

function field(
  holder: object,
  key: string | number,
  bounds: Bounds,
  level: number,
): string | undefined {
  const descriptor = Object.getOwnPropertyDescriptor(holder, key);
  return descriptor && "value" in descriptor
    ? sketch(descriptor.value, bounds, level + 1)
    : undefined;
}

function ofArray(array: unknown[], bounds: Bounds, level: number): string | undefined {
  const shown = Math.min(array.length, bounds.items);
  let items = "";
  for (let at = 0; at < shown; at++) {
    const text = field(array, at, bounds, level);
    if (text === undefined) return undefined;
    items += at > 0 ? `, ${text}` : text;
  }
  const more = array.length - shown;
  if (more > 0) items += `, ... ${more} more item${more > 1 ? "s" : ""}`;
  return items ? `[ ${items} ]` : "[]";
}

function ofObject(object: object, bounds: Bounds, level: number): string | undefined {
  let fields = "";
  for (const key of Object.keys(object)) {
    if (!BARE_KEY.test(key)) return undefined;
    const text = field(object, key, bounds, level);
    if (text === undefined) return undefined;
    fields += `${fields && ", "}${key}: ${text}`;
  }
  return fields ? `{ ${fields} }` : "{}";
}

/** What `inspect` prints for small, plain data, less symbol keys; else `undefined`. Runs no getter. */
export function sketch(value: unknown, bounds: Bounds, level = 0): string | undefined {
  if (typeof value === "string") {
    if (value.length > bounds.characters) return undefined;
    return NEEDS_NO_ESCAPE.test(value) ? `'${value}'` : inspect(value, ONE_LINE);
  }
  if (typeof value === "number") return Object.is(value, -0) ? "-0" : String(value);
  if (value === null || value === undefined || typeof value === "boolean") return String(value);
  if (typeof value !== "object" || level > bounds.depth || types.isProxy(value)) return undefined;
  const prototype = Object.getPrototypeOf(value);
  if (prototype === Array.prototype) return ofArray(value as unknown[], bounds, level);
  return prototype === Object.prototype ? ofObject(value, bounds, level) : undefined;
}
