type Optional<T> = T | undefined;

/** Plain JSON. Its key is the scope it is saved in, plus `apiVersion`, `kind` and `metadata.name`. */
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

/** A key whose `apiVersion` may be left out while only one document has the name. */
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
  path: string;
  /** A string is stored as UTF-8. */
  bytes: Uint8Array | string;
  executable?: Optional<boolean>;
}

export interface DocumentVersion {
  id: string;
  etag: string;
  author?: Optional<string>;
}

export interface ListDocumentsOptions extends TenantOption {
  kinds?: Optional<readonly string[]>;
}

export interface SaveDocumentOptions extends TenantOption {
  ifAbsent?: Optional<boolean>;
  ifMatch?: Optional<string>;
  /** Replaces the document's entries. Left out, they are kept. */
  entries?: Optional<readonly BundleEntryInput[]>;
  author?: Optional<string>;
  /** Adds no version. Only for a Source whose `unversionedSaves` is true. */
  unversioned?: Optional<boolean>;
}

export type DocumentScalar = string | number | boolean | null;

export interface DocumentCondition {
  eq?: DocumentScalar;
  neq?: DocumentScalar;
  in?: readonly DocumentScalar[];
  gt?: number | string;
  gte?: number | string;
  lt?: number | string;
  lte?: number | string;
  like?: string;
}

/** Dotted paths, each with a condition that must hold. A scalar is short for `eq`. */
export type DocumentFilter = Record<string, DocumentScalar | DocumentCondition>;

export interface DocumentQuery {
  apiVersion?: Optional<string>;
  filter?: Optional<DocumentFilter>;
  /** Paths, the most significant first. A leading `-` means descending. */
  orderBy?: Optional<readonly string[]>;
  limit?: Optional<number>;
  offset?: Optional<number>;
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
  groups: DocumentGroup[] | null;
}

export type SourceCapability =
  "write" | "conditional" | "tenants" | "bundles" | "drafts" | "versions" | "migrations";

export type SourceCapabilities = Readonly<Partial<Record<SourceCapability, boolean>>>;

/**
 * Where documents live. Lists are in key order: kind, name, then apiVersion, by code point. A
 * member or option of a capability that is not declared is absent or rejects with `unsupported`.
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
  /** Each scope that has a document. */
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

  /** `write`. Replaces the document whole, and resolves to its new etag. */
  save?(scope: string, doc: SourceDocument, options?: SaveDocumentOptions): Promise<string>;
  /** `write`. Takes the entries and the history with it. */
  delete?(key: DocumentRef, options?: { ifMatch?: Optional<string> }): Promise<void>;

  /** `tenants`. The tenant's own documents. */
  listOverlay?(scope: string, tenant: string): Promise<SourceDocument[]>;

  /** `bundles`. The paths, by code point. */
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
  /** `drafts`. Saves the draft and removes it, and resolves to the new etag. */
  publish?(key: DocumentRef): Promise<string>;
  /** `drafts`. Removes the draft, and leaves the document as it is. */
  discardDraft?(key: DocumentRef): Promise<void>;

  /** `versions`. Those of exactly one layer, newest first. */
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
