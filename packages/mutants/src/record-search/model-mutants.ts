import { mutant, type SearchMutant } from "./fixture.js";
import type { Store } from "./provider.js";

const tombstones = new WeakMap<Store, Set<string>>();

export const modelMutants: SearchMutant[] = [
  mutant(
    "MOD-01",
    "tombstone-outlives-reinsert",
    "deletes are logged and applied again on opening, also to a record that was indexed again since",
    ({ sound, store }) => {
      const deleted = tombstones.get(store) ?? new Set();
      tombstones.set(store, deleted);
      return {
        open() {
          sound.open();
          for (const key of deleted) store.rows.delete(key);
        },
        remove(ref) {
          deleted.add(sound.keyOf(ref));
          sound.remove(ref);
        },
      };
    },
  ),
  mutant(
    "MOD-01",
    "overlay-count-drifts",
    "shadowing goes by a count of overlays, which rises again when an overlay is replaced",
    ({ sound, store }) => {
      const counts = new Map([...store.rows.keys()].map((key) => [key, 1]));
      const count = (key: string, by: number): unknown =>
        counts.set(key, (counts.get(key) ?? 0) + by);
      return {
        put(row) {
          count(sound.keyOf(row), 1);
          sound.put(row);
        },
        remove(ref) {
          if (store.rows.has(sound.keyOf(ref))) count(sound.keyOf(ref), -1);
          sound.remove(ref);
        },
        shadowed: (row, { tenant }) =>
          !row.tenant && !!tenant && Boolean(counts.get(sound.keyOf({ ...row, tenant }))),
      };
    },
  ),
  mutant(
    "SRCH-33",
    "shadows-forgotten-on-reopen",
    "which base records are shadowed is kept in memory, and not rebuilt on opening",
    ({ sound }) => {
      const written = new Set<string>();
      return {
        put(row) {
          written.add(sound.keyOf(row));
          sound.put(row);
        },
        shadowed: (row, request) =>
          sound.shadowed(row, request) &&
          written.has(sound.keyOf({ ...row, tenant: request.tenant })),
      };
    },
  ),
];
