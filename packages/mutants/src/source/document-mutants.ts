import { invalidInput, type ServedDocument, type SourceDocument } from "@portproof/core";
import { isJsonObject } from "@portproof/core/internal";
import { codedError, roundTrip } from "../shared/faults.js";
import { fallible, MIGRATIONS, migrating } from "./backend.js";
import {
  byUnits,
  intercepting,
  MEMBERS,
  mappingTenants,
  mutant,
  type Overrides,
  refTo,
  type SourceMutant,
  storing,
  swallowing,
} from "./wrap.js";

const reviving = (revive: (key: string, value: unknown) => unknown): Overrides =>
  storing((doc) => JSON.parse(JSON.stringify(doc), revive));

const listingBy =
  (compare: (a: SourceDocument, b: SourceDocument) => number): Overrides =>
  (sound) => ({
    list: async (...args) => (await sound.list(...args)).sort(compare),
  });

/** Stores each name as `encode` leaves it. */
const encodingNames =
  (encode: (name: string) => string): Overrides =>
  (sound) => ({
    ...storing((doc) => ({
      ...doc,
      metadata: { ...doc.metadata, name: encode(doc.metadata.name) },
    }))(sound, new Map()),
    get: (key) => sound.get({ ...key, name: encode(key.name) }),
  });

/** Serves `get` from an index whose keys are made by `idOf`. */
const indexedBy =
  (idOf: (key: ReturnType<typeof refTo>) => string): Overrides =>
  (sound, index) => ({
    async save(scope, doc, options) {
      const key = refTo(scope, doc, options?.tenant);
      index.set(idOf(key), key);
      return sound.save(scope, doc, options);
    },
    get: (key) => sound.get((index.get(idOf(key)) as typeof key | undefined) ?? key),
  });

const cachingGet: Overrides = (sound) => {
  const cache = new Map<string, ServedDocument | null>();
  return {
    async get(key) {
      const id = JSON.stringify(key);
      if (!cache.has(id)) cache.set(id, await sound.get(key));
      return cache.get(id) ?? null;
    },
  };
};

