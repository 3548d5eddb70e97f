import type { StorageKey, StorageLayer } from "@portproof/core";
import {
  DOCUMENT_FILE,
  DRAFT_SUFFIX,
  folderName,
  layerPlace,
  type Place,
  placesOf,
} from "./layout.js";
import { type DocumentRecord, parseRecord } from "./record.js";
import { corrupt, type Tree } from "./tree.js";

const FILES_AT_ONCE = 16;

/** In order, and without the misses. */
export async function readEach<T, Read>(
  items: readonly T[],
  read: (item: T) => Promise<Read | undefined>,
): Promise<Read[]> {
  const results: Read[] = [];
  for (let from = 0; from < items.length; from += FILES_AT_ONCE) {
    const batch = await Promise.all(items.slice(from, from + FILES_AT_ONCE).map(read));
    results.push(...batch.filter((result) => result !== undefined));
  }
  return results;
}

/** Reads records, without a lock: each file is replaced in one step. */
export class RecordReader {
  readonly #tree: Tree;

  constructor(tree: Tree) {
    this.#tree = tree;
  }

  /** The folder of each name in a layer. */
  async names(layer: StorageLayer, kinds?: string[]): Promise<Place[]> {
    const place = layerPlace(layer);
    const folders = kinds
      ? [...new Set(kinds)].map((kind) => [...place, folderName(kind)])
      : await this.#tree.folders(place);
    return (await readEach(folders, (kind) => this.#tree.folders(kind))).flat();
  }

  async document(key: StorageKey): Promise<DocumentRecord | undefined> {
    return this.#read(placesOf(key).document, (record) => placesOf(record).document);
  }

  async documents(name: Place): Promise<DocumentRecord[]> {
    return readEach(await this.#tree.folders(name), (folder) =>
      this.#read([...folder, DOCUMENT_FILE], (record) => placesOf(record).document),
    );
  }

  /** Any one document below a layer's folder. */
  async someDocument(layer: Place): Promise<DocumentRecord | undefined> {
    for (const kind of await this.#tree.folders(layer)) {
      for (const name of await this.#tree.folders(kind)) {
        const [record] = await this.documents(name);
        if (record) return record;
      }
    }
    return undefined;
  }

  /** A draft is `spent` if a publish was cut off between its commit and its clean-up. */
  async drafts(name: Place): Promise<(DocumentRecord & { spent: boolean })[]> {
    const files = (await this.#tree.list(name)).filter((one) => one.name.endsWith(DRAFT_SUFFIX));
    return readEach(files, async (file) => {
      const draft = await this.#read([...name, file.name], (record) => placesOf(record).draft);
      return (
        draft && { ...draft, spent: (await this.document(draft))?.publishedFrom === draft.etag }
      );
    });
  }

  async version(current: DocumentRecord, version: number): Promise<DocumentRecord | undefined> {
    if (version > current.version) return undefined;
    if (version === current.version && !current.unversioned) return current;
    const placeOf = (record: StorageKey): Place => [...placesOf(record).history, `${version}.json`];
    return this.#read(placeOf(current), placeOf);
  }

  /** Newest first. */
  async versionNumbers(current: DocumentRecord): Promise<number[]> {
    const earlier = (await this.#tree.list(placesOf(current).history))
      .map(({ name }) => Number(/^([1-9]\d*)\.json$/.exec(name)?.[1]))
      .filter((version) => version < current.version);
    return [current.version, ...earlier.sort((a, b) => b - a)];
  }

  async #read(
    place: Place,
    rightPlace: (record: DocumentRecord) => Place,
  ): Promise<DocumentRecord | undefined> {
    const bytes = await this.#tree.read(place);
    if (!bytes) return undefined;
    const path = this.#tree.pathOf(place);
    const record = parseRecord(bytes, path);
    const right = this.#tree.pathOf(rightPlace(record));
    if (right !== path) throw corrupt(path, `holds a document whose key belongs in ${right}`);
    return record;
  }
}
