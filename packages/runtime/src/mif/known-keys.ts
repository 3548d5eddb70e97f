// A key that import acts on is read as it was meant, or refused by name. It is never passed over.
import { invalidInput } from "@portproof/core";
import { instantOf } from "../common/instants.js";
import { isRecord, recordOf, textOf } from "../common/untrusted-values.js";
import { type Fields, targetOf } from "./rows.js";
import { isDuration } from "./ttl.js";

type Reader = (value: unknown, field: string) => unknown;

const BASE_TYPE = /^\s*(semantic|episodic|procedural)\s*$/i;
const TYPED_TIME =
  /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ]+(\d\d?)(:[\d:.]+) *(Z|UTC|[+-][\d:]+)?)?$/i;

function refuse(field: string, due: string): never {
  throw invalidInput(field, `must be ${due}`);
}

const text: Reader = (value, field) =>
  typeof value === "object" ? refuse(field, "text") : `${value}`;

/** `remember` refuses what is still unreadable, for that unit alone. */
const time: Reader = (value, field) => {
  if (typeof value !== "string") {
    const isDate = typeof value === "number" && instantOf(`${value}`) !== undefined;
    return isDate ? `${value}` : refuse(field, "an ISO 8601 date, such as 2030-01-31");
  }
  const [, year, month, day, hour, rest, zone = ""] = TYPED_TIME.exec(value.trim()) ?? [];
  if (!year || instantOf(value) !== undefined) return value;
  const two = (part = ""): string => part.padStart(2, "0");
  const clock = hour ? `T${two(hour)}${rest}${zone.replace(/UTC/i, "Z")}` : "";
  return `${year}-${two(month)}-${two(day)}${clock}`;
};

const number: Reader = (value, field) => {
  const read = typeof value === "string" && value.trim() ? Number(value) : value;
  return Number.isFinite(read) ? read : refuse(field, "a number");
};

const duration: Reader = (value, field) =>
  typeof value === "string" && isDuration(value)
    ? value
    : refuse(field, "an ISO 8601 duration, such as P90D");

function listOf(item: Reader): Reader {
  return (value, field) =>
    [value].flat().flatMap((one, at) => (one === null ? [] : [item(one, `${field}[${at}]`)]));
}

/** Text, or a node with an `@id`, or a list of those. */
const nodes: Reader = (value, field) => {
  const read = (one: unknown): unknown => (isRecord(one) ? one : text(one, field));
  return Array.isArray(value) ? value.map(read) : read(value);
};

const plainSpelling = (key: string): string => key.toLowerCase().replace(/[-_ ]/g, "");

/** Reads the keys that it knows, also as `Tags` or `valid_until`. Null stands for absent. */
function mapping(readers: Record<string, Reader>): (value: unknown, field: string) => Fields {
  const known = new Map(Object.keys(readers).map((key) => [plainSpelling(key), key]));
  return (value, field) => {
    if (!isRecord(value)) return refuse(field, "a mapping");
    const entries = Object.entries(value).map(([typed, one]) => {
      const key = known.get(plainSpelling(typed));
      if (!key || (key !== typed && Object.hasOwn(value, key))) return [typed, one];
      return [key, one === null ? null : readers[key]?.(one, `${field}.${typed}`)];
    });
    return Object.fromEntries(entries);
  };
}

const asItIs: Reader = (value) => value;
const relationshipKeys = mapping({ type: text, target: nodes, strength: number });
const TEMPORAL = { validFrom: time, validUntil: time, ttl: duration };

const unitKeys = mapping({
  id: asItIs,
  type: (value) => (BASE_TYPE.test(textOf(value)) ? textOf(value).trim().toLowerCase() : value),
  content: asItIs,
  created: time,
  title: text,
  namespace: text,
  tags: (value, field) =>
    listOf(text)(
      typeof value === "string" ? (value.match(/[^,\s](?:[^,]*[^,\s])?/g) ?? []) : value,
      field,
    ),
  temporal: mapping(TEMPORAL),
  ...TEMPORAL,
  relationships: listOf((value, field) => {
    const entry = relationshipKeys(value, field);
    return targetOf(entry) || entry.target === "" ? entry : refuse(`${field}.target`, "given");
  }),
  provenance: mapping({ wasAttributedTo: nodes, wasDerivedFrom: nodes }),
  extensions: mapping({}),
});

/** Whether YAML's reading of a scalar there as a number or a boolean would be a mistake. */
export function holdsText([first = "", ...inner]: readonly string[]): boolean {
  const key = plainSpelling(first);
  if (key === "relationships") return inner.length <= 2 && inner.at(-1) === "target";
  return ["id", "title", "namespace", "tags"].includes(key);
}

export function withKnownKeysRead(given: Fields, place: string): Fields {
  const unit = unitKeys(given, place);
  // Typed without their indentation, these would be kept and the memory would never expire.
  for (const key of Object.keys(TEMPORAL)) {
    if (unit[key] == null || recordOf(unit.temporal)[key] != null) continue;
    unit.temporal = { ...recordOf(unit.temporal), [key]: unit[key] };
    delete unit[key];
  }
  return unit;
}
