import { randomUUID } from "node:crypto";
import { z } from "zod";
import { PortError } from "../common/errors.js";
import { parseInput } from "../common/schemas.js";
import { compareCodePoints } from "../common/text.js";
import * as changes from "./changes.js";
import { encodeDocument } from "./document.js";
import { copyEntries, copyEntry, entrySchema } from "./entries.js";
import {
  BASE,
  compareKeys,
  layersSeenBy,
  lookupOf,
  notFound,
  servedOf,
  unshadowed,
} from "./layers.js";
import * as schemas from "./methods.js";
import { sourceNameSchema, sourcePathSchema } from "./names.js";
import type * as port from "./port.js";
import { applyQuery, applySelect, countGroups, summarize } from "./query.js";
import { planCount, planQuery, reachOf } from "./query-plan.js";
import type { SourceStorage, StorageKey, StorageLayer } from "./storage.js";

const versionIdSchema = z.string();

const checkName = (value: string, field: string): string =>
  parseInput(sourceNameSchema, value, field);
const checkLayer = (scope: string, tenant: string = BASE): StorageLayer => ({
  scope: checkName(scope, "scope"),
  tenant,
});
const checkRef = (key: port.DocumentRef): port.DocumentRef =>
  parseInput(schemas.refSchema, key, "key");
const checkOptions = <T>(schema: z.ZodType<T>, options: unknown): T =>
  parseInput(schema, options, "options");
const decode = (json: string): port.SourceDocument => JSON.parse(json);

/**
 * All that the reference Sources share: validation, layers, conditions, drafts and queries.
 *
 * - Every save gives a new etag. So do `writeEntry` and `deleteEntry`, which add no version.
 * - A draft outlives the deletion of its document.
 * - Pass `{ unversionedSaves: true }` if the storage honours a save's `unversioned`, as ours do.
 */
export class StorageBackedSource implements port.Source {
  readonly capabilities: port.SourceCapabilities;
  /** Whether `save` takes `unversioned`. */
  readonly unversionedSaves: boolean;
  readonly #storage: SourceStorage;
  readonly #running = new Set<Promise<unknown>>();
  #closed: Promise<void> | undefined;

  constructor(
    storage: SourceStorage,
    {
      migrations = false,
      unversionedSaves = false,
    }: { migrations?: boolean; unversionedSaves?: boolean } = {},
  ) {
    this.#storage = storage;
    this.capabilities = Object.freeze({
      write: true,
      conditional: true,
      tenants: true,
      bundles: true,
      drafts: true,
      versions: true,
      migrations,
    });
    this.unversionedSaves = unversionedSaves;
  }

