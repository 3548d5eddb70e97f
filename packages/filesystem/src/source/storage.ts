import type {
  BundleEntry,
  DocumentVersion,
  SourceStorage,
  StorageChange,
  StorageKey,
  StorageLayer,
  StorageLookup,
  StorageMatch,
  StorageName,
  StorageState,
} from "@portproof/core";
import { layerPlace, namePlace, placesOf } from "./layout.js";
import { withLock } from "./lock.js";
import { RecordReader, readEach } from "./reader.js";
import type { DocumentRecord } from "./record.js";
import { corrupt, Tree } from "./tree.js";
import { KeyWriter } from "./writer.js";

const ENTRY_READ_ATTEMPTS = 20;

const versionId = ({ version, etag }: DocumentRecord): string => `${version}-${etag}`;
const pathsOf = ({ entries }: DocumentRecord): string[] => entries.map(({ path }) => path);

export class FileSourceStorage implements SourceStorage {
  readonly #tree: Tree;
  readonly #reader: RecordReader;

  constructor(root: string) {
    this.#tree = new Tree(root);
    this.#reader = new RecordReader(this.#tree);
  }

  async find({
    tenants,
    apiVersion,
    ...name
  }: StorageLookup): Promise<StorageMatch<DocumentRecord>[]> {
    const records = await readEach(tenants, async (tenant) =>
      apiVersion === undefined
        ? this.#reader.documents(namePlace({ ...name, tenant }))
        : this.#reader.document({ ...name, tenant, apiVersion }),
    );
    return records
      .flat()
      .map((value) => ({ tenant: value.tenant, apiVersion: value.apiVersion, value }));
  }

  async findEntryPaths(lookup: StorageLookup): Promise<StorageMatch<string[]>[]> {
    return (await this.find(lookup)).map((match) => ({ ...match, value: pathsOf(match.value) }));
  }

  async findEntry(
    lookup: StorageLookup,
    path: string,
  ): Promise<StorageMatch<BundleEntry | null>[]> {
    for (let attempt = 1; ; attempt++) {
      let missing: string | undefined;
      const matches = await readEach(await this.find(lookup), async (match) => {
        const listed = match.value.entries.find((entry) => entry.path === path);
        if (!listed) return { ...match, value: null };
        const place = [...placesOf(match.value).entries, listed.file];
        const bytes = await this.#tree.read(place);
        if (!bytes) missing = this.#tree.pathOf(place);
        return bytes && { ...match, value: { path, bytes, executable: listed.executable } };
      });
      if (missing === undefined) return matches;
      // Unless a writer has replaced the entry since the document was read.
      if (attempt === ENTRY_READ_ATTEMPTS)
        throw corrupt(missing, "is listed as an entry, but is gone.");
    }
  }

  async documents(
    scope: string,
    tenants: string[],
    kinds: string[] | undefined,
  ): Promise<DocumentRecord[]> {
    const names = await readEach(tenants, (tenant) => this.#reader.names({ scope, tenant }, kinds));
    return (await readEach(names.flat(), (name) => this.#reader.documents(name))).flat();
  }

  async scopes(tenants: string[]): Promise<string[]> {
    const layers = (await this.#tree.folders([])).flatMap((folder) =>
      tenants.map((tenant) => [...folder, ...layerPlace({ scope: "", tenant }).slice(1)]),
    );
    const records = await readEach(layers, (layer) => this.#reader.someDocument(layer));
    return [...new Set(records.map(({ scope }) => scope))];
  }

  async drafts(layer: StorageLayer): Promise<DocumentRecord[]> {
    const drafts = await readEach(await this.#reader.names(layer), (name) =>
      this.#reader.drafts(name),
    );
    return drafts.flat().filter(({ spent }) => !spent);
  }

  async versions(key: StorageKey): Promise<DocumentVersion[]> {
    const current = await this.#reader.document(key);
    if (!current) return [];
    return readEach(await this.#reader.versionNumbers(current), async (version) => {
      const record = await this.#reader.version(current, version);
      if (!record) return undefined;
      const { etag, author } = record;
      return { id: versionId(record), etag, ...(author !== undefined && { author }) };
    });
  }

  async version(key: StorageKey, id: string): Promise<string | undefined> {
    const current = await this.#reader.document(key);
    const record = current && (await this.#reader.version(current, Number.parseInt(id, 10)));
    return record && versionId(record) === id ? record.json : undefined;
  }

  change(name: StorageName, decide: (state: StorageState) => StorageChange): Promise<void> {
    const place = namePlace(name);
    return withLock(this.#tree, place, async (claim) => {
      const documents = await this.#reader.documents(place);
      const drafts: DocumentRecord[] = [];
      for (const draft of await this.#reader.drafts(place)) {
        if (draft.spent) await claim.remove(placesOf(draft).draft);
        else drafts.push(draft);
      }
      const change = decide({
        documents: documents.map((record) => ({ ...record, entryPaths: pathsOf(record) })),
        drafts,
      });
      const { apiVersion } = change;
      const changed = (record: DocumentRecord): boolean => record.apiVersion === apiVersion;
      const writer = new KeyWriter(this.#tree, claim, { ...name, apiVersion });
      await writer.apply(change, documents.find(changed), drafts.find(changed));
    });
  }
}
