// Our keys in a unit's `extensions`.
import { isRecord, type MemoryFields, recordOf } from "../common/untrusted-values.js";
import { type Fields, pickFields } from "./rows.js";

/** The fields of a memory that the unit's own would not bring back equal. */
export const VAULT = "x-portproof";
/** By id, the names of this memory and of those that it points to. */
export const NAMES = "x-portproof-names";
/** Keys of a foreign unit that JSON-LD takes for others: `id` for `@id`, `type` for `@type`. */
const ASIDE = "x-portproof-aside";

export function extensionOf(unit: MemoryFields, key: string): Fields {
  return recordOf(recordOf(unit.extensions)[key]);
}

export function withExtension(unit: Fields, key: string, value: Fields): Fields {
  if (Object.keys(value).length === 0) return unit;
  return { ...unit, extensions: { ...recordOf(unit.extensions), [key]: value } };
}

export function namesIn(unit: MemoryFields): Map<string, string> {
  const names = pickFields(extensionOf(unit, NAMES), (name) => typeof name === "string");
  return new Map(Object.entries(names as Record<string, string>));
}

export function setAside(unit: Fields, keys: readonly string[]): Fields {
  const aside = pickFields(unit, (_, key) => keys.includes(key));
  return withExtension(
    pickFields(unit, (_, key) => !keys.includes(key)),
    ASIDE,
    aside,
  );
}

export function withAsideBack(unit: Fields): Fields {
  const { extensions, ...fields } = unit;
  const { [ASIDE]: aside, ...others } = recordOf(extensions);
  if (!isRecord(aside)) return unit;
  return { ...aside, ...fields, ...(Object.keys(others).length > 0 && { extensions: others }) };
}
