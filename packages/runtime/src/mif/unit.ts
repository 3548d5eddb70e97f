import { invalidInput } from "@portproof/core";
import { plainCopy } from "../common/plain-copy.js";
import { isRecord, recordOf } from "../common/untrusted-values.js";
import { VAULT, withAsideBack } from "./extensions.js";
import { withKnownKeysRead } from "./known-keys.js";

/** One portable memory. */
export interface MifUnit {
  id: string;
  type: string;
  content: string;
  created: string;
  [field: string]: unknown;
}

/** A copy of the unit, or `invalid_input` naming the field under `place`. */
export function checkedUnit(given: unknown, place: string): MifUnit {
  if (!isRecord(given)) throw invalidInput(place, "must be an object");
  const unit = withKnownKeysRead(withAsideBack(plainCopy(given, place)), place);
  for (const field of ["id", "type", "content", "created"]) {
    const value = unit[field];
    if (typeof value === "string" && value !== "") continue;
    const hint = typeof value === "number" ? ", so put it in quotes" : "";
    const problem = value === undefined ? "is missing" : `must be a non-empty string${hint}`;
    throw invalidInput(`${place}.${field}`, problem);
  }
  const vault = recordOf(unit.extensions)[VAULT];
  if (vault !== undefined && !isRecord(vault)) {
    throw invalidInput(`${place}.extensions.${VAULT}`, "must be an object");
  }
  return unit as MifUnit;
}