export const documentMutants: SourceMutant[] = [
  mutant(
    "SRC-01",
    "ignores-tenant",
    "has no overlays, and drops the `tenant` option",
    (sound, shared) => ({
      ...mappingTenants(() => undefined)(sound, shared),
      capabilities: { ...sound.capabilities, tenants: false },
      listOverlay: undefined,
    }),
  ),
  mutant("SRC-01", "ignores-if-match", "has no conditions, and drops `ifMatch`", (sound) => ({
    capabilities: { ...sound.capabilities, conditional: false },
    async save(scope, doc, options) {
      if (options?.ifAbsent) throw codedError("unsupported");
      return sound.save(scope, doc, { ...options, ifMatch: undefined });
    },
  })),
  mutant(
    "SRC-01",
    "stubs-versions",
    "has no history, and lists none instead of refusing",
    (sound) => ({
      capabilities: { ...sound.capabilities, versions: false },
      listVersions: async () => [],
      getVersion: undefined,
    }),
  ),
  mutant("SRC-01", "lacks-a-member", "declares `drafts` without `discardDraft`", () => ({
    discardDraft: undefined,
  })),

  mutant(
    "SRC-02",
    "known-fields-only",
    "stores four columns and nothing else",
    storing(({ apiVersion, kind, metadata, spec }) => ({ apiVersion, kind, metadata, spec })),
  ),
  mutant(
    "SRC-02",
    "drops-nulls",
    "leaves out fields that are null",
    reviving((_, value) =>
      isJsonObject(value)
        ? Object.fromEntries(Object.entries(value).filter(([, field]) => field !== null))
        : value,
    ),
  ),
  mutant(
    "SRC-02",
    "fifteen-digits",
    "prints numbers with 15 digits",
    reviving((_, value) => (typeof value === "number" ? Number(value.toPrecision(15)) : value)),
  ),
  mutant(
    "SRC-02",
    "unquoted-yaml",
    "reads the string `no` back as false",
    reviving((_, value) => (value === "no" ? false : value)),
  ),
  mutant(
    "SRC-02",
    "assigns-keys",
    "copies `spec` by assignment, which loses `__proto__`",
    storing((doc) => ({ ...doc, spec: { ...Object.assign({}, doc.spec) } })),
  ),
  mutant(
    "SRC-02",
    "strips-nul",
    "removes U+0000 so that Postgres takes the text",
    reviving((_, value) => (typeof value === "string" ? value.replaceAll("\0", "") : value)),
  ),

  mutant("SRC-03", "miss-is-an-error", "passes ENOENT on", (sound) => ({
    get: async (key) => (await sound.get(key)) ?? Promise.reject(codedError("ENOENT")),
  })),
  mutant(
    "SRC-03",
    "read-creates-scope",
    "creates a scope's map when it is first listed",
    (sound) => {
      const touched = new Set<string>();
      return {
        list: (scope, options) => sound.list(scope, options).finally(() => touched.add(scope)),
        listScopes: async (options) => [
          ...new Set([...(await sound.listScopes(options)), ...touched]),
        ],
      };
    },
  ),
  {
    breaks: "SRC-03",
    name: "outage-is-a-miss",
    mistake: "catches every error in `get` and answers null",
    fixture: fallible((error, member, damaged) =>
      member === "get" && !damaged ? null : Promise.reject(error),
    ),
  },
  {
    breaks: "SRC-03",
    name: "skips-corrupt-records",
    mistake: "leaves records that do not parse out of a list",
    fixture: fallible((error, member, damaged) =>
      member === "list" && damaged ? [] : Promise.reject(error),
    ),
  },

  mutant(
    "SRC-04",
    "lists-by-locale",
    "sorts with localeCompare",
    listingBy((a, b) => a.metadata.name.localeCompare(b.metadata.name, "en")),
  ),
  mutant(
    "SRC-04",
    "lists-by-utf16",
    "sorts with `<`",
    listingBy((a, b) => byUnits(a.kind, b.kind) || byUnits(a.metadata.name, b.metadata.name)),
  ),
  mutant("SRC-04", "no-kinds-is-all", "reads `kinds: []` as no condition", (sound) => ({
    list: (scope, options) =>
      sound.list(scope, { ...options, kinds: options?.kinds?.length ? options.kinds : undefined }),
  })),
  mutant("SRC-04", "first-page-only", "lists one page of 1,000 keys", (sound) => ({
    listKeys: async (...args) => (await sound.listKeys(...args)).slice(0, 1000),
  })),

  mutant(
    "SRC-05",
    "keeps-empty-scopes",
    "lists the folder of a scope that was emptied",
    (sound) => {
      const folders = new Set<string>();
      return {
        delete: (key, options) =>
          sound.delete(key, options).then(() => void folders.add(key.scope)),
        listScopes: async (options) => [
          ...new Set([...(await sound.listScopes(options)), ...folders]),
        ],
      };
    },
  ),
  mutant(
    "SRC-05",
    "base-scopes-only",
    "ignores the tenant in `listScopes`",
    mappingTenants(() => undefined, ["listScopes"]),
  ),
  mutant("SRC-05", "scopes-by-utf16", "uses the default sort", (sound) => ({
    listScopes: async (options) => (await sound.listScopes(options)).sort(),
  })),

  mutant("SRC-06", "returns-cached-object", "hands out the object in its cache", cachingGet),
  mutant(
    "SRC-06",
    "copies-after-await",
    "connects first, and copies the document then",
    (sound) => ({ save: (...args) => roundTrip().then(() => sound.save(...args)) }),
  ),
  mutant(
    "SRC-06",
    "slices-buffers",
    "copies an entry with Buffer's `slice`, which shares memory",
    (sound) => ({
      writeEntry(key, entry) {
        const copy = { ...entry, bytes: entry.bytes.slice() };
        return roundTrip().then(() => sound.writeEntry(key, copy));
      },
    }),
  ),
  mutant("SRC-06", "sorts-the-argument", "sorts `kinds` in place", (sound) => ({
    list: (scope, options) =>
      sound.list(scope, { ...options, kinds: (options?.kinds as string[] | undefined)?.sort() }),
  })),

  mutant("SRC-07", "close-does-nothing", "keeps answering after `close`", () => ({
    close: async () => {},
  })),
  mutant("SRC-07", "second-close-throws", "ends its pool again", (sound) => ({
    close: () => sound.listScopes().then(() => sound.close()),
  })),
  mutant("SRC-07", "ends-shared-pool", "ends the connection that it was given", (sound, pool) => ({
    ...intercepting(sound, (call, args) =>
      pool.has("ended") ? Promise.reject(codedError("closed")) : call(...args),
    ),
    close: async () => void pool.set("ended", true),
  })),

  mutant("SRC-08", "merges-on-save", "spreads the new spec over the old", (sound) => ({
    async save(scope, doc, options) {
      const old = await sound.get(refTo(scope, doc, options?.tenant));
      return sound.save(scope, { ...doc, spec: { ...old?.doc.spec, ...doc.spec } }, options);
    },
  })),
  mutant("SRC-08", "never-invalidates", "caches `get`, misses included", cachingGet),

  mutant(
    "SRC-09",
    "deletes-by-prefix",
    "deletes every name that starts with the given one",
    (sound) => ({
      async delete(key, options) {
        await sound.delete(key, options);
        for (const other of await sound.listKeys(key.scope))
          if (other.name.startsWith(key.name)) await sound.delete(other);
      },
    }),
  ),
  mutant(
    "SRC-09",
    "delete-never-misses",
    "does not look at the number of deleted rows",
    swallowing("not_found", undefined, "delete"),
  ),

  mutant(
    "SRC-10",
    "trusts-stringify",
    "lets JSON.stringify turn NaN into null",
    reviving((_, value) => value),
  ),
  mutant(
    "SRC-10",
    "default-api-version",
    "fills in a missing apiVersion",
    storing((doc) => doc && { ...doc, apiVersion: doc.apiVersion ?? "v1" }),
  ),
  mutant(
    "SRC-10",
    "clears-before-checking",
    "removes the old entries before it checks the document",
    (sound) => ({
      async save(scope, doc, options) {
        const old = options?.entries && doc?.metadata && (await sound.get(refTo(scope, doc)));
        if (old) await sound.save(scope, old.doc, { entries: [] });
        return sound.save(scope, doc, options);
      },
    }),
  ),

  mutant("SRC-11", "deletes-then-inserts", "replaces a document in two statements", (sound) => ({
    async save(scope, doc, options) {
      await sound.delete(refTo(scope, doc, options?.tenant)).catch(() => {});
      await roundTrip();
      return sound.save(scope, doc, options);
    },
  })),
  mutant(
    "SRC-11",
    "rewrites-one-index",
    "reads a scope's index, adds to it and writes it back",
    (sound, indexes) => ({
      async save(scope, doc, options) {
        const names = (indexes.get(scope) ?? []) as string[];
        const etag = await sound.save(scope, doc, options);
        indexes.set(scope, [...names, doc.metadata.name]);
        return etag;
      },
      listKeys: async (scope, options) =>
        (await sound.listKeys(scope, options)).filter(({ name }) =>
          (indexes.get(scope) as string[]).includes(name),
        ),
    }),
  ),

  mutant(
    "SRC-12",
    "key-without-api-version",
    "indexes by scope, kind and name",
    indexedBy(({ scope, kind, name, tenant }) => [scope, kind, name, tenant].join("/")),
  ),
  mutant(
    "SRC-12",
    "serves-first-match",
    "takes the first row when apiVersion is left out",
    (sound) => ({
      async get(key) {
        const first = (await sound.listKeys(key.scope, { tenant: key.tenant })).find(
          ({ kind, name }) => kind === key.kind && name === key.name,
        );
        return sound.get({ ...key, apiVersion: key.apiVersion ?? first?.apiVersion });
      },
    }),
  ),
  mutant("SRC-12", "query-ignores-api-version", "drops a query's apiVersion", (sound) => ({
    query: (scope, kind, query) => sound.query(scope, kind, { ...query, apiVersion: undefined }),
  })),

  mutant(
    "SRC-13",
    "lower-cases-names",
    "lower-cases names",
    encodingNames((name) => name.toLowerCase()),
  ),
  mutant(
    "SRC-13",
    "normalises-names",
    "normalises names to NFC",
    encodingNames((name) => name.normalize()),
  ),
  mutant(
    "SRC-13",
    "joins-with-colon",
    "joins the parts of a key with `:`",
    indexedBy(({ tenant, scope, kind, name, apiVersion }) =>
      [tenant, scope, kind, name, apiVersion].join(":"),
    ),
  ),
  mutant(
    "SRC-13",
    "flattens-api-version",
    "replaces `/` in an apiVersion with `_`",
    indexedBy((key) =>
      [key.tenant, key.scope, key.kind, key.name, key.apiVersion?.replaceAll("/", "_")].join("/"),
    ),
  ),

  mutant(
    "SRC-14",
    "checks-writes-only",
    "takes a bad name in `get` for a miss",
    swallowing("invalid_input", null, "get"),
  ),
  mutant(
    "SRC-14",
    "unchecked-versions",
    "forgets the check in `listVersions`",
    swallowing("invalid_input", [], "listVersions"),
  ),
  mutant("SRC-14", "blames-the-name", "reports every bad part of a key as its name", (sound) =>
    intercepting(sound, (call, args) =>
      call(...args).catch((error) => {
        throw error.field?.startsWith("key.") ? invalidInput("key.name", "is invalid") : error;
      }),
    ),
  ),
  mutant(
    "SRC-14",
    "empty-tenant-is-base",
    "tests the tenant for truth",
    mappingTenants((tenant) => tenant || undefined, MEMBERS),
  ),

  mutant(
    "SRC-15",
    "skips-dot-files",
    "takes names that start with a dot for hidden files",
    (sound) => ({
      list: async (...args) =>
        (await sound.list(...args)).filter(({ metadata }) => !metadata.name.startsWith(".")),
    }),
  ),
  mutant(
    "SRC-15",
    "encoded-name-too-long",
    "percent-encodes a name into one file name",
    storing((doc) => {
      if (encodeURIComponent(doc.metadata.name).length > 255) throw codedError("ENAMETOOLONG");
      return doc;
    }),
  ),
  mutant(
    "SRC-15",
    "reserves-a-scope",
    "keeps overlays in a folder named `tenants`, and hides it",
    (sound) => ({
      listScopes: async (options) =>
        (await sound.listScopes(options)).filter((scope) => scope !== "tenants"),
    }),
  ),

  mutant(
    "SRC-32",
    "ledger-in-the-object",
    "remembers migrations per handle",
    migrating(() => {
      const pending = [...MIGRATIONS];
      return async () => pending.splice(0);
    }),
  ),
  mutant(
    "SRC-32",
    "migrates-without-lock",
    "reads the ledger, applies, and records afterwards",
    migrating((ledger) => async () => {
      const pending = MIGRATIONS.filter((id) => !ledger.has(id));
      await roundTrip();
      for (const id of pending) ledger.set(id, true);
      return pending;
    }),
  ),
  mutant(
    "SRC-32",
    "reports-no-migration",
    "runs CREATE IF NOT EXISTS and reports nothing",
    migrating(() => async () => []),
  ),
];
