import { PortError, type StorageKey } from "@portproof/core";
import {
  compareCodePoints,
  decodeFile,
  encodeDocument,
  isJsonObject,
  sourceNameProblem,
  sourcePathProblem,
} from "@portproof/core/internal";
import { digestOf, ENTRY_FILE } from "./layout.js";
import { corrupt } from "./tree.js";

const FORMAT = 1;
// Indenting can make a deeply nested document a hundred times as large.
const MAX_INDENTED_LENGTH = 1024 * 1024;

export interface ListedEntry {
  path: string;
  executable: boolean;
  /** Its name in the document's `entries` folder. */
  file: string;
}

/** What the file of a document, of an earlier version or of a draft says. */
export interface DocumentRecord extends StorageKey {
  json: string;
  etag: string;
  /** From 1. */
  version: number;
  author?: string | undefined;
  entries: ListedEntry[];
  /** The etag of the draft that this was published from, whose file no longer counts. */
  publishedFrom?: string | undefined;
  /** It has changed without adding a version, so `version` too is read from the history. */
  unversioned?: boolean | undefined;
}

/** Blind to layout and key order, which editors change. */
function contentDigest(document: unknown): string {
  const sorted = (_: string, value: unknown): unknown =>
    isJsonObject(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareCodePoints(a, b)))
      : value;
  return digestOf(JSON.stringify(document, sorted)).slice(0, 32);
}

export function formatRecord(record: DocumentRecord): string {
  const { scope, tenant, json, entries, version, author, etag, publishedFrom } = record;
  const document = JSON.parse(json);
  const file = {
    format: FORMAT,
    scope,
    tenant: tenant || undefined,
    document,
    entries: entries.length > 0 ? entries : undefined,
    version,
    unversioned: record.unversioned || undefined,
    author,
    etag,
    digest: contentDigest(document),
    publishedFrom,
  };
  return `${JSON.stringify(file, null, json.length > MAX_INDENTED_LENGTH ? 0 : 2)}\n`;
}

const isText = (value: unknown): value is string => typeof value === "string";
const isName = (value: unknown): value is string => isText(value) && !sourceNameProblem(value);
const isEtag = (value: unknown): value is string => isText(value) && /^[\w-]{1,64}$/.test(value);
const isVersion = (value: unknown): value is number =>
  Number.isSafeInteger(value) && Number(value) > 0;
const isEntry = (value: unknown): value is ListedEntry =>
  isJsonObject(value) &&
  isText(value.path) &&
  !sourcePathProblem(value.path) &&
  typeof value.executable === "boolean" &&
  isText(value.file) &&
  ENTRY_FILE.test(value.file);
const isEntryList = (value: unknown): value is ListedEntry[] =>
  Array.isArray(value) && value.every(isEntry);

function recordOf(file: Record<string, unknown>): DocumentRecord {
  function required<T>(field: string, isValid: (value: unknown) => value is T): T {
    const value = file[field];
    if (!isValid(value)) throw new Error(`"${field}" is missing or invalid`);
    return value;
  }
  function optional<T>(field: string, isValid: (value: unknown) => value is T): T | undefined {
    return file[field] === undefined ? undefined : required(field, isValid);
  }

  required("format", isVersion);
  const encoded = encodeDocument(file.document, "document");
  const digest = contentDigest(file.document);
  const saved = optional("etag", isEtag);
  return {
    ...encoded,
    scope: required("scope", isName),
    tenant: optional("tenant", isName) ?? "",
    // An edit by hand gives a new etag, so that a conditional write cannot undo it unseen.
    etag: saved && digest === file.digest ? saved : digestOf(saved ?? "", digest).slice(0, 32),
    version: optional("version", isVersion) ?? 1,
    // An edit by hand stands in for the newest version, so that the next save keeps it.
    unversioned: file.unversioned === true && digest === file.digest,
    author: optional("author", isText),
    entries: optional("entries", isEntryList) ?? [],
    publishedFrom: optional("publishedFrom", isEtag),
  };
}

export function parseRecord(bytes: Buffer, path: string): DocumentRecord {
  let file: unknown;
  try {
    file = JSON.parse(decodeFile(bytes));
    if (!isJsonObject(file)) throw new Error("it holds no JSON object");
    if (!isVersion(file.format) || file.format <= FORMAT) return recordOf(file);
  } catch (error) {
    throw corrupt(path, `cannot be read: ${(error as Error).message}`, error);
  }
  const message = `${path} has format ${file.format}, and this release reads up to ${FORMAT}. Upgrade portproof.`;
  throw new PortError("schema_too_new", message);
}
