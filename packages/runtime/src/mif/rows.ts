// The fields that MIF and a memory have in common, in both directions.
import { MEMORY_SUMMARY_LIMIT } from "@portproof/core";
import { classifyMemory } from "../scoring/classify.js";
import {
  firstCodePoints,
  isRecord,
  listOf,
  type MemoryFields,
  recordOf,
  stringsOf,
  textOf,
} from "../scoring/fields.js";

export type Fields = Record<string, unknown>;

const NAMESPACE_ROOT = /^_(episodic|semantic|procedural)(\/|$)/;

export function mifTypeOf(type: unknown): string {
  return type === "episodic" || type === "procedural" ? type : "semantic";
}

export function pickFields(
  fields: MemoryFields,
  keep: (value: unknown, key: string) => unknown,
): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([key, value]) => keep(value, key)));
}

export function withoutEmpty(fields: Fields): Fields {
  return pickFields(fields, (value) =>
    typeof value === "object"
      ? Object.keys(value ?? {}).length
      : value !== undefined && value !== "",
  );
}

function nonBlank(value: unknown): string {
  return textOf(value).trim() ? textOf(value) : "";
}

function numberOf(value: unknown): number | undefined {
  return typeof value === "number" ? value : undefined;
}

export function rowsOfMemory(memory: MemoryFields, id: string): Fields {
  const type = mifTypeOf(classifyMemory(memory));
  const area = textOf(memory.area);
  const references = stringsOf(memory.sourceRefs);
  const links = listOf(memory.links)
    .map(recordOf)
    .map(({ targetName, resonanceScore, basis }) =>
      withoutEmpty({
        type: "relates-to",
        target: textOf(targetName),
        strength: numberOf(resonanceScore),
        metadata: withoutEmpty({ basis: textOf(basis) }),
      }),
    );
  return withoutEmpty({
    id,
    type,
    created: textOf(memory.createdAt),
    title: textOf(memory.summary),
    namespace: area ? `_${type}/${area}` : `_${type}`,
    tags: stringsOf(memory.tags),
    temporal: withoutEmpty({
      validFrom: textOf(memory.validFrom),
      validUntil: textOf(memory.validTo),
    }),
    relationships: [...references.map((target) => ({ type: "derived-from", target })), ...links],
    provenance: withoutEmpty({ wasAttributedTo: textOf(memory.owner), wasDerivedFrom: references }),
    content: textOf(memory.body) || textOf(memory.summary),
  });
}

/** Whether import reads this relationship as a source reference or a link. */
export function isMappedRelationship(entry: unknown): entry is Fields {
  if (!isRecord(entry) || !nonBlank(entry.target)) return false;
  return entry.type === "derived-from" || entry.type === "relates-to";
}

function firstLine(content: string): string {
  return /[^#\s].*/.exec(content)?.[0].trimEnd() ?? "";
}

export function memoryOfRows(unit: MemoryFields): Fields {
  const content = textOf(unit.content);
  const [temporal, provenance] = [recordOf(unit.temporal), recordOf(unit.provenance)];
  const related = (type: string): Fields[] =>
    listOf(unit.relationships)
      .filter(isMappedRelationship)
      .filter((entry) => entry.type === type);
  const references = related("derived-from").map(({ target }) => target);
  return withoutEmpty({
    summary: firstCodePoints(nonBlank(unit.title) || firstLine(content), MEMORY_SUMMARY_LIMIT),
    body: content === unit.title ? "" : content,
    memoryType: mifTypeOf(unit.type),
    area: textOf(unit.namespace).replace(NAMESPACE_ROOT, ""),
    tags: stringsOf(unit.tags),
    createdAt: textOf(unit.created),
    validFrom: textOf(temporal.validFrom),
    validTo: textOf(temporal.validUntil),
    sourceRefs: references.length > 0 ? references : stringsOf([provenance.wasDerivedFrom].flat()),
    owner: textOf(provenance.wasAttributedTo),
    links: related("relates-to").map(({ target, strength, metadata }) =>
      withoutEmpty({
        targetName: target,
        resonanceScore: numberOf(strength),
        basis: textOf(recordOf(metadata).basis),
      }),
    ),
  });
}
