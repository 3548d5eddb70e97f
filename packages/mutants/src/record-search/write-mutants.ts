import type { SearchHit, SearchRecord } from "@portproof/core";
import { combined, mutant, onePlane, type SearchMutant } from "./fixture.js";
import type { Change, Row } from "./provider.js";

/** Writes a new row with something of the old one left in it. */
function keepingOld(merge: (row: Row, old: Row) => Row): Change {
  return ({ self, sound }) => ({
    put(row) {
      const old = self.rows.get(self.keyOf(row));
      sound.put(old ? merge(row, old) : row);
    },
  });
}

export const writeMutants: SearchMutant[] = [
  mutant(
    "SRCH-14",
    "plain-insert",
    "inserts a second row for a key it already has",
    combined(onePlane("dense"), ({ self, sound }) => ({
      put: (row) =>
        self.rows.has(self.keyOf(row))
          ? void self.rows.set(`${self.rows.size}`, row)
          : sound.put(row),
    })),
    { dense: true },
  ),
  mutant(
    "SRCH-14",
    "unique-violation",
    "lets the unique constraint refuse a key it already has",
    keepingOld(() => {
      throw new Error("UNIQUE constraint failed");
    }),
  ),
  mutant(
    "SRCH-15",
    "insert-or-ignore",
    "keeps the old row when the key exists",
    keepingOld((_, old) => old),
  ),
  mutant(
    "SRCH-15",
    "stale-words",
    "adds the new words without removing the old",
    keepingOld((row, old) => ({ ...row, words: [...old.words, ...row.words] })),
  ),
  mutant(
    "SRCH-15",
    "stale-vector",
    "updates the text and keeps the vector, with no raw scores to show it",
    (parts) => ({
      ...keepingOld((row, old) => ({ ...row, vector: old.vector }))(parts),
      search: async (request) =>
        (await parts.sound.search(request)).map(({ scope, kind, name, title, score }) => ({
          scope,
          kind,
          name,
          title,
          score,
        })),
    }),
    { dense: true, lexical: true, embedder: true },
  ),
  mutant(
    "SRCH-15",
    "stale-tail-chunks",
    "overwrites the first chunks and leaves the rest searchable",
    keepingOld((row, old) => ({
      ...row,
      words: [...row.words, ...old.words.slice(Math.max(200, row.words.length))],
    })),
  ),
  mutant("SRCH-15", "skips-blank-update", "skips a record whose text is blank", ({ sound }) => ({
    lastPerKey: (records) => sound.lastPerKey(records).filter(({ text }) => text.trim()),
  })),
  mutant(
    "SRCH-16",
    "hash-skips-write",
    "skips the write when the text is unchanged",
    keepingOld((row, old) => (row.text === old.text ? old : row)),
  ),
  mutant(
    "SRCH-16",
    "merges-title",
    "keeps the old title when the new record has none",
    keepingOld((row, old) => ({ ...row, title: row.title ?? old.title })),
  ),
  mutant("SRCH-17", "first-wins", "keeps the first record of each key", ({ sound }) => ({
    lastPerKey: (records) => sound.lastPerKey(records.toReversed()),
  })),
  mutant(
    "SRCH-17",
    "unchanged-filtered-first",
    "drops unchanged records before it reduces the batch",
    ({ self, sound }) => ({
      lastPerKey: (records) =>
        sound.lastPerKey(
          records.filter((record) => {
            const old = self.rows.get(self.keyOf(record));
            return old?.text !== record.text || old.title !== record.title;
          }),
        ),
    }),
  ),
  mutant(
    "SRCH-18",
    "first-thousand",
    "sends only as many records as the backend takes",
    ({ sound }) => ({
      index: (records) => sound.index(records.slice(0, 1000)),
    }),
  ),
  mutant(
    "SRCH-18",
    "vectors-by-chunk-index",
    "looks vectors up by their place in the chunk, not in the batch",
    ({ sound }) => ({
      embed: async (texts) => (await sound.embed(texts)).map((_, at, all) => all[at % 256] ?? []),
    }),
  ),
  mutant(
    "SRCH-18",
    "first-scope-for-all",
    "writes a whole batch to its first record's scope",
    ({ sound }) => ({
      lastPerKey: (records) =>
        sound.lastPerKey(records.map((record) => ({ ...record, scope: records[0]?.scope ?? "" }))),
    }),
  ),
  mutant(
    "SRCH-18",
    "empty-insert",
    "builds an INSERT with no values for an empty batch",
    ({ sound }) => ({
      index: (records) =>
        records.length ? sound.index(records) : Promise.reject(new Error("syntax error")),
    }),
  ),
  mutant(
    "SRCH-25",
    "fills-in-defaults",
    "writes the default tenant into the caller's record",
    ({ sound }) => ({
      check: (record) => sound.check(Object.assign(record, { tenant: record.tenant ?? "" })),
    }),
  ),
  mutant(
    "SRCH-25",
    "stores-callers-object",
    "reads the title from the caller's own record later",
    ({ self, sound }) => {
      const given = new Map<string, SearchRecord>();
      return {
        check(record) {
          sound.check(record);
          given.set(self.keyOf(record), record);
        },
        hitOf: (row, request) =>
          sound.hitOf({ ...row, title: given.get(self.keyOf(row))?.title }, request),
      };
    },
  ),
  mutant(
    "SRCH-25",
    "returns-stored-hit",
    "keeps one hit object per row, and returns it each time",
    ({ sound }) => {
      const hits = new WeakMap<Row, SearchHit>();
      return {
        hitOf: (row, request) =>
          hits.set(row, hits.get(row) ?? sound.hitOf(row, request)).get(row) as SearchHit,
      };
    },
  ),
  mutant(
    "SRCH-33",
    "delete-not-saved",
    "saves on index, and not on delete",
    ({ self, sound, store }) => ({
      rows: new Map(store.rows),
      put(row) {
        sound.put(row);
        store.rows.set(self.keyOf(row), row);
      },
    }),
  ),
  mutant(
    "SRCH-33",
    "words-not-rebuilt",
    "keeps the word index in memory, and does not rebuild it",
    ({ self }) => ({
      open() {
        for (const row of self.rows.values()) row.words = [];
      },
    }),
  ),
  mutant("SRCH-34", "space-unchecked", "does not record the model", () => ({ open: () => {} })),
  mutant(
    "SRCH-34",
    "checks-width-only",
    "records the width, and not the model id",
    ({ sound, store, embedder }) => ({
      open: () => (store.space.endsWith(`/${embedder.dims}`) ? undefined : sound.open()),
    }),
  ),
];
