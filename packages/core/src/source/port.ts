type Optional<T> = T | undefined;

/**
 * Plain JSON. Its key is the scope it is saved in, plus `apiVersion`, `kind` and `metadata.name`.
 *
 * - One that lacks a part of its key, or whose `spec` is no object, is `invalid_input`.
 * - So is one that holds anything but JSON, such as `NaN`, a `Date` or a cycle.
 * - Text with U+0000 or a lone surrogate comes back whole, or is `invalid_input`.
 */
export interface SourceDocument<Spec = Record<string, unknown>> {
  apiVersion: string;
  kind: string;
  metadata: { name: string; [field: string]: unknown };
  spec: Spec;
  [field: string]: unknown;
}

/** What a query returns: a whole document, unless `select` left parts out. */
export interface SelectedDocument {
  apiVersion: string;
  kind: string;
  metadata: SourceDocument["metadata"];
  spec?: SourceDocument["spec"];
  [field: string]: unknown;
}

export interface DocumentKey {
  scope: string;
  apiVersion: string;
  kind: string;
  name: string;
}

/** No tenant is the base layer. The empty string is invalid. */
export interface TenantOption {
  tenant?: Optional<string>;
}

/**
 * `apiVersion` may be left out while one document matches. With several, the call is
 * `ambiguous_key`.
 */
export interface DocumentRef extends TenantOption {
  scope: string;
  apiVersion?: Optional<string>;
  kind: string;
  name: string;
}

export interface ServedDocument {
  doc: SourceDocument;
  etag: string;
  layer: "base" | "overlay";
}

/** One file of a bundle. */
export interface BundleEntry {
  path: string;
  bytes: Uint8Array;
  executable: boolean;
}

export interface BundleEntryInput {
  /** One document cannot hold both `a` and `a/b`: that is `invalid_input`. */
  path: string;
  /** A string is stored as UTF-8. */
  bytes: Uint8Array | string;
  /** False by default. */
  executable?: Optional<boolean>;
}

export interface DocumentVersion {
  id: string;
  etag: string;
  author?: Optional<string>;
}

export interface ListDocumentsOptions extends TenantOption {
  /** An empty list keeps nothing. */
  kinds?: Optional<readonly string[]>;
}

export interface SaveDocumentOptions extends TenantOption {
  /** Only creates. Together with `ifMatch` it is `invalid_input`. */
  ifAbsent?: Optional<boolean>;
  /**
   * Any other etag, or a missing document, is `stale_write`. An empty or malformed etag may be
   * `invalid_input`.
   */
  ifMatch?: Optional<string>;
  /** Replaces all of the document's entries. Left out, they are kept. */
  entries?: Optional<readonly BundleEntryInput[]>;
  author?: Optional<string>;
  /** Adds no version. Only for a Source whose `unversionedSaves` is true. */
  unversioned?: Optional<boolean>;
}

export type DocumentScalar = string | number | boolean | null;

export interface DocumentCondition {
  /** The same type and value. `neq` is its opposite, so it matches a missing field. */
  eq?: DocumentScalar;
  neq?: DocumentScalar;
  in?: readonly DocumentScalar[];
  /** The four comparisons take numbers with numbers, and strings with strings by code point. */
  gt?: number | string;
  gte?: number | string;
  lt?: number | string;
  lte?: number | string;
  /**
   * Whole strings, case-sensitively. `%` is any run, `_` is one code point, and `\` escapes. A lone
   * `\` at the end is `invalid_input`.
   */
  like?: string;
}

/** Dotted paths, each with a condition that must hold. A scalar is short for `eq`. */
export type DocumentFilter = Record<string, DocumentScalar | DocumentCondition>;

/**
 * For example, `{ filter: { rank: { gte: 2 } }, orderBy: ["-rank"], limit: 10 }`.
 *
 * - A path is dotted. It lies under `spec`, unless it is `name`, `kind` or `apiVersion`, or starts
 *   with `metadata.` or `spec.`.
 * - Arrays are not walked, and a missing value is `null`.
 * - An unknown operator, an empty condition, an operand of the wrong type or an empty step in a
 *   path is `invalid_input`.
 */
export interface DocumentQuery {
  apiVersion?: Optional<string>;
  /** A condition for each path. All must hold. A scalar is short for `eq`. */
  filter?: Optional<DocumentFilter>;
  /**
   * Paths, the most significant first. Booleans, numbers, then strings, which a leading `-`
   * reverses. All else comes last.
   */
  orderBy?: Optional<readonly string[]>;
  /** A whole number, as `offset` is. 0 gives nothing. Without it, everything comes back. */
  limit?: Optional<number>;
  offset?: Optional<number>;
  /** Keeps these paths in their places, with `apiVersion`, `kind` and `metadata.name`. */
  select?: Optional<readonly string[]>;
}

export interface DocumentCountQuery {
  apiVersion?: Optional<string>;
  filter?: Optional<DocumentFilter>;
  groupBy?: Optional<string>;
}

export interface DocumentGroup {
  key: DocumentScalar;
  count: number;
}

