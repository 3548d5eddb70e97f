// `mifRest`: what a foreign unit holds that its memory's rows would not reproduce.
import { isDeepStrictEqual } from "node:util";
import {
  isRecord,
  listOf,
  type MemoryFields,
  recordOf,
  stringsOf,
  textOf,
} from "../common/untrusted-values.js";
import { NAMES, VAULT } from "./extensions.js";
import { nameOfTarget, targetOfName } from "./references.js";
import {
  type Fields,
  isMappedRelationship,
  memoryOfRows,
  nodeIds,
  pickFields,
  relationshipTypeOf,
  targetOf,
  withoutEmpty,
} from "./rows.js";
import { expiryOf } from "./ttl.js";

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
    const isKept = (value: unknown, key: string): boolean =>
      isDeepStrictEqual(nodeIds(value), nodeIds(recordOf(kept)[key]));
    return {
      ...pickFields(
        recordOf(kept),
        (value, key) => !wasRead(value, key) || isKept(recordOf(own)[key], key),
      ),
      ...pickFields(recordOf(own), (value, key) => !isKept(value, key)),
    };
  }
  if (field !== "relationships") return own;
  const idOf = (entry: Fields): string =>
    `${relationshipTypeOf(entry)} ${nameOfTarget(targetOf(entry))}`;
  const mapped = listOf(kept).filter(isMappedRelationship);
  const references = new Map(
    mapped
      .filter((entry) => relationshipTypeOf(entry) === "derived-from")
      .map((entry) => [idOf(entry), entry]),
  );
  return [
    ...listOf(own).map((entry) => references.get(idOf(recordOf(entry))) ?? entry),
    ...listOf(kept).filter((entry) => !isMappedRelationship(entry)),
  ];
}

/** A kept `ttl` stands for the expiry that it gave, and goes if the memory now outlives it. */
function temporalOf(rows: Fields, kept: Fields): Fields {
  const { validUntil, ...own } = recordOf(rows.temporal);
  const expiry = (temporal: Fields): string => expiryOf({ ...rows, temporal });
  const asKept = { ...kept, ...own };
  if (validUntil === undefined || expiry(asKept) === validUntil) return asKept;
  const merged = { ...asKept, validUntil };
  return expiry(merged) === validUntil ? merged : pickFields(merged, (_, key) => key !== "ttl");
}

/** A kept field is written back as it came, unless the memory has since changed what it says. */
export function withRest(rows: Fields, rest: MemoryFields): Fields {
  const unit: Fields = { ...rows, ...rest, id: rows.id };
  if (rows.temporal) unit.temporal = temporalOf(rows, recordOf(rest.temporal));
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

/** Files that we wrote may give a target as a bare name, which is not worth keeping. */
function relationshipsOf({ relationships, extensions }: MemoryFields): unknown {
  if (!Array.isArray(relationships) || !(VAULT in recordOf(extensions))) return relationships;
  return relationships.map((entry) =>
    isMappedRelationship(entry) && typeof entry.target === "string"
      ? { ...entry, target: targetOfName(entry.target) }
      : entry,
  );
}

export function restOf(unit: MemoryFields, rows: Fields): Fields {
  const isTaken = (value: unknown, key: string): unknown =>
    textOf(value) && (key === "validFrom" || (key === "validUntil" && value === expiryOf(unit)));
  const candidates = pickFields(
    {
      ...unit,
      relationships: relationshipsOf(unit),
      temporal: leftOver(unit.temporal, isTaken),
      extensions: leftOver(unit.extensions, (_, key) => key === VAULT || key === NAMES),
    },
    (value) => value !== undefined,
  );
  const merged = withRest(rows, candidates);
  return pickFields(candidates, (_, key) => !isDeepStrictEqual(merged[key], rows[key]));
}
