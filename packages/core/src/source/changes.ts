import { PortError } from "../common/errors.js";
import { checkEntryPaths } from "./entries.js";
import { describeRef, meantBy, notFound } from "./layers.js";
import type { BundleEntry, DocumentRef } from "./port.js";
import type { StorageChange, StorageState } from "./storage.js";

/** Turns what is stored into the change to make, or refuses the write. */
export type Decision = (state: StorageState) => StorageChange;

interface Conditions {
  ifAbsent?: boolean | undefined;
  ifMatch?: string | undefined;
}

function checkConditions(ref: DocumentRef, state: StorageState, conditions: Conditions): void {
  const [current] = meantBy(ref, state.documents);
  if (conditions.ifAbsent && current) {
    throw new PortError("already_exists", `${describeRef(ref)} exists already.`);
  }
  if (conditions.ifMatch !== undefined && conditions.ifMatch !== current?.etag) {
    const problem = current ? "has changed since that etag was read" : "does not exist";
    throw new PortError("stale_write", `${describeRef(ref)} ${problem}.`);
  }
}

function documentOf(ref: DocumentRef, state: StorageState): StorageState["documents"][number] {
  const [current] = meantBy(ref, state.documents);
  if (!current) throw notFound("document", ref);
  return current;
}

function draftOf(ref: DocumentRef, state: StorageState): StorageState["drafts"][number] {
  const [draft] = meantBy(ref, state.drafts);
  if (!draft) throw notFound("draft of", ref);
  return draft;
}

export function saving(ref: DocumentRef, conditions: Conditions, save: StorageChange): Decision {
  return (state) => {
    checkConditions(ref, state, conditions);
    return save;
  };
}

export function deleting(ref: DocumentRef, conditions: Conditions): Decision {
  return (state) => {
    checkConditions(ref, state, conditions);
    return { type: "delete", apiVersion: documentOf(ref, state).apiVersion };
  };
}

export function writingEntry(ref: DocumentRef, entry: BundleEntry, etag: string): Decision {
  return (state) => {
    const { apiVersion, entryPaths } = documentOf(ref, state);
    checkEntryPaths([...new Set([...entryPaths, entry.path])], "entry.path");
    return { type: "writeEntry", apiVersion, entry, etag };
  };
}

export function deletingEntry(ref: DocumentRef, path: string, etag: string): Decision {
  return (state) => {
    const { apiVersion, entryPaths } = documentOf(ref, state);
    if (!entryPaths.includes(path)) throw notFound(`entry "${path}" of`, ref);
    return { type: "deleteEntry", apiVersion, path, etag };
  };
}

export function publishing(ref: DocumentRef, etag: string): Decision {
  return (state) => {
    const { apiVersion, json } = draftOf(ref, state);
    return { type: "save", apiVersion, json, etag, removeDraft: true };
  };
}

export function discardingDraft(ref: DocumentRef): Decision {
  return (state) => ({ type: "discardDraft", apiVersion: draftOf(ref, state).apiVersion });
}
