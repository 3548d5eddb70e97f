// `mifRest`: what a foreign unit holds that its memory's rows would not reproduce.
import { isDeepStrictEqual } from "node:util";
import {
  isRecord,
  listOf,
  type MemoryFields,
  recordOf,
  stringsOf,
  textOf,
} from "../scoring/fields.js";
import {
  type Fields,
  isMappedRelationship,
  memoryOfRows,
  pickFields,
  withoutEmpty,
} from "./rows.js";

export const VAULT = "x-portproof";

/** For each field of a unit, the fields of the memory that are read from it. */
const FEEDS: Readonly<Record<string, string[]>> = {
  type: ["memoryType"],
  title: ["summary"],
  content: ["summary", "body"],
  namespace: ["area"],
  created: ["createdAt"],
  tags: ["tags"],
  relationships: ["sourceRefs", "links"],
  provenance: ["sourceRefs", "owner"],
};

/** The memory's own value of a field, with whatever the kept one holds beyond it. */
function refreshed(field: string, own: unknown, kept: unknown): unknown {
  if (field === "provenance") {
    const wasRead = (value: unknown, key: string): boolean =>
      ["wasAttributedTo", "wasDerivedFrom"].includes(key) && stringsOf([value].flat()).length > 0;
    return {
      ...pickFields(recordOf(kept), (value, key) => !wasRead(value, key)),
      ...recordOf(own),
    };
  }
  if (field !== "relationships") return own;
  const idOf = ({ type, target }: Fields): string => `${type} ${target}`;
  const mapped = listOf(kept).filter(isMappedRelationship);
  const references = new Map(
    mapped.filter(({ type }) => type === "derived-from").map((entry) => [idOf(entry), entry]),
  );
  return [
    ...listOf(own).map((entry) => references.get(idOf(recordOf(entry))) ?? entry),
    ...listOf(kept).filter((entry) => !isMappedRelationship(entry)),
  ];
}

/** A kept field is written back as it came, unless the memory has since changed what it says. */
export function withRest(rows: Fields, rest: MemoryFields): Fields {
  const unit: Fields = { ...rows, ...rest, id: rows.id };
  if (rows.temporal) unit.temporal = { ...recordOf(rest.temporal), ...rows.temporal };
  const [then, now] = [memoryOfRows(unit), memoryOfRows(rows)];
  for (const [field, fed] of Object.entries(FEEDS)) {
    if (fed.every((key) => isDeepStrictEqual(then[key], now[key]))) continue;
    delete unit[field];
    Object.assign(unit, withoutEmpty({ [field]: refreshed(field, rows[field], rest[field]) }));
  }
  return unit;
}

/** `value` less the keys that import took from it, or nothing if they were all that it held. */
function leftOver(value: unknown, taken: (value: unknown, key: string) => unknown): unknown {
  if (!isRecord(value) || !Object.entries(value).some(([key, one]) => taken(one, key)))
    return value;
  const left = pickFields(value, (one, key) => !taken(one, key));
  return Object.keys(left).length > 0 ? left : undefined;
}

export function restOf(unit: MemoryFields, rows: Fields): Fields {
  const candidates = pickFields(
    {
      ...unit,
      temporal: leftOver(
        unit.temporal,
        (value, key) => ["validFrom", "validUntil"].includes(key) && textOf(value),
      ),
      extensions: leftOver(unit.extensions, (_, key) => key === VAULT),
    },
    (value) => value !== undefined,
  );
  const merged = withRest(rows, candidates);
  return pickFields(candidates, (_, key) => !isDeepStrictEqual(merged[key], rows[key]));
}
