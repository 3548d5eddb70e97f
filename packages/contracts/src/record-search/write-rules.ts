import { deepFreeze, rule } from "@portproof/kit";
import type { RecordSearchShape } from "./shape.js";
import { expectForgotten } from "./versions.js";
import { filler } from "./words.js";
import { hitFor, refOf, scenario } from "./world.js";

export const idempotent = rule<RecordSearchShape>({
  id: "SRCH-14",
  title: "indexing a record again, unchanged, leaves one record",
  mistake: "The write is a plain insert. Make it replace the row with the same key.",
  cases: {
    again: scenario(async (w, t) => {
      for (const layer of [{}, { tenant: "acme" }]) {
        const record = w.record("again", layer);
        const rival = w.record("rival", { ...layer, text: `${record.text} ${w.words(1)}` });
        await w.index(record, rival);
        for (const _ of [1, 2])
          await t.resolves(() => w.index(record), "A record may be indexed again");
        const hits = await w.searchFor(record, { k: 2 });
        w.expectOnly(hits, [record, rival], "It is one hit");
        for (const one of [record, rival]) w.expectAmong(hits, one, "It takes one of the k places");
        await w.delete(record, rival);
        await w.expectHidden(record, "One delete removes it");
      }
    }),
    "not-embedded-again": {
      needs: ["reusesVectors", "embedder"],
      mistake: "The stored hash never matches, or one changed text has its whole batch embedded.",
      check: scenario(async (w, t) => {
        const [kept, added] = [w.record("kept"), w.record("added")];
        await w.index(kept);
        const calls: (readonly string[])[] = [];
        w.embedder.interference = (vectors, texts) => {
          calls.push([...texts]);
          return vectors;
        };
        await w.index(kept);
        t.equal(calls, [], "An unchanged record costs no call to the embedder");
        await w.index(kept, added);
        w.embedder.interference = undefined;
        const again = calls.flat().filter((text) => text.includes(kept.text));
        t.equal(again, [], "An unchanged record is not embedded along with a new one");
        await w.expectFound(kept, "It is still found");
      }),
    },
  },
});

export const replaces = rule<RecordSearchShape>({
  id: "SRCH-15",
  title: "indexing replaces: the new words find the record, and the old ones no longer do",
  mistake:
    "An existing key is skipped, or one plane keeps its old entry beside or in place of the new.",
  cases: {
    "new-text": scenario(async (w) => {
      const old = w.record("page");
      const changed = { ...old, text: w.words() };
      await w.establish(old, w.record("bystander"));
      await w.index(changed);
      const hits = await w.expectFound(changed, "The record is found by its new words");
      w.expectMatch(hits, changed, changed.text, "The new words match");
      await expectForgotten(w, changed, old.text);
    }),
    "there-and-back": {
      mistake: "A set of texts seen before is used to skip the write, not only the embedding.",
      check: scenario(async (w) => {
        const original = w.record("page", { tenant: "acme" });
        const detour = { ...original, text: w.words() };
        for (const version of [original, detour, original]) await w.index(version);
        await w.expectFound(original, "The first text is in force again");
        await expectForgotten(w, original, detour.text);
      }),
    },
    shorter: {
      mistake: "The new chunks overwrite the first old ones, and the tail stays searchable.",
      check: scenario(async (w) => {
        const tail = w.words();
        await w.index(w.record("page", { text: `${filler(9000)}${`${tail} `.repeat(400)}` }));
        const short = w.record("page");
        await w.index(short);
        await expectForgotten(w, short, tail);
      }),
    },
    emptied: {
      mistake: "A blank text is skipped, so the old one stays.",
      check: scenario(async (w) => {
        const old = w.record("page");
        await w.establish(old);
        await w.index({ ...old, text: "" });
        await expectForgotten(w, old, old.text);
      }),
    },
    "old-words-in-a-hybrid": {
      needs: ["embedder", "lexical"],
      since: 2,
      mistake: "The vector is replaced, and the old words stay in the full-text index.",
      check: scenario(async (w) => {
        const query = w.wordAt();
        const rival = w.record("rival", { text: w.wordAt(0.9, query) });
        await w.index(w.record("page", { text: query }), rival);
        await w.index(w.record("page", { text: w.wordAt(0.89, query) }));
        w.expectFirst(await w.search(query), rival, "Its old words lift a record no longer");
      }),
    },
    "new-vector": {
      needs: ["embedder"],
      mistake: "The update sets the text and leaves the vector.",
      check: scenario(async (w) => {
        const query = w.wordAt();
        const [near, far, middle] = [0.9, 0.3, 0.6].map((cosine) => w.wordAt(cosine, query));
        const rival = w.record("rival", { text: middle });
        await w.index(w.record("page", { text: near }), rival);
        await w.index(w.record("page", { text: far }));
        w.expectFirst(await w.search(query), rival, "A record is ranked by its new vector");
      }),
    },
  },
});

