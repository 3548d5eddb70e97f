import { invalidInput, type SearchRecord } from "@portproof/core";
import { embedChecked } from "@portproof/core/internal";
import { chunks, roundTrip } from "../shared/faults.js";
import { mutant, type SearchMutant } from "./fixture.js";

export const failureMutants: SearchMutant[] = [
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
    "blames-the-first",
    "checks records one by one, each as a batch",
    ({ sound }) => ({
      check(record) {
        if (record.name === "") throw invalidInput("records[0].name", "must not be empty");
        sound.check(record);
      },
    }),
  ),
  mutant("SRCH-21", "embeds-blanks", "sends blank texts to the embedder", ({ embedder }) => ({
    embed: async (texts) => (await embedChecked(embedder, texts)) as number[][],
  })),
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
];
