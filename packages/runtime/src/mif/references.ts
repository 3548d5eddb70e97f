// How ids and the targets of relationships are spelt.
const URN = "urn:mif:";
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const LOCATION = /^(\.{0,2}\/|https?:\/\/|urn:mif:)[^\s()<>]*$|^[^\s()<>:]+\.md$/;

export function isUuid(id: string): boolean {
  return UUID.test(id);
}

function urnOf(text: string, unsafe: RegExp): string {
  const escaped = (mark: string): string =>
    Buffer.from(mark).toString("hex").toUpperCase().replace(/../g, "%$&");
  return URN + text.replace(unsafe, escaped);
}

/** The text that `spell` would turn into this URN, if there is one. */
function textIn(urn: string, spell: (text: string) => string): string | undefined {
  try {
    const text = decodeURIComponent(urn.slice(URN.length));
    return text.trim() && spell(text) === urn ? text : undefined;
  } catch {
    return undefined;
  }
}

export function iriOfId(id: string): string {
  return urnOf(id, /[^\p{L}\p{M}\p{N}_.~/@!$&'*+,;=:-]/gu);
}

export function idOfIri(iri: string): string {
  return iri.startsWith(URN) ? (textIn(iri, iriOfId) ?? iri.slice(URN.length)) : iri;
}

/** A path or a URL is a target as it is. A colon is escaped, so `urn:mif:entity:x` is no name. */
export function targetOfName(name: string): string {
  return LOCATION.test(name) || !name.trim() ? name : urnOf(name, /[^\p{L}\p{M}\p{N}_.~/@-]/gu);
}

export function nameOfTarget(target: string): string {
  return (target.startsWith(URN) && textIn(target, targetOfName)) || target;
}