  get(key: port.DocumentRef): Promise<port.ServedDocument | null> {
    return this.whileOpen(async () => {
      const ref = checkRef(key);
      const served = servedOf(ref, await this.#storage.find(lookupOf(ref)));
      if (!served) return null;
      const { json, etag } = served.value;
      return { doc: decode(json), etag, layer: served.tenant === BASE ? "base" : "overlay" };
    });
  }

  list(scope: string, options?: port.ListDocumentsOptions): Promise<port.SourceDocument[]> {
    return this.whileOpen(async () => {
      const { tenant, kinds } = checkOptions(schemas.listOptions, options);
      return this.#documents(checkName(scope, "scope"), layersSeenBy(tenant), kinds);
    });
  }

  listKeys(scope: string, options?: port.ListDocumentsOptions): Promise<port.DocumentKey[]> {
    return this.whileOpen(async () => {
      const { tenant, kinds } = checkOptions(schemas.listOptions, options);
      const request = [checkName(scope, "scope"), layersSeenBy(tenant), kinds] as const;
      const rows = await (this.#storage.keys?.(...request) ?? this.#storage.documents(...request));
      return unshadowed(rows).map(({ apiVersion, kind, name }) => ({
        scope,
        apiVersion,
        kind,
        name,
      }));
    });
  }

  listScopes(options?: port.TenantOption): Promise<string[]> {
    return this.whileOpen(async () => {
      const { tenant } = checkOptions(schemas.tenantOptions, options);
      return (await this.#storage.scopes(layersSeenBy(tenant))).toSorted(compareCodePoints);
    });
  }

  listOverlay(scope: string, tenant: string): Promise<port.SourceDocument[]> {
    return this.whileOpen(async () =>
      this.#documents(checkName(scope, "scope"), [checkName(tenant, "tenant")], undefined),
    );
  }

  query(
    scope: string,
    kind: string,
    query?: port.DocumentQuery & port.TenantOption,
  ): Promise<port.SelectedDocument[]> {
    return this.whileOpen(async () => {
      const { tenant, ...rest } = parseInput(schemas.queryOptions, query, "query");
      const layer = checkLayer(scope, tenant);
      checkName(kind, "kind");
      const plan = planQuery(rest);
      const page = this.#storage.query
        ? (await this.#storage.query(layer, kind, plan)).map(decode)
        : applyQuery(
            await this.#documents(scope, layersSeenBy(tenant), [kind], reachOf(plan)),
            plan,
          );
      return applySelect(page, plan);
    });
  }

  count(
    scope: string,
    kind: string,
    query?: port.DocumentCountQuery & port.TenantOption,
  ): Promise<port.DocumentCount> {
    return this.whileOpen(async () => {
      const { tenant, ...rest } = parseInput(schemas.countOptions, query, "query");
      const layer = checkLayer(scope, tenant);
      checkName(kind, "kind");
      const plan = planCount(rest);
      const groups = this.#storage.countGroups
        ? await this.#storage.countGroups(layer, kind, plan)
        : countGroups(await this.#documents(scope, layersSeenBy(tenant), [kind]), plan);
      return summarize(groups, plan);
    });
  }

  save(
    scope: string,
    doc: port.SourceDocument,
    options?: port.SaveDocumentOptions,
  ): Promise<string> {
    return this.whileOpen(async () => {
      const given = checkOptions(schemas.saveOptions, options);
      const { tenant, author, unversioned } = given;
      if (unversioned && !this.unversionedSaves) {
        throw new PortError("unsupported", "This Source keeps a version of every save.");
      }
      const { json, apiVersion, kind, name } = encodeDocument(doc);
      const ref = { scope: checkName(scope, "scope"), apiVersion, kind, name, tenant };
      const entries = given.entries && copyEntries(given.entries, "options.entries");
      // Not a hash of the content, so that an old etag stays stale when a change is undone.
      const etag = randomUUID();
      const save = { type: "save", apiVersion, json, etag, author, entries, unversioned } as const;
      await this.#change(ref, changes.saving(ref, given, save));
      return etag;
    });
  }

  delete(key: port.DocumentRef, options?: { ifMatch?: string | undefined }): Promise<void> {
    return this.#changeAt(key, (ref) =>
      changes.deleting(ref, checkOptions(schemas.deleteOptions, options)),
    );
  }

  listEntries(key: port.DocumentRef): Promise<string[]> {
    return this.whileOpen(async () => {
      const ref = checkRef(key);
      const served = servedOf(ref, await this.#storage.findEntryPaths(lookupOf(ref)));
      if (!served) throw notFound("document", ref);
      return served.value.toSorted(compareCodePoints);
    });
  }

  readEntry(key: port.DocumentRef, path: string): Promise<port.BundleEntry> {
    return this.whileOpen(async () => {
      const ref = checkRef(key);
      parseInput(sourcePathSchema, path, "path");
      const served = servedOf(ref, await this.#storage.findEntry(lookupOf(ref), path));
      if (!served?.value) throw notFound(served ? `entry "${path}" of` : "document", ref);
      return copyEntry(served.value);
    });
  }

  writeEntry(key: port.DocumentRef, entry: port.BundleEntryInput): Promise<void> {
    return this.#changeAt(key, (ref) =>
      changes.writingEntry(ref, copyEntry(parseInput(entrySchema, entry, "entry")), randomUUID()),
    );
  }

  deleteEntry(key: port.DocumentRef, path: string): Promise<void> {
    return this.#changeAt(key, (ref) =>
      changes.deletingEntry(ref, parseInput(sourcePathSchema, path, "path"), randomUUID()),
    );
  }

  saveDraft(scope: string, doc: port.SourceDocument, options?: port.TenantOption): Promise<void> {
    return this.whileOpen(async () => {
      const { tenant } = checkOptions(schemas.tenantOptions, options);
      const { json, apiVersion, kind, name } = encodeDocument(doc);
      const ref = { scope: checkName(scope, "scope"), kind, name, tenant };
      await this.#change(ref, () => ({ type: "saveDraft", apiVersion, json }));
    });
  }

  listDrafts(scope: string, options?: port.TenantOption): Promise<port.SourceDocument[]> {
    return this.whileOpen(async () => {
      const { tenant } = checkOptions(schemas.tenantOptions, options);
      const drafts = await this.#storage.drafts(checkLayer(scope, tenant));
      return drafts.toSorted(compareKeys).map(({ json }) => decode(json));
    });
  }

  async publish(key: port.DocumentRef): Promise<string> {
    const etag = randomUUID();
    await this.#changeAt(key, (ref) => changes.publishing(ref, etag));
    return etag;
  }

  discardDraft(key: port.DocumentRef): Promise<void> {
    return this.#changeAt(key, changes.discardingDraft);
  }

  listVersions(key: port.DocumentRef): Promise<port.DocumentVersion[]> {
    return this.whileOpen(async () => {
      const stored = await this.#keyInOneLayer(checkRef(key));
      return stored ? this.#storage.versions(stored) : [];
    });
  }

  getVersion(key: port.DocumentRef, id: string): Promise<port.SourceDocument> {
    return this.whileOpen(async () => {
      const ref = checkRef(key);
      // No id of ours is anything else, and not every database can be asked about any text.
      const possible = /^[\w-]{1,100}$/.test(parseInput(versionIdSchema, id, "id"));
      const stored = await this.#keyInOneLayer(ref);
      const json = stored && possible ? await this.#storage.version(stored, id) : undefined;
      if (json === undefined) throw notFound("such version of", ref);
      return decode(json);
    });
  }

  /** Waits for the calls that are under way. */
  close(): Promise<void> {
    this.#closed ??= Promise.allSettled(this.#running).then(() => this.#storage.close?.());
    return this.#closed;
  }

  /** Starts `call` at once, so that it copies its arguments before the caller can change them. */
  protected async whileOpen<T>(call: () => Promise<T>): Promise<T> {
    if (this.#closed) throw new PortError("closed", "This Source has been closed.");
    const running = call();
    this.#running.add(running);
    try {
      return await running;
    } finally {
      this.#running.delete(running);
    }
  }

  async #documents(
    scope: string,
    tenants: string[],
    kinds: string[] | undefined,
    first?: number,
  ): Promise<port.SourceDocument[]> {
    const rows = await this.#storage.documents(scope, tenants, kinds, first);
    return unshadowed(rows).map(({ json }) => decode(json));
  }

  async #keyInOneLayer(ref: port.DocumentRef): Promise<StorageKey | undefined> {
    const { scope, kind, name, tenant = BASE } = ref;
    const found = servedOf(ref, await this.#storage.find({ ...lookupOf(ref), tenants: [tenant] }));
    return found && { scope, tenant, kind, name, apiVersion: found.apiVersion };
  }

  #change(ref: port.DocumentRef, decide: changes.Decision): void | Promise<void> {
    const { scope, kind, name, tenant = BASE } = ref;
    return this.#storage.change({ scope, tenant, kind, name }, decide);
  }

  #changeAt(
    key: port.DocumentRef,
    decisionFor: (ref: port.DocumentRef) => changes.Decision,
  ): Promise<void> {
    return this.whileOpen(async () => {
      const ref = checkRef(key);
      await this.#change(ref, decisionFor(ref));
    });
  }
}
