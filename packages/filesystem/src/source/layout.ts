import { createHash } from "node:crypto";
import { extname } from "node:path/posix";
import type { BundleEntry, StorageKey, StorageLayer, StorageName } from "@portproof/core";

/** The names that lead from the root to a file or folder. */
export type Place = readonly string[];

export const DOCUMENT_FILE = "document.json";
export const DRAFT_SUFFIX = ".draft.json";
export const ENTRY_FILE = /^[a-z0-9_-]*~[0-9a-f]{16}(\.[a-z0-9]{1,10})?$/;

const SLUG_LENGTH = 48;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;

export function digestOf(...parts: (string | Uint8Array)[]): string {
  return parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");
}

function slugOf(text: string): string {
  const slug = text.replace(/[^\w-]+/g, "-").toLowerCase();
  return slug.replace(/^-+/, "").slice(0, SLUG_LENGTH);
}

/** Lower-case ASCII alone, so that no disk can take two names for one. */
export function folderName(part: string): string {
  const slug = slugOf(part);
  if (slug === part && !WINDOWS_DEVICE.test(slug)) return slug;
  return `${slug}~${digestOf(part).slice(0, 16)}`;
}

/** Named by content, so that new bytes never replace a file that the document still lists. */
export function entryFileName({ path, bytes }: BundleEntry): string {
  const extension = /^\.[a-z0-9]{1,10}$/.test(extname(path)) ? extname(path) : "";
  const stem = path.slice(0, path.length - extension.length);
  return `${slugOf(stem)}~${digestOf(path, "\0", bytes).slice(0, 16)}${extension}`;
}

export function layerPlace({ scope, tenant }: StorageLayer): Place {
  return [folderName(scope), ...(tenant ? ["tenants", folderName(tenant)] : ["base"])];
}

export function namePlace(name: StorageName): Place {
  return [...layerPlace(name), folderName(name.kind), folderName(name.name)];
}

export interface KeyPlaces {
  folder: Place;
  document: Place;
  history: Place;
  entries: Place;
  /** Beside the folder, since it outlives the document. */
  draft: Place;
}

export function placesOf(key: StorageKey): KeyPlaces {
  const [name, apiVersion] = [namePlace(key), folderName(key.apiVersion)];
  const folder = [...name, apiVersion];
  return {
    folder,
    document: [...folder, DOCUMENT_FILE],
    history: [...folder, "history"],
    entries: [...folder, "entries"],
    draft: [...name, apiVersion + DRAFT_SUFFIX],
  };
}