export const retitles = rule<RecordSearchShape>({
  id: "SRCH-16",
  title: "changing or removing only the title takes effect",
  mistake:
    "An unchanged text skips the whole write, or a missing title is merged with the old one.",
  cases: {
    "change-and-remove": scenario(async (w, t) => {
      const record = w.record("page");
      for (const title of ["First", "Second", undefined, "Third", ""]) {
        await w.index({ ...record, ...(title !== undefined && { title }) });
        const hit = hitFor(await w.expectFound(record, "The record is still found"), record);
        // Whether "no title" is spelt as undefined is SRCH-02's business.
        if (hit)
          t.equal(hit.title || undefined, title || undefined, "The hit has the latest title");
      }
    }),
  },
});

export const laterWins = rule<RecordSearchShape>({
  id: "SRCH-17",
  title: "of two records with one key in a batch, the later wins",
  mistake:
    "The batch is not reduced to the last record per key before anything else is done with it.",
  cases: {
    "new-key": scenario(async (w, t) => {
      const earlier = w.record("page", { title: "Earlier", tenant: "" });
      const later = w.record("page", { title: "Later" });
      await t.resolves(
        () => w.index(earlier, w.record("between"), later),
        "A batch may repeat a key",
      );
      await w.expectFound(later, "The later record is stored");
      await w.expectHidden(earlier, "The earlier record is not");
    }),
    "equal-to-stored": {
      mistake:
        "Unchanged records are filtered out first, which leaves the earlier one to be written.",
      check: scenario(async (w, t) => {
        const stored = w.record("page", { title: "Stored" });
        const earlier = w.record("page", { title: "Earlier" });
        await w.index(stored);
        await t.resolves(() => w.index(earlier, stored), "A batch may repeat a key");
        await w.expectFound(stored, "The later record stands");
        await expectForgotten(w, stored, earlier.text);
      }),
    },
  },
});

export const bigBatch = rule<RecordSearchShape>({
  id: "SRCH-18",
  title: "a batch of 1,025 records is indexed whole, each text under its own key",
  mistake:
    "Splitting the batch loses its last part or shifts the vectors, or the first record's scope serves for all.",
  cases: {
    "1025-records": {
      tags: ["large"],
      check: scenario(async (w, t) => {
        const records = w.records("record", 1025, (at) => ({
          scope: `${w.scope}-${at % 5}`,
          kind: `kind-${at % 4}`,
          ...(at % 3 > 0 && { tenant: `tenant-${at % 3}` }),
        }));
        await t.resolves(() => w.index(...records), "A batch of 1,025 records is accepted");
        for (const record of records) {
          const view = { kind: record.kind, k: 1 };
          const hits = await w.expectFound(record, "Each record is found by its own words", view);
          w.expectNearest(hits, record, "Each record has its own vector");
        }
      }),
    },
    "no-records": {
      mistake: "An empty batch reaches the backend as a malformed statement. Return first.",
      check: scenario(async (w, t) => {
        const record = w.record("page");
        await t.resolves(() => w.index(), "index([]) is accepted on an empty store");
        await w.index(record);
        await t.resolves(() => w.index(), "index([]) is accepted");
        await w.expectFound(record, "index([]) changes nothing");
      }),
    },
  },
});

export const noAliasing = rule<RecordSearchShape>({
  id: "SRCH-25",
  title: "arguments are not modified, and nothing stored is shared with the caller",
  mistake: "The caller's objects are stored, or stored objects are returned. Copy both ways.",
  tags: ["aliasing"],
  cases: {
    "frozen-arguments": {
      mistake:
        "Defaults are written into the caller's objects, or its array is sorted or consumed.",
      check: scenario(async (w, t) => {
        const records = [w.record("b", { title: "Title" }), w.record("a", { tenant: "acme" })];
        const request = { scope: w.scope, query: ` ${w.words()} `.toUpperCase(), k: 5 };
        const { provider } = w;
        const unmodified = async <T>(
          member: string,
          argument: T,
          call: (given: T) => unknown,
        ): Promise<void> => {
          // Outside strict mode a write to a frozen object fails in silence, so both ways are tried.
          const given = structuredClone(argument);
          await call(given);
          t.equal(given, argument, `${member} leaves its argument as it was`);
          await t.resolves(() => call(deepFreeze(given)), `${member} accepts a frozen argument`);
        };
        await unmodified("index", records, (given) => provider.index(given));
        await unmodified("search", request, (given) => provider.search(given));
        await unmodified("delete", records.map(refOf), (given) => provider.delete(given));
      }),
    },
    "changed-afterwards": scenario(async (w) => {
      const record = w.record("page", { title: "Original" });
      const given = { ...record };
      const batch = [given];
      await w.provider.index(batch);
      Reflect.set(batch, "length", 0);
      for (const field of ["kind", "name", "title", "text"]) Reflect.set(given, field, "changed");
      await w.settle();
      await w.expectFound(record, "Changing an argument afterwards changes nothing stored");
    }),
    "changed-hit": scenario(async (w) => {
      const record = w.record("page", { title: "Original" });
      await w.index(record);
      // Twice, because a cache may copy on a miss and not on a hit.
      for (const _ of [1, 2]) {
        const hits = await w.searchFor(record);
        for (const hit of hits)
          for (const field of ["name", "title"]) Reflect.set(hit, field, "changed");
        Reflect.set(hits, "length", 0);
      }
      await w.expectFound(record, "Changing a hit changes nothing stored");
    }),
  },
});
