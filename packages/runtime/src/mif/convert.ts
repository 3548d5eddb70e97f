import { isDeepStrictEqual } from "node:util";
import { invalidInput, type Memory } from "@portproof/core";
import { compareCodePoints } from "@portproof/core/internal";
import { plainCopy } from "../judgement/plain-copy.js";
import { isRecord, type MemoryFields, recordOf } from "../scoring/fields.js";
import { restOf, VAULT, withRest } from "./rest.js";
import { type Fields, memoryOfRows, pickFields, rowsOfMemory } from "./rows.js";
import { checkedUnit, type MifUnit } from "./unit.js";

/** The memory as the vault sees it: `mifId` travels as the id, and `mifRest` in the unit itself. */
function vaultable(memory: MemoryFields): Fields {
  const fields = pickFields(memory, (value, key) => key !== "mifRest" || !isRecord(value));
  const { mifId, ...context } = recordOf(memory.encodingContext);
  if (mifId === undefined) return fields;
  if (Object.keys(context).length > 0) return { ...fields, encodingContext: context };
  return pickFields(fields, (_, key) => key !== "encodingContext");
}

/** `fit` alters what one written form cannot hold. The vault then carries the true values. */
export function exportUnit(
  given: MemoryFields,
  id: string,
  fit: (unit: Fields) => Fields,
): MifUnit {
  if (typeof id !== "string" || id === "") throw invalidInput("id", "must be a non-empty string");
  const memory = plainCopy(given, "memory");
  if (!isRecord(memory)) throw invalidInput("memory", "must be an object");
  const unit = fit(withRest(rowsOfMemory(memory, id), recordOf(memory.mifRest)));
  const back = memoryOfRows(unit);
  const lost = Object.entries(vaultable(memory)).filter(
    ([key, value]) => !isDeepStrictEqual(value, back[key]),
  );
  if (lost.length === 0) return unit as MifUnit;
  // Sorted, so that a second trip writes the same bytes.
  const vault = Object.fromEntries(lost.sort(([a], [b]) => compareCodePoints(a, b)));
  return { ...(unit as MifUnit), extensions: { ...recordOf(unit.extensions), [VAULT]: vault } };
}

export function toMif(memory: MemoryFields, id: string): MifUnit {
  return exportUnit(memory, id, (unit) => unit);
}

/** The memory of a unit. `remember` has yet to check it. */
export function fromMif(given: MifUnit): Memory {
  const unit = checkedUnit(given, "unit");
  const memory = { ...memoryOfRows(unit), ...recordOf(recordOf(unit.extensions)[VAULT]) };
  const mifRest = restOf(unit, rowsOfMemory(memory, unit.id));
  return {
    ...(memory as Memory),
    ...(Object.keys(mifRest).length > 0 && { mifRest }),
    encodingContext: { ...recordOf(memory.encodingContext), mifId: unit.id },
  };
}
