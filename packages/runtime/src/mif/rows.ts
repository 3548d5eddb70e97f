// The fields that MIF and a memory have in common, in both directions.
import { MEMORY_SUMMARY_LIMIT } from "@portproof/core/internal";
import { firstCodePoints } from "../common/text.js";
import {
  isRecord,
  listOf,
  type MemoryFields,
  recordOf,
  stringsOf,
  textOf,
} from "../common/untrusted-values.js";
import { classifyMemory } from "../scoring/classify.js";
import { nameOfTarget, targetOfName } from "./references.js";
import { expiryOf } from "./ttl.js";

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
        target: targetOfName(textOf(targetName)),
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
    relationships: [
      ...references.map((name) => ({ type: "derived-from", target: targetOfName(name) })),
      ...links,
    ],
    provenance: withoutEmpty({ wasAttributedTo: textOf(memory.owner), wasDerivedFrom: references }),
    content: textOf(memory.body) || textOf(memory.summary),
  });
}

/** The ids in text, in a node with an `@id`, or in a list of those. */
export function nodeIds(value: unknown): string[] {
  const idOf = (node: unknown): unknown =>
    isRecord(node) ? (node["@id"] ?? node.id ?? node.path) : node;
  return stringsOf([value].flat().map(idOf));
}

export function targetOf({ target }: Fields): string {
  return nodeIds(target)[0] ?? "";
}

/** In kebab case, although the specification also spells its core types as `RelatesTo`. */
export function relationshipTypeOf({ type, relationshipType }: Fields): string {
  return textOf(type ?? relationshipType)
    .replace(/(?<=[a-z])(?=[A-Z])|[\s_]+/g, "-")
    .toLowerCase();
}

/** Whether import reads this relationship as a source reference or a link. */
export function isMappedRelationship(entry: unknown): entry is Fields {
  if (!isRecord(entry) || !nonBlank(targetOf(entry))) return false;
  return ["derived-from", "relates-to"].includes(relationshipTypeOf(entry));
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
      .filter((entry) => relationshipTypeOf(entry) === type);
  const references = related("derived-from").map((entry) => nameOfTarget(targetOf(entry)));
  return withoutEmpty({
    summary: firstCodePoints(nonBlank(unit.title) || firstLine(content), MEMORY_SUMMARY_LIMIT),
    body: content === unit.title ? "" : content,
    memoryType: mifTypeOf(unit.type),
    area: textOf(unit.namespace).replace(NAMESPACE_ROOT, ""),
    tags: stringsOf(unit.tags),
    createdAt: textOf(unit.created),
    validFrom: textOf(temporal.validFrom),
    validTo: expiryOf(unit),
    sourceRefs: references.length > 0 ? references : nodeIds(provenance.wasDerivedFrom),
    owner: nodeIds(provenance.wasAttributedTo)[0],
    links: related("relates-to").map((entry) =>
      withoutEmpty({
        targetName: nameOfTarget(targetOf(entry)),
        resonanceScore: numberOf(entry.strength),
        basis: textOf(recordOf(entry.metadata).basis),
      }),
    ),
  });
}
