import type {
  ErasableProfile,
  FactObservation,
  ObservationResult,
  ProfileFact,
  ProfileStore,
  Scope,
} from "@portproof/core";
import { defineTable, slot } from "@portproof/probes";
import {
  idField,
  idKey,
  PLAIN_KEY,
  PLAIN_SCOPE,
  SCOPE_SLOTS,
  STORE_TABLE,
  scopeOf,
  timeField,
} from "../stores/tables.js";
import { currentFacts, seen } from "./probes.js";
import type { ProfileShape } from "./shape.js";

const table = defineTable<ProfileShape>();

/** `write` and `batch`, for rows that each make one observation. */
function observing<Row extends Scope>(observationOf: (row: Row) => FactObservation) {
  const call = (store: ProfileStore, rows: Row[]): Promise<unknown> =>
    store.observe(scopeOf(rows[0] as Row), rows.map(observationOf));
  return {
    ...STORE_TABLE,
    write: (store: ProfileStore, row: Row) => call(store, [row]),
    batch: { most: 1000, atomic: true, call },
    replay: "ignored" as const,
    isRepeat: (results: ObservationResult[]) => results[0]?.outcome === "replayed",
  };
}

const standing = (facts: ProfileFact[]): ProfileFact[] =>
  facts.filter(({ state, value }) => state !== "invalidated" || value != null);

const invalidateAll = {
  by: ["org", "uid"],
  needs: ["erasable"],
  call: (store: ProfileStore, row: Scope) =>
    (store as ProfileStore & ErasableProfile).invalidateAll(scopeOf(row)),
} as const;

type Fact = Scope & FactObservation & { sourceEpisodeIds: string[] };

export const facts = table<Fact>({
  ...observing<Fact>(({ org, uid, ...observation }) => observation),
  slots: {
    ...SCOPE_SLOTS,
    key: idKey(),
    value: slot.json({ invalid: [undefined] }),
    confidence: slot.number({ min: 0, max: 1, invalid: [1.1] }),
    at: timeField(),
    sourceEpisodeIds: slot.list(idField(), {
      except: { repeats: "sources are a set" },
      normalise: (ids) => (Array.isArray(ids) ? ids.toSorted() : ids),
    }),
  },
  reads: {
    get: {
      by: ["org", "uid"],
      most: 1000,
      order: (a, b) => b.confidence - a.confidence,
      call: (store, row) => currentFacts(store, scopeOf(row)),
    },
    history: {
      call: async (store, row) => standing((await store.history(scopeOf(row), row.key)).items),
    },
  },
  changes: { invalidateAll: { ...invalidateAll, final: true } },
});

type Version = Scope & { key: string; value: string; source: string };

const invalidate = (store: ProfileStore, rows: Version[]): Promise<number> =>
  store.invalidateBySource(
    scopeOf(rows[0] as Version),
    rows.map(({ source }) => source),
  );

/** Values that supersede one another, at one confidence. */
const versions = table<Version>({
  name: "version",
  ...observing<Version>(({ key, value, source }) =>
    seen(value, 0.5, { key, sourceEpisodeIds: [source] }),
  ),
  slots: { ...PLAIN_SCOPE, key: PLAIN_KEY, value: slot.key(), source: idField() },
  reads: {
    history: {
      by: ["org", "uid", "key"],
      shows: ["value"],
      order: "written",
      most: 1000,
      async page(store, row, options) {
        // Invalidated versions are no rows here, and may fill a whole page.
        for (let { cursor } = options; ; ) {
          const page = await store.history(scopeOf(row), row.key, {
            ...options,
            ...(cursor && { cursor }),
          });
          const items = standing(page.items);
          const ends = !page.cursor || page.cursor === cursor || page.items.length === 0;
          if (items.length > 0 || ends) return { items, cursor: page.cursor };
          cursor = page.cursor;
        }
      },
    },
  },
  changes: {
    invalidateBySource: {
      by: ["org", "uid", "source"],
      final: true,
      call: (store, row) => invalidate(store, [row]),
      batch: { most: 1000, call: invalidate },
    },
  },
  except: { "many-org": "the facts' table tries many scopes" },
});

type Field = Scope & { field: string; value: FactObservation["value"] };

const setIdentity = (store: ProfileStore, rows: Field[]): Promise<unknown> =>
  store.setIdentity(
    scopeOf(rows[0] as Field),
    Object.fromEntries(rows.map(({ field, value }) => [field, value])),
  );

const identity = table<Field>({
  name: "identity",
  ...STORE_TABLE,
  // With "identity." before it, a name of 247 bytes makes the longest key.
  slots: { ...PLAIN_SCOPE, field: slot.key({ longest: 247 }), value: slot.json() },
  write: (store, row) => setIdentity(store, [row]),
  batch: { most: 1000, call: setIdentity },
  // No read gives more.
  maxRows: () => 1000,
  rewrite: "replaces",
  replay: "ignored",
  reads: {
    get: {
      by: ["org", "uid"],
      most: 1000,
      call: async (store, row) =>
        (await currentFacts(store, scopeOf(row))).map(({ key, value }) => ({
          field: key.replace(/^identity\./, ""),
          value,
        })),
    },
  },
  changes: { invalidateAll },
  except: { "many-org": "the facts' table tries many scopes" },
});

export const profileTables = [facts, versions, identity];
