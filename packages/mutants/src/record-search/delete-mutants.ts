import type { RecordRef } from "@portproof/core";
import { mutant, type SearchMutant } from "./fixture.js";
import type { Change, Row } from "./provider.js";

function deletingWhere(matches: (row: Row, refs: readonly RecordRef[]) => boolean): Change {
  return ({ self }) => ({
    async delete(refs) {
      for (const [key, row] of self.rows) if (matches(row, refs)) self.rows.delete(key);
    },
  });
}

function deletingWithout(ignored: keyof RecordRef): Change {
  const fields = (["scope", "kind", "name", "tenant"] as const).filter(
    (field) => field !== ignored,
  );
  return deletingWhere((row, refs) =>
    refs.some((ref) => fields.every((field) => row[field] === (ref[field] ?? ""))),
  );
}

export const deleteMutants: SearchMutant[] = [
  mutant("SRCH-19", "vector-survives", "deletes from the full-text index only", ({ self }) => ({
    remove: (ref) => void Object.assign(self.rows.get(self.keyOf(ref)) ?? {}, { words: [] }),
  })),
  mutant(
    "SRCH-19",
    "tombstones-after-cut",
    "marks rows as deleted, and filters them from the final hits",
    ({ self, sound }) => {
      const dead = new Set<string>();
      return {
        remove: (ref) => void dead.add(self.keyOf(ref)),
        put(row) {
          dead.delete(self.keyOf(row));
          sound.put(row);
        },
        rank: async (plane, request) =>
          (await sound.rank(plane, request)).filter(({ row }) => !dead.has(self.keyOf(row))),
      };
    },
  ),
  mutant(
    "SRCH-19",
    "hash-outlives-delete",
    "remembers the text's hash after a delete, and skips the same text",
    ({ self, sound }) => {
      const written = new Map<string, string>();
      return {
        put(row) {
          const content = JSON.stringify([row.title, row.text]);
          if (written.get(self.keyOf(row)) !== content) sound.put(row);
          written.set(self.keyOf(row), content);
        },
      };
    },
  ),
  mutant(
    "SRCH-19",
    "deletes-first-hundred",
    "sends only as many refs as the backend takes",
    ({ sound }) => ({
      delete: (refs) => sound.delete(refs.slice(0, 100)),
    }),
  ),
  mutant(
    "SRCH-20",
    "delete-ignores-tenant",
    "leaves the tenant out of the delete",
    deletingWithout("tenant"),
  ),
  mutant(
    "SRCH-20",
    "delete-ignores-kind",
    "leaves the kind out of the delete",
    deletingWithout("kind"),
  ),
  mutant(
    "SRCH-20",
    "delete-ignores-scope",
    "leaves the scope out of the delete",
    deletingWithout("scope"),
  ),
  mutant(
    "SRCH-20",
    "delete-cross-product",
    "deletes where kind IN (…) AND name IN (…)",
    deletingWhere((row, refs) =>
      (["scope", "kind", "name", "tenant"] as const).every((field) =>
        refs.some((ref) => (ref[field] ?? "") === row[field]),
      ),
    ),
  ),
  mutant(
    "SRCH-20",
    "empty-delete-wipes",
    "reads an empty list as no condition",
    ({ self, sound }) => ({
      delete: async (refs) => (refs.length ? sound.delete(refs) : self.rows.clear()),
    }),
  ),
  mutant(
    "SRCH-20",
    "unknown-ref-throws",
    "passes on the backend's error for an unknown id",
    ({ self }) => ({
      remove(ref) {
        if (!self.rows.delete(self.keyOf(ref))) throw new Error("document is not in the index");
      },
    }),
  ),
  mutant(
    "SRCH-21",
    "missing-field-is-wildcard",
    "drops undefined fields from the delete's filter",
    deletingWhere((row, refs) =>
      refs.some(
        ({ tenant = "", ...rest }) =>
          tenant === row.tenant &&
          Object.entries(rest).every(
            ([field, value]) => value === undefined || Reflect.get(row, field) === value,
          ),
      ),
    ),
  ),
];
