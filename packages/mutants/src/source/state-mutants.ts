import type { BundleEntryInput, DocumentRef } from "@portproof/core";
import { roundTrip } from "../shared/faults.js";
import { fallible } from "./backend.js";
import { etagsFrom } from "./etags.js";
import {
  intercepting,
  type Member,
  mutant,
  type Overrides,
  refTo,
  type SourceMutant,
} from "./wrap.js";

const WRITES: Member[] = [
  "save",
  "delete",
  "writeEntry",
  "deleteEntry",
  "saveDraft",
  "publish",
  "discardDraft",
];
const CAPS = [30, 100, 500, 1000];

/** Keeps what `read` answered under `keyOf` its arguments, until one of `clearedBy` is called. */
function caching(
  read: Member,
  clearedBy: Member[],
  keyOf: (args: unknown[]) => unknown = (args) => args,
): Overrides {
  return (sound, cache) => ({
    ...intercepting(sound, (call, args) => call(...args).finally(() => cache.clear()), clearedBy),
    ...intercepting(
      sound,
      async (call, args) => {
        const id = JSON.stringify(keyOf(args));
        if (!cache.has(id)) cache.set(id, await call(...args));
        return structuredClone(cache.get(id));
      },
      [read],
    ),
  });
}

const without = (option: string, options: unknown): object => ({
  ...Object(options),
  [option]: undefined,
});

const STALE: [read: Member, write: Member][] = [
  ["list", "publish"],
  ["count", "delete"],
  ["query", "publish"],
  ["listOverlay", "delete"],
  ["listEntries", "deleteEntry"],
  ["readEntry", "writeEntry"],
  ["listDrafts", "discardDraft"],
  ["listVersions", "publish"],
];

const capped = (breaks: string, read: Member): SourceMutant[] =>
  CAPS.map((cap) =>
    mutant(
      breaks,
      `${read}-stops-at-${cap}`,
      `gives at most ${cap} items in \`${read}\``,
      (sound) =>
        intercepting(sound, async (call, args) => ((await call(...args)) as []).slice(0, cap), [
          read,
        ]),
    ),
  );

const weakHash = (text: string): number =>
  [...text].reduce((hash, letter) => (31 * hash + letter.charCodeAt(0)) | 0, 0);

