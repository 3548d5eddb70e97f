import { instantOf, isRecord, type MemoryFields, recordOf, textOf } from "../scoring/fields.js";
import { exportUnit } from "./convert.js";
import { type Fields, mifTypeOf, pickFields } from "./rows.js";

const CONTEXT = "https://mif-spec.dev/schema/context.jsonld";
const ID_PREFIX = "urn:mif:";
const NAMESPACE = /^[\w-]+(\/[\w-]+)*$/;
const RFC_3339 = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/;

/** The schema wants a full date-time with a zone. An unreadable time has no such form. */
function dateTime(value: unknown): unknown {
  if (typeof value !== "string") return value;
  const instant = instantOf(value);
  if (instant === undefined) return undefined;
  return RFC_3339.test(value) ? value : new Date(instant).toISOString();
}

function withinSchema(entry: unknown): unknown {
  const { strength } = recordOf(entry);
  if (typeof strength !== "number" || (strength >= 0 && strength <= 1)) return entry;
  return pickFields(recordOf(entry), (_, key) => key !== "strength");
}

function fitSchema(given: Fields): Fields {
  const unit: Fields = { ...given, created: dateTime(given.created) ?? given.created };
  const { temporal, relationships } = unit;
  if (!NAMESPACE.test(textOf(unit.namespace))) unit.namespace = `_${mifTypeOf(unit.type)}`;
  if (Array.isArray(relationships)) unit.relationships = relationships.map(withinSchema);
  if (isRecord(temporal)) {
    const bounds = {
      validFrom: dateTime(temporal.validFrom),
      validUntil: dateTime(temporal.validUntil),
    };
    unit.temporal = pickFields({ ...temporal, ...bounds }, (value) => value !== undefined);
  }
  return unit;
}

/** MIF's own JSON-LD form. */
export function toMifJsonLd(memory: MemoryFields, id: string): Record<string, unknown> {
  const { id: _, type, ...others } = exportUnit(memory, id, fitSchema);
  const conceptType = mifTypeOf(type);
  return {
    "@context": CONTEXT,
    "@type": "Concept",
    "@id": ID_PREFIX + id,
    ...others,
    conceptType,
    // A foreign unit may have come with an `@id` or a type that this form cannot derive.
    ...("@id" in others && { id }),
    ...(type !== conceptType && { type }),
  };
}

/** Names the fields as the plain form does, and drops those that `toMifJsonLd` writes anyway. */
export function fromJsonLd({ conceptType, ...node }: Fields): Fields {
  const urn = textOf(node["@id"]);
  const id = node.id ?? (urn.startsWith(ID_PREFIX) ? urn.slice(ID_PREFIX.length) : node["@id"]);
  const agrees = node.type !== undefined && mifTypeOf(node.type) === conceptType;
  const type = agrees ? node.type : (conceptType ?? node.type);
  const implied: Fields = {
    "@context": CONTEXT,
    "@type": "Concept",
    "@id": ID_PREFIX + textOf(id),
  };
  return { ...pickFields(node, (value, key) => value !== implied[key]), id, type };
}
