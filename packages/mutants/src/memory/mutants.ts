import type { MemoryFixture } from "@portproof/contracts";
import { HashEmbedder, type ServedDocument, type SourceDocument } from "@portproof/core";
import { codedError, roundTrip } from "../shared/faults.js";
import { type MemoryMutant, mutant, onSave, stackWith, withSearch, withSource } from "./stacks.js";

function revived(revive: (key: string, value: unknown) => unknown): MemoryFixture {
  return onSave((spec) => JSON.parse(JSON.stringify(spec), revive));
}

function withEmbed(
  embed: (sound: HashEmbedder, texts: readonly string[]) => Promise<number[][]>,
): MemoryFixture {
  const sound = new HashEmbedder();
  const embedder = {
    modelId: "stand-in",
    dims: sound.dims,
    embed: (texts: readonly string[]) => embed(sound, texts),
  };
  const { create } = stackWith({});
  return { create: async (context) => ({ ...(await create(context)), embedder }) };
}

function cachingGets(clearedBy: "save" | "delete"): MemoryFixture {
  return withSource((sound) => {
    const cache = new Map<string, ServedDocument>();
    return {
      async get(key) {
        const served = cache.get(JSON.stringify(key)) ?? (await sound.get(key));
        if (served) cache.set(JSON.stringify(key), served);
        return served;
      },
      save(scope, doc, options) {
        if (clearedBy === "save") {
          for (const [id, held] of cache)
            if (held.doc.metadata.name === doc.metadata.name) cache.delete(id);
        }
        return sound.save(scope, doc, { tenant: options?.tenant });
      },
    };
  });
}

