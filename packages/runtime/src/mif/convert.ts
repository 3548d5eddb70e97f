import { isDeepStrictEqual } from "node:util";
import { invalidInput, type Memory } from "@portproof/core";
import { compareCodePoints } from "@portproof/core/internal";
import { plainCopy } from "../common/plain-copy.js";
import { isRecord, type MemoryFields, recordOf } from "../common/untrusted-values.js";
import { extensionOf, NAMES, namesIn, setAside, VAULT, withExtension } from "./extensions.js";
import { FITS, type MifForm } from "./forms.js";
import { withoutMirror } from "./mirror.js";
import { restOf, withRest } from "./rest.js";
import { type Fields, memoryOfRows, pickFields, rowsOfMemory } from "./rows.js";
import { checkedUnit, type MifUnit } from "./unit.js";

/** Where an exported memory is stored: its name, and the ids of the memories beside it. */
export interface Surroundings {
  name: string;
  idOf(name: string): string | undefined;
}

/** The memory as the vault sees it: `mifId` travels as the id, and `mifRest` in the unit itself. */
function vaultable(memory: MemoryFields): Fields {
  const fields = pickFields(memory, (value, key) => key !== "mifRest" || !isRecord(value));
  const { mifId, ...context } = recordOf(memory.encodingContext);
  if (mifId === undefined) return fields;
  if (Object.keys(context).length > 0) return { ...fields, encodingContext: context };
  return pickFields(fields, (_, key) => key !== "encodingContext");
}

/** The memory, with each name by which it points to another one replaced. */
function repointed(memory: MemoryFields, replace: (name: string) => string | undefined): Fields {
  const pointing = (holder: unknown, key: string): unknown => {
    const name = recordOf(holder)[key];
    return typeof name === "string"
      ? { ...recordOf(holder), [key]: replace(name) ?? name }
      : holder;
  };
  const { links } = memory;
  return {
    ...recordOf(pointing(memory, "supersededBy")),
    ...(Array.isArray(links) && { links: links.map((link) => pointing(link, "targetName")) }),
  };
}

export function exportUnit(
  given: MemoryFields,
  id: string,
  form: MifForm,
  surroundings?: Surroundings,
): MifUnit {
  if (typeof id !== "string" || id === "") throw invalidInput("id", "must be a non-empty string");
  if (!isRecord(given)) throw invalidInput("memory", "must be an object");
  const names: Fields = surroundings && surroundings.name !== id ? { [id]: surroundings.name } : {};
  const memory = repointed(plainCopy(given, "memory"), (name) => {
    const target = surroundings?.idOf(name);
    if (target && target !== name) names[target] = name;
    return target;
  });
  const whole = withRest(rowsOfMemory(memory, id), recordOf(memory.mifRest));
  const unit = FITS[form](withExtension(whole, NAMES, names));
  const back = memoryOfRows(withoutMirror(unit));
  const lost = Object.entries(vaultable(memory)).filter(
    ([key, value]) => !isDeepStrictEqual(value, back[key]),
  );
  // Sorted, so that a second trip writes the same bytes.
  const vault = Object.fromEntries(lost.sort(([a], [b]) => compareCodePoints(a, b)));
  return setAside(withExtension(unit, VAULT, vault), form === "json-ld" ? [] : ["@id"]) as MifUnit;
}

/**
 * One memory as a plain unit. MIF asks for a UUID as `id`. `supersededBy` travels in `extensions`:
 * MIF's `supersedes` points the other way, and is never read as it.
 */
export function toMif(memory: MemoryFields, id: string): MifUnit {
  return exportUnit(memory, id, "plain");
}

/** The vault, less each field that the unit no longer shows as export would: someone edited it. */
function uneditedVault(unit: Fields, shown: Fields): Fields {
  const vault = extensionOf(unit, VAULT);
  if (Object.keys(vault).length === 0) return vault;
  const rows: Fields = {
    ...rowsOfMemory({ ...shown, ...vault }, "id"),
    extensions: unit.extensions,
  };
  const written = Object.values(FITS)
    .map((fit) => withoutMirror(fit(rows)))
    // Markdown files of 0.1.0 hold the title untrimmed.
    .flatMap((fitted) => [fitted, { ...fitted, title: rows.title }].map(memoryOfRows));
  return pickFields(vault, (_, key) =>
    written.some((one) => isDeepStrictEqual(one[key], shown[key])),
  );
}

/** `nameOf` gives the name under which the memory of an id is stored. */
export function importUnit(checked: MifUnit, nameOf: (id: string) => string | undefined): Memory {
  const unit = withoutMirror(checked);
  const shown = memoryOfRows(unit);
  const memory = { ...shown, ...uneditedVault(unit, shown) };
  const mifRest = restOf(unit, rowsOfMemory(memory, checked.id));
  return {
    ...(repointed(memory, nameOf) as Memory),
    ...(Object.keys(mifRest).length > 0 && { mifRest }),
    encodingContext: { ...recordOf(memory.encodingContext), mifId: checked.id },
  };
}

/** The memory of a unit. `remember` has yet to check it. */
export function fromMif(given: MifUnit): Memory {
  const unit = checkedUnit(given, "unit");
  const names = namesIn(unit);
  return importUnit(unit, (id) => names.get(id));
}
