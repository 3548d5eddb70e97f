import type { MemoryFixture } from "@portproof/contracts";
import type { DocumentVersion, EmbeddingPort, RecordRef, ServedDocument } from "@portproof/core";
import { roundTrip } from "../shared/faults.js";
import { type MemoryMutant, mutant, onSave, stackWith, withSearch, withSource } from "./stacks.js";

/** A provider that files each record under a key that it has changed. */
function filing(part: keyof RecordRef, change: (text: string) => string): MemoryFixture {
  const filed = <T extends Partial<RecordRef>>(ref: T): T =>
    ref[part] === undefined ? ref : { ...ref, [part]: change(ref[part]) };
  return withSearch((sound) => ({
    index: (records) => sound.index(records.map(filed)),
    delete: (refs) => sound.delete(refs.map(filed)),
    search: async (request) =>
      (await sound.search(filed(request))).map((hit) => ({ ...hit, scope: request.scope })),
  }));
}

/** Serves what this handle read before, until it writes. */
function caching(copy: (served: ServedDocument | null) => ServedDocument | null): MemoryFixture {
  return withSource((sound) => {
    const cache = new Map<string, ServedDocument | null>();
    return {
      async get(key) {
        const id = JSON.stringify(key);
        if (!cache.has(id)) cache.set(id, await sound.get(key));
        return copy(cache.get(id) ?? null);
      },
      save: (...args) => sound.save(...args).finally(() => cache.clear()),
      delete: (...args) => sound.delete(...args).finally(() => cache.clear()),
    };
  });
}

/** Logs each save, as a database does. The dump is that log. */
export function logging(scrubs: boolean, embedder?: EmbeddingPort): MemoryFixture {
  return {
    ...stackWith(
      {
        source(sound) {
          const log = new Map<string, string>();
          return {
            log,
            save: (scope, doc, options) =>
              sound
                .save(scope, doc, options)
                .finally(() => log.set(doc.metadata.name, JSON.stringify(doc))),
            delete: (key) => sound.delete(key).finally(() => scrubs && log.delete(key.name)),
          };
        },
      },
      embedder,
    ),
    dump: ({ source }) => [...Reflect.get(source, "log").values()].join(),
  };
}

const histories = new WeakMap<object, Map<string, DocumentVersion[]>>();

const KEY_FAULTS = {
  "lower-cased": (text: string) => text.toLowerCase(),
  normalised: (text: string) => text.normalize("NFKC"),
  trimmed: (text: string) => text.trim(),
  "cut-at-100": (text: string) => text.slice(0, 100),
};

const TEXT_FAULTS = {
  trimmed: KEY_FAULTS.trimmed,
  normalised: KEY_FAULTS.normalised,
  "cut-at-255": (text: string) => text.slice(0, 255),
};

/** For erasure, ownership, meaning and the probes. */
export const probeMutants: MemoryMutant[] = [
  mutant(
    "MEM-33",
    "index-keeps-record",
    "never removes a record",
    withSearch(() => ({ delete: async () => {} })),
  ),
  mutant(
    "MEM-33",
    "draft-survives",
    "leaves a discarded draft in place",
    withSource(() => ({ discardDraft: async () => {} })),
  ),
  mutant(
    "MEM-33",
    "history-survives",
    "deletes a document, and leaves its versions",
    withSource((sound) => {
      const orphans = histories.get(sound) ?? new Map();
      histories.set(sound, orphans);
      return {
        async delete(key) {
          orphans.set(key.name, await sound.listVersions(key));
          return sound.delete(key);
        },
        listVersions: async (key) => [
          ...(await sound.listVersions(key)),
          ...(orphans.get(key.name) ?? []),
        ],
      };
    }),
  ),
  mutant("MEM-33", "write-log-keeps-text", "leaves erased text in its log", logging(false)),
  mutant(
    "MEM-35",
    "serves-cached-object",
    "hands out what it caches",
    caching((one) => one),
  ),
  mutant("MEM-36", "hash-embedder", "searches with the hash embedder", {
    ...stackWith({}),
    capabilities: { meaning: true },
  }),
  ...(["scope", "tenant", "name"] as const).flatMap((part) =>
    Object.entries(KEY_FAULTS).map(([fault, change]) =>
      mutant(
        "PRB-01",
        `${part}-${fault}`,
        `indexes under a ${part} that is ${fault}`,
        filing(part, change),
      ),
    ),
  ),
  ...["summary", "body"].flatMap((field) =>
    Object.entries(TEXT_FAULTS).map(([fault, change]) =>
      mutant(
        "PRB-02",
        `${field}-${fault}`,
        `stores a ${field} that is ${fault}`,
        onSave((spec) =>
          typeof spec[field] === "string" ? { ...spec, [field]: change(spec[field]) } : spec,
        ),
      ),
    ),
  ),
  mutant(
    "PRB-04",
    "lists-255",
    "lists one page of 255, so that erasing all leaves some",
    withSource((sound) => ({ list: async (...args) => (await sound.list(...args)).slice(0, 255) })),
  ),
  mutant(
    "PRB-07",
    "shares-a-buffer",
    "sends each batch through one shared variable",
    withSearch((sound) => {
      let pending: Parameters<typeof sound.index>[0] = [];
      return {
        async index(records) {
          pending = records;
          await roundTrip();
          return sound.index(pending);
        },
      };
    }),
  ),
  mutant(
    "PRB-08",
    "caches-per-handle",
    "misses what another handle erased",
    caching(structuredClone),
  ),
  mutant(
    "PRB-09",
    "skips-known-text",
    "does not index a text that it once had, though it was deleted",
    withSearch((sound) => {
      const seen = new Set<string>();
      return {
        index: (records) =>
          sound.index(
            records.filter(
              (one) => !seen.has(JSON.stringify(one)) && seen.add(JSON.stringify(one)),
            ),
          ),
      };
    }),
  ),
];
