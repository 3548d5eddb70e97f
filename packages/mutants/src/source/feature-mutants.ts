import { randomUUID } from "node:crypto";
import type { BundleEntryInput, DocumentRef, Source } from "@portproof/core";
import { codedError, roundTrip } from "../shared/faults.js";
import { queue } from "../stores/workshop.js";
import { etagsFrom } from "./etags.js";
import {
  mappingTenants,
  mutant,
  type Overrides,
  refTo,
  type Sound,
  type SourceMutant,
  swallowing,
} from "./wrap.js";

const changingEntries =
  (change: (entry: BundleEntryInput) => BundleEntryInput): Overrides =>
  (sound) => ({
    writeEntry: (key, entry) => sound.writeEntry(key, change(entry)),
  });

/** Checks the conditions itself, and writes without them after a round trip. */
function checkThenSave(sound: Sound): NonNullable<Source["save"]> {
  return async (scope, doc, { ifAbsent, ifMatch, ...options } = {}) => {
    const current = await sound.get(refTo(scope, doc, options.tenant));
    if (ifAbsent && current) throw codedError("already_exists");
    if (ifMatch !== undefined && ifMatch !== current?.etag) throw codedError("stale_write");
    await roundTrip();
    return sound.save(scope, doc, options);
  };
}

/** The key of the document that a read would serve. */
async function servedKey(sound: Sound, key: DocumentRef): Promise<DocumentRef> {
  return (await sound.get(key))?.layer === "base" ? { ...key, tenant: undefined } : key;
}

