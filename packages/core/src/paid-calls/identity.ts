import { isDeepStrictEqual } from "node:util";
import { PortError } from "../common/errors.js";

/** Key order and properties that are `undefined` do not count. */
export function sameJson(a: unknown, b: unknown): boolean {
  const [left, right] = JSON.parse(JSON.stringify([a, b]));
  return isDeepStrictEqual(left, right);
}

/** Throws `conflict`, naming the first of these fields in which `offered` is not what is stored. */
export function requireSame<Field extends string>(
  what: string,
  fields: readonly Field[],
  stored: { [Name in Field]?: unknown },
  offered: { [Name in Field]?: unknown },
): void {
  const field = fields.find((name) => !sameJson(stored[name], offered[name]));
  if (field) throw new PortError("conflict", `${what} is stored with another ${field}.`, { field });
}
