import type { DocumentRef, SourceDocument } from "@portproof/core";
import type { GivenValue, ModelCall, ModelCommand, ModelDraw } from "@portproof/kit";
import { API_VERSION, KIND, note, TENANT, withTenant } from "./documents.js";
import type { SourceShape } from "./shape.js";

export interface Version {
  doc: SourceDocument;
  etag: GivenValue;
}

export interface Stored extends Version {
  /** By path, each entry's text. */
  entries: Record<string, string>;
  /** The etags of its history, newest first. Whether an entry's change adds one is free. */
  versions: GivenValue[] | "unknown";
  /** An entry has changed since the save, which may or may not have changed the etag. */
  touched?: boolean;
}

/** Each field is by `slotOf`. */
export interface Documents {
  stored: Record<string, Stored>;
  drafts: Record<string, SourceDocument>;
  /** Every version that a key has had, newest first, deleted ones too. */
  issued: Record<string, Version[]>;
}

export type Capabilities = SourceShape["capabilities"];
export type Call = ModelCall<Documents>;
export type Command = ModelCommand<Documents>;

export const NAMES = ["a", "b"];
export const PATHS = ["x.txt", "y.txt"];

export function slotOf({ name, tenant = "" }: Pick<DocumentRef, "name" | "tenant">): string {
  return `${tenant}/${name}`;
}

export function refFrom({ space, key }: ModelDraw, { tenants }: Capabilities): DocumentRef {
  const tenant = tenants ? key([undefined, TENANT, TENANT]) : undefined;
  const name = key(NAMES);
  return { scope: space, apiVersion: API_VERSION, kind: KIND, name, ...withTenant(tenant) };
}

/**
 * Mostly new content, and now and then the same as an earlier write's. Not in a race: there a store
 * whose etag is a hash may fairly call a write stale because an equal one got in before it.
 */
export function docFrom(
  { pick, serial, racing }: ModelDraw,
  { name }: DocumentRef,
): SourceDocument {
  return note(name, { n: racing ? serial : pick([serial, serial, 0]) });
}

/** What a read of this key sees: the overlay, or else the base. */
export function served(state: Documents, ref: DocumentRef): Stored | undefined {
  return state.stored[slotOf(ref)] ?? state.stored[slotOf({ name: ref.name })];
}

export function store(
  state: Documents,
  ref: DocumentRef,
  version: Version,
  entries?: Stored["entries"],
): void {
  const slot = slotOf(ref);
  const old = state.stored[slot];
  const versions =
    old?.versions === "unknown" ? old.versions : [version.etag, ...(old?.versions ?? [])];
  state.stored[slot] = { ...version, entries: entries ?? { ...old?.entries }, versions };
  state.issued[slot] = [version, ...(state.issued[slot] ?? [])];
}

/** Whether an equal document keeps its etag is free. Another document must have another. */
export function isCurrent(state: Documents, ref: DocumentRef, held: Version): boolean {
  const current = state.stored[slotOf(ref)];
  return current?.doc.spec.n === held.doc.spec.n && current?.etag.value === held.etag.value;
}