export const mutants: MemoryMutant[] = [
  mutant(
    "MEM-01",
    "drops-unknown-fields",
    "has a column per known field",
    onSave(({ custom_field: _, ...spec }) => spec),
  ),
  mutant(
    "MEM-01",
    "stamps-wall-clock",
    "sets `createdAt` itself",
    onSave((spec) => ({ ...spec, createdAt: new Date().toISOString() })),
  ),
  mutant(
    "MEM-01",
    "drops-falsy",
    "leaves out 0, false and the empty string",
    revived((_, value) => value || undefined),
  ),
  mutant(
    "MEM-01",
    "normalises-times",
    "stores timestamps as dates",
    revived((key, value) =>
      key === "createdAt" ? new Date(value as string).toISOString() : value,
    ),
  ),
  mutant(
    "MEM-04",
    "merges-on-save",
    "patches the stored document",
    onSave((spec, served) => ({ ...served, ...spec })),
  ),
  mutant(
    "MEM-04",
    "clears-valid-to",
    "revives a closed row on upsert",
    onSave((spec, served) => (served?.validTo ? { ...spec, validTo: undefined } : spec)),
  ),
  mutant(
    "MEM-05",
    "requires-title",
    "has a NOT NULL title column",
    withSearch((sound) => ({
      index: async (records) =>
        records.every(({ title }) => title)
          ? sound.index(records)
          : Promise.reject(new Error("title is null")),
    })),
  ),
  mutant(
    "MEM-06",
    "indexes-nothing",
    "buffers records and never flushes",
    withSearch(() => ({ index: async () => {} })),
  ),
  mutant(
    "MEM-06",
    "distance-as-score",
    "hands on the distance as the score",
    withSearch((sound) => ({
      search: async (request) =>
        (await sound.search(request)).map((hit) => ({
          ...hit,
          score: 1.001 - (hit.similarity ?? 0),
        })),
    })),
  ),
  mutant(
    "MEM-06",
    "query-as-syntax",
    "passes the query to a full-text parser",
    withSearch((sound) => ({
      search: async (request) =>
        /[,?]/.test(request.query)
          ? Promise.reject(new Error("syntax error"))
          : sound.search(request),
    })),
  ),
  mutant(
    "MEM-06",
    "one-index-for-all-scopes",
    "leaves the scope out of the key",
    withSearch((sound) => ({
      index: (records) => sound.index(records.map((record) => ({ ...record, scope: "all" }))),
      search: async (request) =>
        (await sound.search({ ...request, scope: "all" })).map((hit) => ({
          ...hit,
          scope: request.scope,
        })),
    })),
  ),
  mutant(
    "MEM-07",
    "default-limit",
    "returns its framework's default of 4 hits",
    withSearch((sound) => ({ search: (request) => sound.search({ ...request, k: 4 }) })),
  ),
  mutant(
    "MEM-09",
    "ties-by-chance",
    "has no tie-break, so equal records swap places",
    withSearch((sound) => {
      let calls = 0;
      return {
        async search(request) {
          const hits = await sound.search(request);
          const order =
            calls++ % 2
              ? hits
              : hits.toSorted(
                  (a, b) => (b.similarity ?? 0) - (a.similarity ?? 0) || (a.name < b.name ? 1 : -1),
                );
          return order.map((hit, at) => ({ ...hit, score: 1 / (at + 1) }));
        },
      };
    }),
  ),
  mutant(
    "MEM-11",
    "embeds-first-text-only",
    "answers a batch with one vector",
    withEmbed((sound, texts) => sound.embed(texts.slice(0, 1))),
  ),
  mutant(
    "MEM-11",
    "embeds-out-of-order",
    "pairs vectors with texts by arrival",
    withEmbed((sound, texts) => sound.embed(texts.toReversed())),
  ),
  mutant(
    "MEM-11",
    "distance-as-similarity",
    "reports the cosine distance as `similarity`",
    withSearch((sound) => ({
      search: async (request) =>
        (await sound.search(request)).map((hit) => ({
          ...hit,
          similarity: 1 - (hit.similarity ?? 0),
        })),
    })),
  ),
  mutant("MEM-12", "lists-without-contents", "lists keys, and leaves the specs for `get`", {
    create: async (context) => ({
      source: (
        await withSource((sound) => ({
          list: async (...args) => (await sound.list(...args)).map((doc) => ({ ...doc, spec: {} })),
        })).create(context)
      ).source,
    }),
  }),
  mutant(
    "MEM-13",
    "versions-every-save",
    "says `unversionedSaves`, and ignores the option",
    withSource((sound) => ({
      save: (scope, doc, { unversioned: _, ...options } = {}) => sound.save(scope, doc, options),
    })),
  ),
  mutant(
    "MEM-13",
    "float32-numbers",
    "stores numbers as `real`",
    revived((_, value) => (typeof value === "number" ? Math.fround(value) : value)),
  ),
  mutant(
    "MEM-13",
    "etag-never-matches",
    "quotes the etag on the way out only",
    withSource((sound) => ({
      get: async (key) =>
        sound.get(key).then((served) => served && { ...served, etag: `"${served.etag}"` }),
    })),
  ),
  mutant(
    "MEM-15",
    "hides-closed-rows",
    "treats `validTo` as a soft delete",
    withSource((sound) => ({
      get: async (key) =>
        sound.get(key).then((served) => (served?.doc.spec.validTo ? null : served)),
    })),
  ),
  mutant("MEM-17", "stale-read-cache", "does not clear its cache on save", cachingGets("delete")),
  mutant(
    "MEM-18",
    "caps-hits-at-40",
    "returns at most its default candidate list",
    withSearch((sound) => ({
      search: async (request) => (await sound.search(request)).slice(0, 40),
    })),
  ),
  mutant("MEM-19", "serves-deleted", "does not clear its cache on delete", cachingGets("save")),
  mutant(
    "MEM-19",
    "throws-on-miss",
    "rejects a get of what is not there",
    withSource((sound) => ({
      get: async (key) => (await sound.get(key)) ?? Promise.reject(codedError("not_found")),
    })),
  ),
  mutant(
    "MEM-20",
    "lists-one-page",
    "lists under a default limit of 100",
    withSource((sound) => ({
      list: async (scope, options) => (await sound.list(scope, options)).slice(0, 100),
    })),
  ),
  mutant(
    "MEM-21",
    "stale-list-cache",
    "lists a scope once and keeps the answer",
    withSource((sound) => {
      const lists = new Map<string, SourceDocument[]>();
      return {
        async list(scope, options) {
          const id = JSON.stringify([scope, options]);
          if (!lists.has(id)) lists.set(id, await sound.list(scope, options));
          return lists.get(id) ?? [];
        },
      };
    }),
  ),
  mutant(
    "MEM-22",
    "keeps-old-text",
    "inserts with ON CONFLICT DO NOTHING",
    withSearch((sound) => {
      const held = new Set<string>();
      return {
        index: (records) =>
          sound.index(
            records.filter(
              ({ text: _, ...key }) =>
                !held.has(JSON.stringify(key)) && held.add(JSON.stringify(key)),
            ),
          ),
      };
    }),
  ),
  mutant(
    "MEM-22",
    "indexes-one-page",
    "sends only the first 100 of a batch",
    withSearch((sound) => ({ index: (records) => sound.index(records.slice(0, 100)) })),
  ),
  mutant(
    "MEM-24",
    "index-ignores-tenant",
    "leaves the tenant out of the record's key",
    withSearch((sound) => ({
      index: (records) => sound.index(records.map(({ tenant: _, ...record }) => record)),
    })),
  ),
  mutant(
    "MEM-24",
    "search-ignores-tenant",
    "searches the base alone",
    withSearch((sound) => ({ search: ({ tenant: _, ...request }) => sound.search(request) })),
  ),
  mutant(
    "MEM-24",
    "case-blind-tenants",
    "compares tenants under a case-blind collation",
    withSource((sound) => ({
      listOverlay: (scope, tenant) => sound.listOverlay(scope, tenant.toLowerCase()),
    })),
  ),
  mutant(
    "MEM-25",
    "overlay-lists-base",
    "serves the merged view from `listOverlay`",
    withSource((sound) => ({
      listOverlay: (scope, tenant) => sound.list(scope, { tenant }),
    })),
  ),
  mutant(
    "MEM-25",
    "layer-from-request",
    "reports `overlay` whenever a tenant asks",
    withSource((sound) => ({
      get: async (key) =>
        sound
          .get(key)
          .then((served) => served && { ...served, layer: key.tenant ? "overlay" : "base" }),
    })),
  ),
  mutant(
    "MEM-26",
    "if-absent-sees-base",
    "tests `ifAbsent` against the merged view",
    withSource((sound) => ({
      async save(scope, doc, options) {
        const key = { scope, kind: doc.kind, name: doc.metadata.name, tenant: options?.tenant };
        if (options?.ifAbsent && (await sound.get(key))) throw codedError("already_exists");
        return sound.save(scope, doc, options);
      },
    })),
  ),
  mutant(
    "MEM-27",
    "writes-behind",
    "resolves a save before it is stored",
    withSource((sound) => ({
      async save(scope, doc, options) {
        const write = (): Promise<string> => sound.save(scope, doc, { tenant: options?.tenant });
        if (!options?.ifMatch) return write();
        roundTrip().then(write);
        return "pending";
      },
    })),
  ),
  mutant(
    "MEM-28",
    "ignores-if-match",
    "declares `conditional` and writes regardless",
    withSource((sound) => ({
      save: (scope, doc, { ifMatch: _, ...options } = {}) => sound.save(scope, doc, options),
    })),
  ),
  mutant(
    "MEM-28",
    "ignores-if-absent",
    "upserts under `ifAbsent`",
    withSource((sound) => ({
      save: (scope, doc, { ifAbsent: _, ...options } = {}) => sound.save(scope, doc, options),
    })),
  ),
  mutant(
    "MEM-28",
    "checks-then-writes",
    "compares the etag, awaits, then writes",
    withSource((sound) => ({
      async save(scope, doc, { ifMatch, ...options } = {}) {
        const served = await sound.get({
          scope,
          kind: doc.kind,
          name: doc.metadata.name,
          tenant: options.tenant,
        });
        if (ifMatch && ifMatch !== served?.etag) throw codedError("stale_write");
        await roundTrip();
        return sound.save(scope, doc, options);
      },
    })),
  ),
];