/** Mistakes that show only after other calls, or past a round number. */
export const stateMutants: SourceMutant[] = [
  ...STALE.map(([read, write]) =>
    mutant(
      "SRC-33",
      `${read}-stale-after-${write}`,
      `caches \`${read}\`, and \`${write}\` does not clear the cache`,
      caching(
        read,
        WRITES.filter((one) => one !== write),
      ),
    ),
  ),
  ...["tenant", "apiVersion", "filter", "orderBy", "offset", "limit", "select"].map((option) =>
    mutant(
      "QRY-12",
      `query-cached-without-${option}`,
      `caches a query under a key that leaves out \`${option}\``,
      caching("query", WRITES, ([scope, kind, query]) => [scope, kind, without(option, query)]),
    ),
  ),
  mutant(
    "QRY-12",
    "select-on-the-first-page",
    "drops `select` once there is an offset",
    (sound) => ({
      query: (scope, kind, query) =>
        sound.query(scope, kind, query?.offset ? without("select", query) : query),
    }),
  ),
  mutant(
    "QRY-12",
    "groups-ignore-api-version",
    "leaves the apiVersion out of a grouped count",
    (sound) => ({
      count: (scope, kind, query) =>
        sound.count(scope, kind, query?.groupBy ? without("apiVersion", query) : query),
    }),
  ),
  ...CAPS.map((cap) =>
    mutant("QRY-12", `limit-lowered-to-${cap}`, `lowers a limit to ${cap} in silence`, (sound) => ({
      query: (scope, kind, query) =>
        sound.query(scope, kind, { ...query, limit: query?.limit && Math.min(query.limit, cap) }),
    })),
  ),
  ...capped("SRC-30", "listVersions"),
  ...capped("SRC-27", "listEntries"),
  ...(["listDrafts", "listOverlay", "listScopes"] as const).flatMap((read) =>
    capped("SRC-04", read).slice(-1),
  ),
  {
    breaks: "SRC-03",
    name: "swallows-a-failed-save",
    mistake: "logs the error of a save, and resolves",
    fixture: fallible((error, member) => (member === "save" ? "etag" : Promise.reject(error))),
  },
  mutant(
    "SRC-08",
    "undefined-entries-clear",
    "tests whether the key `entries` is there",
    (sound) => ({
      save: (scope, doc, options = {}) =>
        sound.save(
          scope,
          doc,
          "entries" in options ? { ...options, entries: options.entries ?? [] } : options,
        ),
    }),
  ),
  mutant("SRC-10", "spec-unchecked", "takes a missing `spec` for an empty one", (sound) => ({
    save: (scope, doc, options) =>
      sound.save(scope, doc && { ...doc, spec: doc.spec ?? {} }, options),
  })),
  mutant(
    "SRC-11",
    "looks-then-deletes",
    "checks for the document, and deletes it later",
    (sound) => ({
      async delete(key, options) {
        if (!(await sound.get(key))) return sound.delete(key, options);
        await roundTrip();
        await sound.delete(key, options).catch(() => {});
      },
    }),
  ),
  mutant(
    "SRC-12",
    "entries-of-the-first-match",
    "lists the entries of any match for a bare key",
    (sound) => ({
      async listEntries(key) {
        const first = (await sound.listKeys(key.scope)).find(({ name }) => name === key.name);
        return sound.listEntries({ apiVersion: first?.apiVersion, ...key });
      },
    }),
  ),
  mutant(
    "SRC-17",
    "etag-of-a-weak-hash",
    "hashes with `31 * h + c`",
    etagsFrom((doc) => `${weakHash(JSON.stringify(doc))}`),
  ),
  mutant(
    "SRC-19",
    "star-matches-any-etag",
    "takes the etag `*` for no condition, as HTTP does",
    (sound) => ({
      save: (scope, doc, options) =>
        sound.save(scope, doc, options?.ifMatch === "*" ? without("ifMatch", options) : options),
    }),
  ),
  mutant(
    "SRC-27",
    "save-rewrites-the-entries",
    "reads the entries, and saves them again",
    (sound) => ({
      async save(scope, doc, options) {
        const key: DocumentRef = refTo(scope, doc, options?.tenant);
        const paths = await sound.listEntries(key).catch(() => []);
        const entries: BundleEntryInput[] = await Promise.all(
          paths.map((path) => sound.readEntry(key, path)),
        );
        await roundTrip();
        return sound.save(scope, doc, { entries, ...options });
      },
    }),
  ),
  mutant(
    "SRC-27",
    "flag-belongs-to-the-bytes",
    "keeps one row for equal bytes, with its flag",
    (sound, flags) => ({
      async readEntry(key, path) {
        const entry = await sound.readEntry(key, path);
        if (!flags.has(`${entry.bytes}`)) flags.set(`${entry.bytes}`, entry.executable);
        return { ...entry, executable: flags.get(`${entry.bytes}`) as boolean };
      },
    }),
  ),
  mutant("SRC-28", "drafts-by-locale", "sorts drafts with localeCompare", (sound) => ({
    listDrafts: async (...args) =>
      (await sound.listDrafts(...args)).sort(
        (a, b) => a.kind.localeCompare(b.kind) || a.metadata.name.localeCompare(b.metadata.name),
      ),
  })),
  mutant(
    "SRC-29",
    "save-drops-the-draft",
    "shares `publish`'s code in `save`, and so removes the draft",
    (sound) => ({
      async save(scope, doc, options) {
        const etag = await sound.save(scope, doc, options);
        await sound.discardDraft(refTo(scope, doc, options?.tenant)).catch(() => {});
        return etag;
      },
    }),
  ),
  mutant(
    "SRC-31",
    "empty-id-is-the-newest",
    "takes an empty id for the newest version",
    (sound) => ({
      getVersion: async (key, id) =>
        sound.getVersion(key, id || ((await sound.listVersions(key))[0]?.id ?? "")),
    }),
  ),
];