export const featureMutants: SourceMutant[] = [
  mutant(
    "SRC-17",
    "etag-of-spec",
    "derives the etag from `spec` alone",
    etagsFrom(({ spec }) => JSON.stringify(spec)),
  ),
  mutant(
    "SRC-17",
    "etag-of-length",
    "derives the etag from the size",
    etagsFrom((doc) => `${JSON.stringify(doc).length}`),
  ),
  mutant("SRC-17", "etag-per-handle", "salts etags with an id of the handle", (sound, shared) => {
    const salt = randomUUID();
    return etagsFrom((doc) => salt + JSON.stringify(doc))(sound, shared);
  }),

  mutant(
    "SRC-18",
    "conflict-does-nothing",
    "inserts with ON CONFLICT DO NOTHING",
    swallowing("already_exists", "etag", "save"),
  ),
  mutant("SRC-18", "false-counts-too", "tests whether `ifAbsent` is present", (sound) => ({
    save: (scope, doc, options) =>
      sound.save(scope, doc, { ...options, ifAbsent: options?.ifAbsent !== undefined }),
  })),

  mutant(
    "SRC-19",
    "recreates-deleted",
    "compares etags only when the document exists",
    (sound) => ({
      async save(scope, doc, options) {
        const exists = await sound.get(refTo(scope, doc, options?.tenant));
        return sound.save(scope, doc, exists ? options : { ...options, ifMatch: undefined });
      },
    }),
  ),
  mutant("SRC-19", "delete-ignores-etag", "drops `ifMatch` in `delete`", (sound) => ({
    delete: (key) => sound.delete(key),
  })),
  mutant("SRC-19", "empty-etag-is-none", "tests `ifMatch` for truth", (sound) => ({
    save: (scope, doc, options) =>
      sound.save(scope, doc, { ...options, ifMatch: options?.ifMatch || undefined }),
  })),

  mutant(
    "SRC-20",
    "checks-awaits-writes",
    "checks the condition, awaits, then writes",
    (sound) => ({ save: checkThenSave(sound) }),
  ),
  mutant(
    "SRC-20",
    "mutex-per-handle",
    "guards check and write with a mutex in the handle",
    (sound) => {
      const locked = queue();
      return { save: (...args) => locked(() => checkThenSave(sound)(...args)) };
    },
  ),
  mutant(
    "SRC-20",
    "delete-checks-first",
    "checks a delete's etag in a query of its own",
    (sound) => ({
      async delete(key, { ifMatch } = {}) {
        if (ifMatch !== undefined && ifMatch !== (await sound.get(key))?.etag)
          throw codedError("stale_write");
        await roundTrip();
        return sound.delete(key);
      },
    }),
  ),

  mutant(
    "SRC-21",
    "concatenates-layers",
    "lists the base and the overlay one after the other",
    (sound) => ({
      list: async (scope, { tenant, kinds } = {}) => [
        ...(await sound.list(scope, { kinds })),
        ...(tenant ? await sound.listOverlay(scope, tenant) : []),
      ],
    }),
  ),
  mutant("SRC-21", "merges-layers", "spreads the overlay's spec over the base's", (sound) => ({
    async get(key) {
      const [served, base] = [await sound.get(key), await sound.get({ ...key, tenant: undefined })];
      return (
        served && {
          ...served,
          doc: { ...served.doc, spec: { ...base?.doc.spec, ...served.doc.spec } },
        }
      );
    },
  })),
  mutant("SRC-21", "layer-from-request", "says `overlay` whenever a tenant is given", (sound) => ({
    get: (key) =>
      sound
        .get(key)
        .then((served) => served && { ...served, layer: key.tenant ? "overlay" : "base" }),
  })),

  mutant(
    "SRC-22",
    "key-without-tenant",
    "saves an overlay over the base",
    mappingTenants(() => undefined, ["save"]),
  ),
  mutant(
    "SRC-22",
    "default-is-base",
    "stores the base as the tenant `default`",
    mappingTenants((tenant) => (tenant === "default" ? undefined : tenant)),
  ),
  mutant(
    "SRC-22",
    "drafts-without-tenant",
    "has no tenant column for drafts",
    mappingTenants(() => undefined, ["saveDraft", "listDrafts"]),
  ),

  mutant("SRC-23", "overlay-falls-back", "serves base documents from `listOverlay`", (sound) => ({
    listOverlay: (scope, tenant) => sound.list(scope, { tenant }),
  })),

  mutant("SRC-24", "tenant-deletes-base", "deletes the document that `get` serves", (sound) => ({
    delete: async (key, options) => sound.delete(await servedKey(sound, key), options),
  })),
  mutant(
    "SRC-24",
    "conditions-see-base",
    "checks conditions against what `get` serves",
    (sound) => ({ save: checkThenSave(sound) }),
  ),
  mutant(
    "SRC-24",
    "tenant-writes-base-entry",
    "writes an entry to the document that `get` serves",
    (sound) => ({
      writeEntry: async (key, entry) => sound.writeEntry(await servedKey(sound, key), entry),
    }),
  ),
  mutant(
    "SRC-24",
    "one-history",
    "lists the base's versions for a tenant",
    mappingTenants(() => undefined, ["listVersions"]),
  ),

  mutant(
    "SRC-25",
    "entries-as-text",
    "passes bytes through a string",
    changingEntries((entry) => ({ ...entry, bytes: Buffer.from(entry.bytes).toString() })),
  ),
  mutant(
    "SRC-25",
    "stores-whole-buffer",
    "stores the buffer behind a view",
    changingEntries((entry) =>
      typeof entry.bytes === "string"
        ? entry
        : { ...entry, bytes: new Uint8Array(entry.bytes.buffer) },
    ),
  ),
  mutant(
    "SRC-25",
    "loses-executable",
    "does not store the flag",
    changingEntries(({ path, bytes }) => ({ path, bytes })),
  ),
  mutant("SRC-25", "entries-by-locale", "sorts paths with localeCompare", (sound) => ({
    listEntries: async (key) =>
      (await sound.listEntries(key)).sort((a, b) => a.localeCompare(b, "en")),
  })),

  mutant(
    "SRC-26",
    "missing-is-empty",
    "reads a missing entry as no bytes",
    swallowing("not_found", { path: "", bytes: new Uint8Array(), executable: false }, "readEntry"),
  ),
  mutant(
    "SRC-26",
    "lists-without-document",
    "lists entries without looking for the document",
    swallowing("not_found", [], "listEntries"),
  ),
  mutant(
    "SRC-26",
    "lower-cases-paths",
    "keeps entries on a case-blind disk",
    changingEntries((entry) => ({ ...entry, path: entry.path.toLowerCase() })),
  ),
  mutant(
    "SRC-26",
    "flat-paths",
    "stores paths as flat keys, and so accepts `a` beside `a/b`",
    changingEntries((entry) => ({ ...entry, path: entry.path.replaceAll("/", "%2F") })),
  ),

  mutant(
    "SRC-27",
    "entries-outlive-document",
    "deletes the document's row alone",
    (sound, orphans) => ({
      async delete(key, options) {
        const paths = await sound.listEntries(key);
        orphans.set(key.name, await Promise.all(paths.map((path) => sound.readEntry(key, path))));
        return sound.delete(key, options);
      },
      save: (scope, doc, options) =>
        sound.save(scope, doc, {
          entries: orphans.get(doc.metadata.name) as BundleEntryInput[] | undefined,
          ...options,
        }),
    }),
  ),
  mutant("SRC-27", "save-clears-entries", "defaults `entries` to none", (sound) => ({
    save: (scope, doc, options) => sound.save(scope, doc, { entries: [], ...options }),
  })),
  mutant(
    "SRC-27",
    "entry-falls-back",
    "looks for each entry in the overlay, then in the base",
    (sound) => ({
      readEntry: (key, path) =>
        sound
          .readEntry(key, path)
          .catch(() => sound.readEntry({ ...key, tenant: undefined }, path)),
    }),
  ),
  mutant("SRC-27", "entries-one-by-one", "saves the document, then writes each entry", (sound) => ({
    async save(scope, doc, options) {
      const etag = await sound.save(scope, doc, { ...options, entries: options?.entries && [] });
      for (const entry of options?.entries ?? [])
        await sound.writeEntry(refTo(scope, doc, options?.tenant), entry);
      return etag;
    },
  })),

  mutant("SRC-28", "publishes-at-once", "saves a draft as the document too", (sound) => ({
    saveDraft: async (...args) =>
      void (await Promise.all([sound.saveDraft(...args), sound.save(...args)])),
  })),
  mutant("SRC-28", "keeps-first-draft", "inserts a draft with DO NOTHING", (sound) => ({
    async saveDraft(scope, doc, options) {
      const drafts = await sound.listDrafts(scope, options);
      if (!drafts.some(({ metadata }) => metadata.name === doc.metadata.name))
        await sound.saveDraft(scope, doc, options);
    },
  })),

  mutant("SRC-29", "publish-in-steps", "reads the draft, saves it, then removes it", (sound) => ({
    async publish(key) {
      const options = { tenant: key.tenant };
      const draft = (await sound.listDrafts(key.scope, options)).find(
        ({ metadata }) => metadata.name === key.name,
      );
      if (!draft) throw codedError("not_found");
      const etag = await sound.save(key.scope, draft, options);
      await sound.discardDraft(key).catch(() => {});
      return etag;
    },
  })),
  mutant(
    "SRC-29",
    "discard-never-misses",
    "does not look at the number of deleted drafts",
    swallowing("not_found", undefined, "discardDraft"),
  ),

  mutant("SRC-30", "keeps-no-versions", "declares `versions` and keeps none", () => ({
    listVersions: async () => [],
  })),
  mutant("SRC-30", "versions-as-text", "sorts version numbers as text", (sound) => ({
    async listVersions(key) {
      const numbered = (await sound.listVersions(key))
        .reverse()
        .map((version, at) => ({ version, number: `${at + 1}` }));
      return numbered
        .sort((a, b) => b.number.localeCompare(a.number, "en"))
        .map(({ version }) => version);
    },
  })),
  mutant("SRC-30", "drops-author", "does not store the author", (sound) => ({
    save: (scope, doc, options) => sound.save(scope, doc, { ...options, author: undefined }),
  })),

  mutant("SRC-31", "version-by-id-alone", "finds a version without its key", (sound, owners) => ({
    async listVersions(key) {
      const versions = await sound.listVersions(key);
      for (const { id } of versions) owners.set(id, key);
      return versions;
    },
    getVersion: (key, id) =>
      sound.getVersion((owners.get(id) as DocumentRef | undefined) ?? key, id),
  })),
  mutant("SRC-31", "versions-hold-spec-only", "keeps only `spec` in a version", (sound) => ({
    async getVersion(key, id) {
      const old = await sound.getVersion(key, id);
      return { ...((await sound.get(key))?.doc ?? old), spec: old.spec };
    },
  })),
  mutant(
    "SRC-31",
    "history-outlives-document",
    "leaves the versions when it deletes",
    (sound, orphans) => ({
      async delete(key, options) {
        orphans.set(JSON.stringify(key), await sound.listVersions(key));
        return sound.delete(key, options);
      },
      listVersions: async (key) => [
        ...(await sound.listVersions(key)),
        ...((orphans.get(JSON.stringify(key)) ?? []) as []),
      ],
    }),
  ),
];
