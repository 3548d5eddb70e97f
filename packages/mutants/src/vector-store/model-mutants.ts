import type { vectorStoreContract } from "@portproof/contracts";
import type { Mutant } from "@portproof/kit";
import type { ShapeOf } from "../shared/specimens.js";
import { storeFixture } from "./store.js";

const tombstones = new WeakMap<object, Set<string>>();

export const modelMutants: Mutant<ShapeOf<typeof vectorStoreContract>>[] = [
  {
    breaks: "MOD-01",
    name: "tombstone-outlives-reinsert",
    mistake: "applies its log of deletes on opening, also to a row that was written again since",
    fixture: storeFixture((sound, { table }) => {
      const deleted = tombstones.get(table) ?? new Set();
      tombstones.set(table, deleted);
      for (const id of deleted) table.delete(id);
      return {
        async delete(ids) {
          for (const id of ids) if (table.has(id)) deleted.add(id);
          await sound.delete(ids);
        },
      };
    }),
  },
  {
    breaks: "VEC-11",
    name: "unchanged-row-not-written",
    mistake: "skips a row that equals its last write of that id, and forgets that only on `delete`",
    fixture: storeFixture((sound) => {
      const written = new Map<string, string>();
      return {
        put(row) {
          if (written.get(row.id) !== JSON.stringify(row)) sound.put(row);
          written.set(row.id, JSON.stringify(row));
        },
        async delete(ids) {
          for (const id of ids) written.delete(id);
          await sound.delete(ids);
        },
      };
    }),
  },
  {
    breaks: "PRB-09",
    name: "near-equal-row-not-written",
    mistake: "skips a row that equals the stored one under a collation that is blind to case",
    fixture: storeFixture((sound) => {
      const folded = (row: unknown): string => JSON.stringify(row ?? "").toLowerCase();
      return { put: (row) => folded(sound.table.get(row.id)) === folded(row) || sound.put(row) };
    }),
  },
];
