import { randomUUID } from "node:crypto";
import type { BundleEntry, StorageChange, StorageKey } from "@portproof/core";
import { compareCodePoints } from "@portproof/core/internal";
import { ENTRY_FILE, entryFileName, type KeyPlaces, placesOf } from "./layout.js";
import type { Claim } from "./lock.js";
import { type DocumentRecord, formatRecord, type ListedEntry } from "./record.js";
import type { Tree } from "./tree.js";

/**
 * Applies one change to one key. A single rename commits it: what is written before counts only
 * once `document.json` names it, and what is removed afterwards no longer counts.
 */
export class KeyWriter {
  readonly #tree: Tree;
  readonly #claim: Claim;
  readonly #key: StorageKey;
  readonly #places: KeyPlaces;

  constructor(tree: Tree, claim: Claim, key: StorageKey) {
    this.#tree = tree;
    this.#claim = claim;
    this.#key = key;
    this.#places = placesOf(key);
  }

  async apply(
    change: StorageChange,
    current: DocumentRecord | undefined,
    draft: DocumentRecord | undefined,
  ): Promise<void> {
    const entriesBut = (path: string): ListedEntry[] =>
      (current?.entries ?? []).filter((entry) => entry.path !== path);
    switch (change.type) {
      case "save":
        return this.#save(change, current, change.removeDraft ? draft : undefined);
      case "writeEntry":
      case "deleteEntry": {
        const entries =
          change.type === "writeEntry"
            ? [...entriesBut(change.entry.path), await this.#putEntry(change.entry)]
            : entriesBut(change.path);
        await this.#keepVersion(current);
        const { etag } = change;
        return this.#commit({ ...(current as DocumentRecord), entries, etag, unversioned: true });
      }
      case "saveDraft": {
        const record = {
          ...this.#key,
          json: change.json,
          etag: randomUUID(),
          version: 1,
          entries: [],
        };
        return this.#claim.put(this.#places.draft, formatRecord(record));
      }
      case "delete":
      case "discardDraft":
        await this.#claim.remove(this.#places[change.type === "delete" ? "folder" : "draft"]);
        return this.#tree.prune(this.#places.folder.slice(0, -1));
    }
  }

  async #save(
    { json, etag, author, unversioned, entries: given }: Extract<StorageChange, { type: "save" }>,
    current: DocumentRecord | undefined,
    draft: DocumentRecord | undefined,
  ): Promise<void> {
    await this.#keepVersion(current);
    const entries = given ? [] : (current?.entries ?? []);
    for (const entry of given ?? []) entries.push(await this.#putEntry(entry));
    const version = current && unversioned ? current.version : (current?.version ?? 0) + 1;
    const publishedFrom = draft?.etag;
    await this.#commit({
      ...this.#key,
      json,
      etag,
      author,
      version,
      entries,
      publishedFrom,
      unversioned,
    });
    if (draft) await afterCommit(this.#claim.remove(this.#places.draft));
  }

  /** Copies the newest version into the history, before `document.json` stops holding it. */
  async #keepVersion(current: DocumentRecord | undefined): Promise<void> {
    if (!current || current.unversioned) return;
    const earlier = formatRecord({ ...current, entries: [], publishedFrom: undefined });
    await this.#claim.put([...this.#places.history, `${current.version}.json`], earlier);
  }

  async #putEntry(entry: BundleEntry): Promise<ListedEntry> {
    const file = entryFileName(entry);
    await this.#claim.put([...this.#places.entries, file], entry.bytes);
    return { path: entry.path, executable: entry.executable, file };
  }

  async #commit(record: DocumentRecord): Promise<void> {
    const entries = record.entries.toSorted((a, b) => compareCodePoints(a.path, b.path));
    await this.#claim.put(this.#places.document, formatRecord({ ...record, entries }));
    await afterCommit(this.#removeUnlisted(new Set(entries.map(({ file }) => file))));
  }

  async #removeUnlisted(listed: Set<string>): Promise<void> {
    for (const { name } of await this.#tree.list(this.#places.entries)) {
      if (!ENTRY_FILE.test(name) || listed.has(name)) continue;
      await this.#claim.remove([...this.#places.entries, name]);
    }
  }
}

/** The write has happened, so it must not be reported as failed. The next one cleans up again. */
function afterCommit(cleanUp: Promise<void>): Promise<void> {
  return cleanUp.catch(() => {});
}
