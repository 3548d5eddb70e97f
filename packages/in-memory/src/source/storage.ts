import type {
  BundleEntry,
  DocumentVersion,
  EncodedDocument,
  SourceStorage,
  StorageChange,
  StorageKey,
  StorageLayer,
  StorageLookup,
  StorageMatch,
  StorageName,
  StorageState,
} from "@portproof/core";
import { SortedRows } from "../stores/sorted-rows.js";

interface Stored {
  json: string;
  etag: string;
  entries: Map<string, BundleEntry>;
  /** By etag, oldest first. */
  history: Map<string, { json: string; author: string | undefined }>;
}

/** All that one name holds, by apiVersion. */
interface Slot extends StorageName {
  documents: Map<string, Stored>;
  drafts: Map<string, string>;
}

const layerId = ({ scope, tenant }: StorageLayer): string => `${scope}/${tenant}`;
const kindId = (layer: StorageLayer, kind: string): string => `${layerId(layer)}/${kind}`;
const nameId = ({ kind, name }: StorageName): string => `${kind}/${name}`;

function apply({ documents, drafts }: Slot, change: StorageChange): void {
  const { apiVersion } = change;
  const stored = documents.get(apiVersion);
  switch (change.type) {
    case "save": {
      const { json, etag, author } = change;
      const history = stored?.history ?? new Map();
      if (!change.unversioned) history.set(etag, { json, author });
      const replaced = change.entries && new Map(change.entries.map((one) => [one.path, one]));
      const entries = replaced ?? stored?.entries ?? new Map();
      documents.set(apiVersion, { json, etag, history, entries });
      if (change.removeDraft) drafts.delete(apiVersion);
      break;
    }
    case "delete":
      documents.delete(apiVersion);
      break;
    case "writeEntry":
    case "deleteEntry":
      if (!stored) break;
      stored.etag = change.etag;
      if (change.type === "writeEntry") stored.entries.set(change.entry.path, change.entry);
      else stored.entries.delete(change.path);
      break;
    case "saveDraft":
      drafts.set(apiVersion, change.json);
      break;
    case "discardDraft":
      drafts.delete(apiVersion);
  }
}

function someWithDocuments(slots: Iterable<Slot>): Slot | undefined {
  for (const slot of slots) if (slot.documents.size > 0) return slot;
  return undefined;
}

export class InMemorySourceStorage implements SourceStorage {
  readonly #layers = new Map<string, Map<string, Slot>>();
  readonly #withDocuments = new SortedRows<Slot>(({ name }) => [name], "ascending");
  readonly #withDrafts = new SortedRows<Slot>(({ kind, name }) => [kind, name], "ascending");

  find(lookup: StorageLookup): StorageMatch<Stored>[] {
    const { scope, kind, name } = lookup;
    const matches: StorageMatch<Stored>[] = [];
    for (const tenant of lookup.tenants) {
      this.#slot({ scope, tenant, kind, name })?.documents.forEach((value, apiVersion) => {
        const meant = apiVersion === (lookup.apiVersion ?? apiVersion);
        if (meant) matches.push({ tenant, apiVersion, value: { ...value } });
      });
    }
    return matches;
  }

  findEntryPaths(lookup: StorageLookup): StorageMatch<string[]>[] {
    return this.find(lookup).map((match) => ({ ...match, value: [...match.value.entries.keys()] }));
  }

  findEntry(lookup: StorageLookup, path: string): StorageMatch<BundleEntry | null>[] {
    return this.find(lookup).map((match) => ({
      ...match,
      value: match.value.entries.get(path) ?? null,
    }));
  }

  documents(
    scope: string,
    tenants: string[],
    kinds: string[] | undefined,
    first = Number.POSITIVE_INFINITY,
  ): (EncodedDocument & { tenant: string })[] {
    const slotsOf = (layer: StorageLayer): Slot[] =>
      kinds
        ? [...new Set(kinds)].flatMap((kind) =>
            this.#withDocuments.first(kindId(layer, kind), first),
          )
        : [...(this.#layers.get(layerId(layer))?.values() ?? [])];
    const rows: (EncodedDocument & { tenant: string })[] = [];
    for (const tenant of tenants) {
      for (const { kind, name, documents } of slotsOf({ scope, tenant })) {
        documents.forEach(({ json }, apiVersion) => {
          rows.push({ tenant, apiVersion, kind, name, json });
        });
      }
    }
    return rows;
  }

  scopes(tenants: string[]): string[] {
    const scopes = [...this.#layers.values()]
      .flatMap((layer) => someWithDocuments(layer.values()) ?? [])
      .filter(({ tenant }) => tenants.includes(tenant))
      .map(({ scope }) => scope);
    return [...new Set(scopes)];
  }

  drafts(layer: StorageLayer): EncodedDocument[] {
    return this.#withDrafts
      .all(layerId(layer))
      .flatMap(({ kind, name, drafts }) =>
        [...drafts].map(([apiVersion, json]) => ({ apiVersion, kind, name, json })),
      );
  }

  versions(key: StorageKey): DocumentVersion[] {
    return [...this.#history(key)]
      .map(([etag, { author }]) => ({ id: etag, etag, ...(author !== undefined && { author }) }))
      .reverse();
  }

  version(key: StorageKey, id: string): string | undefined {
    return this.#history(key).get(id)?.json;
  }

  change(name: StorageName, decide: (state: StorageState) => StorageChange): void {
    const slot: Slot = this.#slot(name) ?? { documents: new Map(), drafts: new Map(), ...name };
    const change = decide({
      documents: [...slot.documents].map(([apiVersion, { etag, entries }]) => ({
        apiVersion,
        etag,
        entryPaths: [...entries.keys()],
      })),
      drafts: [...slot.drafts].map(([apiVersion, json]) => ({ apiVersion, json })),
    });
    apply(slot, change);
    this.#withDocuments[slot.documents.size > 0 ? "add" : "delete"](kindId(name, name.kind), slot);
    this.#withDrafts[slot.drafts.size > 0 ? "add" : "delete"](layerId(name), slot);
    const layer = this.#layers.get(layerId(name)) ?? new Map<string, Slot>();
    this.#layers.set(layerId(name), layer.set(nameId(name), slot));
    if (slot.documents.size + slot.drafts.size === 0) layer.delete(nameId(name));
    if (layer.size === 0) this.#layers.delete(layerId(name));
  }

  #slot(name: StorageName): Slot | undefined {
    return this.#layers.get(layerId(name))?.get(nameId(name));
  }

  #history(key: StorageKey): Stored["history"] {
    return this.#slot(key)?.documents.get(key.apiVersion)?.history ?? new Map();
  }
}
