import { type MemoryFields, textOf } from "../common/untrusted-values.js";
import { exportUnit } from "./convert.js";
import { setAside, withAsideBack } from "./extensions.js";
import { idOfIri, iriOfId } from "./references.js";
import { type Fields, mifTypeOf, pickFields } from "./rows.js";
import type { MifUnit } from "./unit.js";

const CONTEXT = "https://mif-spec.dev/schema/context.jsonld";

export function asJsonLd({ id, type, ...others }: MifUnit): Fields {
  const iri = textOf(others["@id"]) || iriOfId(id);
  const conceptType = mifTypeOf(type);
  // A foreign unit may have come with an id or a type that this form cannot derive.
  const underived = { ...(idOfIri(iri) !== id && { id }), ...(type !== conceptType && { type }) };
  const node = { "@context": CONTEXT, "@type": "Concept", "@id": iri, ...others, conceptType };
  return setAside({ ...node, ...underived }, ["id", "type"]);
}

/** MIF's own JSON-LD form. */
export function toMifJsonLd(memory: MemoryFields, id: string): Record<string, unknown> {
  return asJsonLd(exportUnit(memory, id, "json-ld"));
}

/** Names the fields as the plain form does, and drops those that `toMifJsonLd` writes anyway. */
export function fromJsonLd(given: Fields): Fields {
  const { conceptType = given.type ?? given.memoryType, ...node } = withAsideBack(given);
  const iri = textOf(node["@id"]);
  const id = node.id ?? (iri ? idOfIri(iri) : node["@id"]);
  const agrees = node.type !== undefined && mifTypeOf(node.type) === conceptType;
  const implied: Fields = {
    "@context": CONTEXT,
    "@type": "Concept",
    "@id": iri !== id && idOfIri(iri) === id ? iri : undefined,
  };
  const named = { ...node, id, type: agrees ? node.type : conceptType };
  return pickFields(named, (value, key) => value !== undefined && value !== implied[key]);
}
