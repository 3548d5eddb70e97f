import type { EncodedDocument } from "./document.js";
import type { BundleEntry, DocumentGroup, DocumentKey, DocumentVersion } from "./port.js";
import type { DocumentCountPlan, DocumentQueryPlan } from "./query-plan.js";

type Awaitable<T> = T | Promise<T>;

/** One layer of a scope. The base has the tenant `""`. */
export interface StorageLayer {
  scope: string;
  tenant: string;
}

/** The documents of one layer that differ at most in apiVersion. Writes lock this much. */
export interface StorageName extends StorageLayer {
  kind: string;
  name: string;
}

export interface StorageKey extends StorageName {
  apiVersion: string;
}

/** Matches that name in each of the layers, under one apiVersion or all. */
export interface StorageLookup {
  scope: string;
  tenants: string[];
  kind: string;
  name: string;
  apiVersion: string | undefined;
}

/** Something about one of the documents that a lookup matched. */
export interface StorageMatch<T> {
  tenant: string;
  apiVersion: string;
  value: T;
}

/** What a write needs to know about one name, read under its lock. */
export interface StorageState {
  documents: { apiVersion: string; etag: string; entryPaths: string[] }[];
  drafts: { apiVersion: string; json: string }[];
}

export type StorageChange = { apiVersion: string } & (
  | {
      /** Stores the document, and adds a version. */
      type: "save";
      json: string;
      etag: string;
      author?: string | undefined;
      /** Replaces the entries, if given. */
      entries?: BundleEntry[] | undefined;
      removeDraft?: boolean;
      /** Adds no version. It is set only for a Source made with `unversionedSaves`. */
      unversioned?: boolean | undefined;
    }
  /** Removes the document with its entries and versions. A draft stays. */
  | { type: "delete" }
  /** A change of an entry gives the document this etag, and adds no version. */
  | { type: "writeEntry"; entry: BundleEntry; etag: string }
  | { type: "deleteEntry"; path: string; etag: string }
  | { type: "saveDraft"; json: string }
  | { type: "discardDraft" }
);

/**
 * What a backend implements to become a Source through `StorageBackedSource`. Arguments are checked
 * and are the storage's to keep. Lists may come in any order, unless their comment gives one.
 */
export interface SourceStorage {
  /** The document and etag of each key that the lookup matches. */
  find(lookup: StorageLookup): Awaitable<StorageMatch<{ json: string; etag: string }>[]>;
  /** The entry paths of each key that the lookup matches. */
  findEntryPaths(lookup: StorageLookup): Awaitable<StorageMatch<string[]>[]>;
  /** That entry, or `null`, for each key that the lookup matches. */
  findEntry(lookup: StorageLookup, path: string): Awaitable<StorageMatch<BundleEntry | null>[]>;

  /**
   * The documents of these layers, of the given kinds or of all. With `first`, that many of each
   * layer, from the start of key order, are enough.
   */
  documents(
    scope: string,
    tenants: string[],
    kinds: string[] | undefined,
    first?: number,
  ): Awaitable<(EncodedDocument & { tenant: string })[]>;
  /** The same without contents, where that is cheaper. */
  keys?(
    scope: string,
    tenants: string[],
    kinds: string[] | undefined,
  ): Awaitable<(Omit<DocumentKey, "scope"> & { tenant: string })[]>;
  /** Each scope with a document in one of these layers, once. */
  scopes(tenants: string[]): Awaitable<string[]>;
  /** Those of exactly this layer. */
  drafts(layer: StorageLayer): Awaitable<EncodedDocument[]>;
  /** Newest first. */
  versions(key: StorageKey): Awaitable<DocumentVersion[]>;
  /** That version of the document, as JSON. */
  version(key: StorageKey, id: string): Awaitable<string | undefined>;

  /** One page of what the layer sees, as JSON, in the plan's order and then in key order. */
  query?(layer: StorageLayer, kind: string, plan: DocumentQueryPlan): Awaitable<string[]>;
  /** Of what the layer sees. Without `groupBy`, everything has the key `null`. */
  countGroups?(
    layer: StorageLayer,
    kind: string,
    plan: DocumentCountPlan,
  ): Awaitable<DocumentGroup[]>;

  /** Reads the state, and applies the change, as one atomic step. `decide` is pure and may throw. */
  change(name: StorageName, decide: (state: StorageState) => StorageChange): Awaitable<void>;
  /** Releases files and connections. */
  close?(): Awaitable<void>;
}
