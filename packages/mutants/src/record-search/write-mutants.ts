import type { RecordRef, SearchHit, SearchRecord } from "@portproof/core";
import { chunks, roundTrip } from "../shared/faults.js";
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
  mutant("SRCH-21", "no-validation", "stores whatever it is given", () => ({ check: () => {} })),
  mutant("SRCH-21", "errors-without-code", "refuses with a bare TypeError", ({ sound }) => ({
    check(record) {
      try {
        sound.check(record);
      } catch {
        throw new TypeError("invalid record");
      }
    },
  })),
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
  mutant(
    "SRCH-21",
    "blank-shifts-vectors",
    "leaves blank texts out of the embedding call, and pairs by position",
    ({ sound }) => ({
      embed: (texts) => sound.embed(texts.filter((text) => text.trim())),
    }),
  ),
  mutant(
    "SRCH-21",
    "text-column-too-small",
    "stores the text in a column of 64 kB",
    ({ sound }) => ({
      check(record) {
        sound.check(record);
        if (record.text.length > 65_535) throw new Error("Data too long for column");
      },
    }),
  ),
  mutant(
    "SRCH-21",
    "nul-reaches-driver",
    "lets the driver's own error for U+0000 escape",
    ({ sound }) => ({
      check(record) {
        sound.check(record);
        if (record.text.includes("\0"))
          throw Object.assign(new Error("invalid byte sequence"), { code: "22021" });
      },
    }),
  ),
  mutant(
    "SRCH-22",
    "raw-embedder-error",
    "passes the embedder's own error on",
    ({ sound, embedder }) => ({
      async embed(texts) {
        await embedder.embed(texts);
        return sound.embed(texts);
      },
    }),
  ),
  mutant(
    "SRCH-22",
    "trusts-embedder",
    "stores whatever vectors come back",
    ({ sound, embedder }) => ({
      embed: async (texts) =>
        (await embedder.embed(texts).catch(() => sound.embed(texts))) as number[][],
    }),
  ),
  mutant(
    "SRCH-22",
    "deletes-before-embedding",
    "deletes the old rows, and then embeds",
    ({ self, sound }) => ({
      rowsFor(records) {
        for (const record of records) self.remove(record);
        return sound.rowsFor(records);
      },
    }),
  ),
  mutant(
    "SRCH-22",
    "text-before-vector",
    "updates the words and title, and then embeds",
    ({ self, sound }) => ({
      rowsFor(records) {
        for (const { title, text, ...ref } of records) {
          Object.assign(self.rows.get(self.keyOf(ref)) ?? {}, { title, words: self.wordsOf(text) });
        }
        return sound.rowsFor(records);
      },
    }),
  ),
  mutant(
    "SRCH-22",
    "search-hides-failure",
    "answers from the lexical plane alone when the embedder fails",
    ({ sound }) => ({
      rank: (plane, request) => sound.rank(plane, request).catch(() => []),
    }),
  ),
  mutant(
    "SRCH-23",
    "commits-in-parts",
    "checks, embeds and commits 64 records at a time",
    ({ sound }) => ({
      async index(records) {
        for (const part of chunks(records, 64)) await sound.index(part);
      },
    }),
  ),
  mutant(
    "SRCH-23",
    "buffer-outlives-refusal",
    "queues records as it checks them, and a later write flushes the queue",
    ({ self, sound }) => {
      const queue: SearchRecord[] = [];
      return {
        async index(records) {
          for (const record of records) {
            self.check(record);
            queue.push(record);
          }
          await sound.index(queue.splice(0));
        },
      };
    },
  ),
  mutant(
    "SRCH-24",
    "lazy-set-up-race",
    "creates its table on first use, once per overlapping call",
    ({ self, sound }) => {
      let ready = false;
      let creating = false;
      return {
        async index(records) {
          if (!ready && creating) throw new Error("table already exists");
          creating = true;
          await roundTrip();
          ready = true;
          await sound.index(self.lastPerKey(records));
        },
      };
    },
  ),
  mutant(
    "SRCH-24",
    "lost-update",
    "reads the whole index, adds to it and writes it back",
    ({ self }) => ({
      async index(records) {
        for (const record of records) self.check(record);
        const snapshot = new Map(self.rows);
        for (const row of await self.rowsFor(self.lastPerKey(records)))
          snapshot.set(self.keyOf(row), row);
        self.rows.clear();
        for (const [key, row] of snapshot) self.rows.set(key, row);
      },
    }),
  ),
  mutant(
    "SRCH-24",
    "check-then-insert",
    "looks for the key, waits, and then inserts if it was not there",
    ({ self, sound }) => ({
      async index(records) {
        for (const record of records) self.check(record);
        const known = new Set(self.rows.keys());
        for (const row of await self.rowsFor(self.lastPerKey(records))) {
          const raced = !known.has(self.keyOf(row)) && self.rows.has(self.keyOf(row));
          if (raced) self.rows.set(`${self.rows.size}`, row);
          else sound.put(row);
        }
      },
    }),
  ),
  mutant(
    "SRCH-24",
    "stale-unchanged-check",
    "finds the text unchanged before embedding, and writes only the title after it",
    ({ self, sound }) => ({
      async index(records) {
        const unchanged = records.filter(
          (record) => self.rows.get(self.keyOf(record))?.text === record.text,
        );
        await sound.index(records.filter((record) => !unchanged.includes(record)));
        for (const record of unchanged)
          Object.assign(self.rows.get(self.keyOf(record)) ?? {}, { title: record.title });
      },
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