export interface DocumentCount {
  total: number;
  /**
   * `null` without `groupBy`. The largest comes first, then they go by key as in `orderBy`. Keys
   * keep their type. Null, missing, arrays and objects share the key `null`.
   */
  groups: DocumentGroup[] | null;
}

export type SourceCapability =
  "write" | "conditional" | "tenants" | "bundles" | "drafts" | "versions" | "migrations";

export type SourceCapabilities = Readonly<Partial<Record<SourceCapability, boolean>>>;

/**
 * Where documents live.
 *
 * - Documents, keys and drafts are listed in key order: kind, name, then apiVersion, by code point.
 * - A member or option of a capability that is not declared is absent, or rejects with
 *   `unsupported`.
 * - A miss is `null` from `get`, and `[]` from a list.
 * - A missing entry, draft or version is `not_found`. So is a missing document in `delete` and the
 *   entry members.
 * - An `invalid_input` may have a `field`, which is then a path such as `doc.spec.list[1]`.
 */
export interface Source {
  /** Which of the optional members and options it serves. */
  readonly capabilities: SourceCapabilities;

  /** The tenant's overlay if there is one, and otherwise the base document. */
  get(key: DocumentRef): Promise<ServedDocument | null>;
  /** The scope's documents, with a tenant's overlays in place of their base documents. */
  list(scope: string, options?: ListDocumentsOptions): Promise<SourceDocument[]>;
  /** The keys of what `list` gives. */
  listKeys(scope: string, options?: ListDocumentsOptions): Promise<DocumentKey[]>;
  /** Each scope with a document in the base, or in this tenant's overlay, by code point. */
  listScopes(options?: TenantOption): Promise<string[]>;
  /** Filters, orders, pages and selects the documents of one kind, as `runQuery` does. */
  query(
    scope: string,
    kind: string,
    query?: DocumentQuery & TenantOption,
  ): Promise<SelectedDocument[]>;
  /** Counts them, in groups if asked, as `runCount` does. */
  count(
    scope: string,
    kind: string,
    query?: DocumentCountQuery & TenantOption,
  ): Promise<DocumentCount>;
  /** Releases what it holds. Later calls reject with `closed`. */
  close(): Promise<void>;

  /** `write`. Replaces the document whole, and resolves to its new etag. A draft stays in place. */
  save?(scope: string, doc: SourceDocument, options?: SaveDocumentOptions): Promise<string>;
  /** `write`. Takes the entries and the history with it. */
  delete?(key: DocumentRef, options?: { ifMatch?: Optional<string> }): Promise<void>;

  /** `tenants`. The tenant's own documents. */
  listOverlay?(scope: string, tenant: string): Promise<SourceDocument[]>;

  /**
   * `bundles`. The paths, by code point. A tenant reads those of the document that `get` serves it.
   */
  listEntries?(key: DocumentRef): Promise<string[]>;
  /** `bundles`. One file of the document. */
  readEntry?(key: DocumentRef, path: string): Promise<BundleEntry>;
  /** `bundles` and `write`. Adds or replaces one file. */
  writeEntry?(key: DocumentRef, entry: BundleEntryInput): Promise<void>;
  /** `bundles` and `write`. Removes one file. */
  deleteEntry?(key: DocumentRef, path: string): Promise<void>;

  /** `drafts`. Keeps a document that no read serves until it is published. */
  saveDraft?(scope: string, doc: SourceDocument, options?: TenantOption): Promise<void>;
  /** `drafts`. Those of exactly one layer. */
  listDrafts?(scope: string, options?: TenantOption): Promise<SourceDocument[]>;
  /** `drafts`. Saves the draft and removes it, and resolves to the new etag. The entries stay. */
  publish?(key: DocumentRef): Promise<string>;
  /** `drafts`. Removes the draft, and leaves the document as it is. */
  discardDraft?(key: DocumentRef): Promise<void>;

  /**
   * `versions`. Those of exactly one layer, newest first. Each save or publish adds one, also of
   * equal content. All are kept until the document is deleted.
   */
  listVersions?(key: DocumentRef): Promise<DocumentVersion[]>;
  /** `versions`. The document as that version saved it. */
  getVersion?(key: DocumentRef, id: string): Promise<SourceDocument>;

  /** `migrations`. Resolves to the ids of those that this call applied. */
  migrate?(): Promise<string[]>;
}

export type WritableSource = Source & Required<Pick<Source, "save" | "delete">>;

const MIB = 1024 * 1024;

/** What the reference Sources accept. Beyond these they reject with `invalid_input`. */
export const SOURCE_LIMITS = {
  nameBytes: 200,
  pathBytes: 1_024,
  authorBytes: 1_024,
  /** As compact JSON. */
  documentBytes: 16 * MIB,
  /** Objects and arrays inside each other, the document itself included. */
  documentDepth: 100,
  entryBytes: 32 * MIB,
  entriesPerDocument: 10_000,
  entryBytesPerSave: 256 * MIB,
  /** Of `filter`, `orderBy` and `select`, each. */
  queryPaths: 100,
  /** Of a path in a query, or a `like` pattern. */
  queryTextBytes: 4_096,
  /** Of `in` and `kinds`. */
  queryMembers: 10_000,
} as const;
