import type { BundleEntry, DocumentKey, DocumentRef, SourceDocument } from "@portproof/core";
import type { SourceContent } from "./shape.js";

export const SCOPE = "team";
export const KIND = "Note";
export const API_VERSION = "a.example/v1";
export const OTHER_API_VERSION = "b.example/v1";
export const TENANT = "acme";
export const OTHER_TENANT = "globex";

export function note(
  name: string,
  spec: SourceDocument["spec"] = {},
  rest: Partial<SourceDocument> = {},
): SourceDocument {
  return { apiVersion: API_VERSION, kind: KIND, metadata: { name }, spec, ...rest };
}

export function keyOf({ apiVersion, kind, metadata }: SourceDocument, scope = SCOPE): DocumentKey {
  return { scope, apiVersion, kind, name: metadata.name };
}

/** Without the fields that a source may add. */
export function partsOf({ scope, apiVersion, kind, name }: DocumentKey): DocumentKey {
  return { scope, apiVersion, kind, name };
}

/** The key of `note(name)`. */
export function at(name: string, tenant?: string): DocumentRef {
  return { ...keyOf(note(name)), ...withTenant(tenant) };
}

export function refOf({ doc, scope, tenant }: SourceContent): DocumentRef {
  return { ...keyOf(doc, scope), ...withTenant(tenant) };
}

export function withTenant(tenant: string | undefined): { tenant?: string } {
  return tenant === undefined ? {} : { tenant };
}

export function base(doc: SourceDocument, entries?: BundleEntry[]): SourceContent {
  return { scope: SCOPE, doc, ...(entries && { entries }) };
}

export function overlay(doc: SourceDocument, entries?: BundleEntry[]): SourceContent {
  return { ...base(doc, entries), tenant: TENANT };
}

export function file(
  path: string,
  content: string | Uint8Array = path,
  executable = false,
): BundleEntry {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  return { path, bytes, executable };
}

export function namesOf(docs: readonly { metadata: { name: string } }[]): string[] {
  return docs.map((doc) => doc.metadata.name);
}

/** Ascending by code point, where UTF-16 units, locales and case-blind collations all disagree. */
export const IN_CODE_POINT_ORDER = [
  "10",
  "9",
  "B",
  "Z",
  "_x",
  "a",
  "a b",
  "a-b",
  "a.b",
  "aa",
  "z",
  "é",
  "\uff5e",
  "😀",
];

export const LOOKALIKES = [
  "Brand",
  "brand",
  "\u00e9",
  "e\u0301",
  "e",
  "a",
  "a.",
  "a ",
  " a",
  "\uff41",
  "a b",
  "a%20b",
  "a+b",
  "a_b",
  "1",
  "01",
];

/** A fixed order that is neither the given one nor its reverse. */
export function shuffled<T>(items: readonly T[]): T[] {
  return [
    ...items.filter((_, at) => at % 2 === 1).reverse(),
    ...items.filter((_, at) => at % 2 === 0),
  ];
}
