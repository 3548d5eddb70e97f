import { setTimeout as sleep } from "node:timers/promises";
import type { RecordRef, SearchRecord } from "@portproof/core";
import { rule, show } from "@portproof/kit";
import { expectTrueFields, range } from "@portproof/probes";
import type { Interference } from "./embedder.js";
import type { RecordSearchShape } from "./shape.js";
import { expectOneWhole } from "./versions.js";
import { filler } from "./words.js";
import { type Play, scenario, type View, type World } from "./world.js";

export const validates = rule<RecordSearchShape>({
  id: "SRCH-21",
  title: "a malformed record is `invalid_input`; blank and long texts are accepted",
  mistake:
    "Records reach the backend unchecked. Validate first, and reject with the code invalid_input.",
  cases: {
    malformed: scenario(async (w, t) => {
      const keyFaults = ["scope", "kind", "name"].flatMap((field) =>
        ["", 7, null, undefined].map((value) => ({ [field]: value })),
      );
      for (const fault of [...keyFaults, ...[7, null, undefined].map((text) => ({ text }))]) {
        const batch = [w.record("sound"), { ...w.record("faulty"), ...fault } as SearchRecord];
        await t.rejects(
          () => w.send(batch),
          "invalid_input",
          `A record with ${show(fault)} is refused`,
        );
      }
    }),
    "error-fields": {
      mistake: "`field` blames another record, or stops short of the part at fault.",
      check: scenario((w, t) => {
        const faulty = (fields: object): SearchRecord[] => [
          w.record("sound"),
          { ...w.record("faulty"), ...fields },
        ];
        return expectTrueFields(t, [
          [() => w.send(faulty({ name: "" })), "1", "name"],
          [() => w.send(faulty({ text: 7 })), "1", "text"],
          [() => w.delete(...faulty({ kind: "" })), "1", "kind"],
          [() => w.search(w.words(), { k: -1 }), "k"],
          [() => w.search(w.words(), { tennant: "acme" } as View), "tennant"],
        ]);
      }),
    },
    "refused-replacement": {
      since: 2,
      mistake:
        "The old record is removed before the new one is checked, or a refusal jams a queue.",
      check: scenario(async (w, t) => {
        const old = w.record("page", { title: "Old" });
        await w.index(old);
        const faulty = { ...old, title: "New", text: 7 as never };
        await t.rejects(() => w.send([faulty]), "invalid_input", "A text must be a string");
        await t.resolves(() => w.index(w.record("later")), "A write after a refusal succeeds");
        await w.expectFound(old, "A refused record leaves the one that it would have replaced");
      }),
    },
    "partial-key": {
      mistake: "A missing key field drops out of the filter, which then matches everything.",
      check: scenario(async (w, t) => {
        const record = w.record("page");
        await w.index(record);
        for (const value of ["", undefined]) {
          const found = await t.attempt(() => w.searchFor(record, { scope: value }));
          t.equal(found.ok ? found.value : [], [], "A search without a scope finds nothing");
          for (const field of ["scope", "kind", "name"]) {
            await t.attempt(() => w.delete({ ...record, [field]: value } as RecordRef));
          }
        }
        await w.expectFound(record, "A ref that lacks part of its key deletes nothing");
      }),
    },
    "blank-text": {
      mistake: "Blank texts are left out of the embedding call, which shifts the later vectors.",
      check: scenario(async (w, t) => {
        const [first, second] = [w.record("first"), w.record("second")];
        const [empty, spaces] = [
          w.record("empty", { text: "" }),
          w.record("spaces", { text: " \n" }),
        ];
        await t.resolves(() => w.index(empty, first, spaces, second), "Blank text is accepted");
        for (const record of [first, second]) {
          const hits = await w.expectFound(record, "A blank text disturbs no other record");
          const scores = hits.map(({ score }) => score);
          t.ok(scores.every(Number.isFinite), "Scores stay finite", {
            expected: "no NaN",
            actual: scores,
          });
        }
      }),
    },
    "blank-text-unembeddable": {
      needs: ["embedder"],
      mistake: "A blank text is sent to the embedder, which may fail the whole call over it.",
      check: scenario(async (w, t) => {
        w.embedder.interference = (vectors, texts) => {
          if (texts.some((text) => text.trim() === "")) throw new Error("input must not be blank");
          return vectors;
        };
        const [record, blank] = [w.record("page"), w.record("blank", { text: " \n" })];
        await t.resolves(() => w.index(blank, record), "Blank text is accepted with any embedder");
        await w.expectFound(record, "A blank text disturbs no other record");
      }),
    },
    "100-kb": {
      mistake: "A column, an index entry or a request is too small for the text.",
      check: scenario(async (w, t) => {
        const words = w.words();
        const long = w.record("long", { text: `${words} `.repeat(500) + filler(100_000) });
        await t.resolves(() => w.index(long), "100 kB of text is accepted");
        w.expectAmong(await w.search(words), long, "A long record is found");
      }),
    },
    "unstorable-characters": {
      mistake: "The backend's own error escapes, or the key is cut or repaired into another one.",
      check: scenario(async (w, t) => {
        for (const [at, odd] of ["\0", "\ud800"].entries()) {
          for (const field of ["text", "title", "name"] as const) {
            const sound = w.record(`${field}-${at}`, { title: "Title" });
            const record = { ...sound, [field]: `${sound[field]} ${odd} end` };
            const written = await t.attempt(() => w.index(record));
            const promise = `${show(odd)} in a ${field} is stored unchanged or refused`;
            if (written.ok) w.expectFirst(await w.searchFor(sound), record, promise);
            else await t.rejects(() => Promise.reject(written.error), "invalid_input", promise);
          }
        }
      }),
    },
  },
});

const lastChanged =
  (change: (vector: number[]) => number[]): Interference =>
  (vectors) =>
    vectors.map((vector, at) => (at === vectors.length - 1 ? change(vector) : vector));

const unavailable: Interference = () => {
  throw new Error("the model is unavailable");
};

/** Strikes only the call that embeds `text`, so that a provider that works in parts fails midway. */
function onlyFor({ text }: SearchRecord, fault: Interference): Interference {
  return (vectors, texts) =>
    texts.some((one) => one.includes(text)) ? fault(vectors, texts) : vectors;
}

function whenTheEmbedder(...faults: Interference[]): Play {
  return scenario(async (w, t) => {
    for (const [at, fault] of faults.entries()) {
      const place = { scope: `${w.scope}-${at}` };
      const old = w.record("page", { ...place, title: "Old" });
      const [changed, added] = [
        w.record("page", { ...place, title: "New" }),
        w.record("added", place),
      ];
      await w.index(old);
      w.embedder.interference = onlyFor(added, fault);
      await t.rejects(
        () => w.send([changed, added]),
        "embedding_failed",
        "index reports the failure",
      );
      w.embedder.interference = fault;
      await t.rejects(
        () => w.search(w.words(), place),
        [],
        "A search whose embedding fails rejects",
      );
      w.embedder.interference = undefined;
      await w.settle();
      await expectOneWhole(w, [old, changed]);
      await w.delete({ ...old, name: "z-holder" });
      await t.resolves(() => w.index(changed, added), "A retry is accepted");
      for (const record of [changed, added]) {
        const hits = await w.expectFound(record, "A retry stores every record");
        w.expectNearest(hits, record, "A retry stores every vector");
      }
    }
  });
}

export const embedderFails = rule<RecordSearchShape>({
  id: "SRCH-22",
  title: "a failed or malformed embedding is `embedding_failed`, and leaves no record half written",
  mistake:
    "The embedder's answer is trusted, or rows are changed before it is in. Embed and check first.",
  needs: ["embedder"],
  cases: {
    throws: whenTheEmbedder(unavailable),
    "search-again": {
      since: 2,
      mistake: "A cache of query vectors keeps the rejected promise, or the malformed vector.",
      check: scenario(async (w, t) => {
        for (const [at, fault] of [unavailable, lastChanged(() => [])].entries()) {
          const record = w.record(`page-${at}`);
          await w.index(record);
          w.embedder.interference = fault;
          await t.attempt(() => w.searchFor(record));
          w.embedder.interference = undefined;
          await t.resolves(() => w.searchFor(record), "The same search succeeds after an outage");
          await w.expectFound(record, "The same search finds its record after an outage");
        }
      }),
    },
    "wrong-count": whenTheEmbedder(
      (vectors) => vectors.slice(1),
      (vectors) => [...vectors, ...vectors],
    ),
    "wrong-width": whenTheEmbedder(
      lastChanged((vector) => vector.slice(1)),
      lastChanged((vector) => [...vector, 0.5]),
    ),
    "not-finite": whenTheEmbedder(
      lastChanged((vector) => vector.with(-1, Number.NaN)),
      lastChanged((vector) => vector.with(3, Infinity)),
    ),
  },
});

function refusedBatch(spoil: (w: World, last: SearchRecord) => SearchRecord): Play {
  return scenario(async (w, t) => {
    const old = w.record("page", { title: "Old" });
    const changed = w.record("page", { title: "New" });
    const added = [w.record("added"), w.record("far", { scope: `${w.scope}-annex` })];
    await w.index(old);
    // Long enough that a provider that commits in parts has committed one.
    const batch = [changed, ...added, ...w.records("more", 140), spoil(w, w.record("last"))];
    await t.rejects(() => w.send(batch), [], "The batch is refused");
    w.embedder.interference = undefined;
    for (const when of ["at once", "after a later write"]) {
      await w.settle();
      await w.expectFound(old, `The record that it would have changed stands, ${when}`);
      for (const record of [changed, ...added])
        await w.expectHidden(record, `None of it is stored, ${when}`);
      await w.index(w.record("later"), w.record("later", { scope: `${w.scope}-annex` }));
    }
  });
}

export const atomicBatch = rule<RecordSearchShape>({
  id: "SRCH-23",
  title: "a refused batch changes no record, now or after a later write",
  mistake:
    "Records are written as they are checked, or wait in a buffer that the next write flushes.",
  needs: ["atomicBatch"],
  tags: ["large"],
  cases: {
    "invalid-record": refusedBatch((_, last) => ({ ...last, name: "" })),
    "refused-delete": {
      since: 2,
      check: scenario(async (w, t) => {
        const record = w.record("page");
        await w.index(record);
        const { ok } = await t.attempt(() => w.delete(record, { ...record, name: "" }));
        if (ok) t.unsupported("a delete that refuses a malformed ref");
        await w.settle();
        await w.expectFound(record, "A refused delete removes nothing");
      }),
    },
    "failed-embedding": {
      needs: ["embedder"],
      check: refusedBatch((w, last) => {
        w.embedder.interference = onlyFor(last, unavailable);
        return last;
      }),
    },
  },
});

export const concurrent = rule<RecordSearchShape>({
  id: "SRCH-24",
  title: "concurrent calls all resolve, and each key ends as one whole record",
  mistake:
    "A check and the write that depends on it are two steps, or batches lock keys in different orders.",
  tags: ["race"],
  cases: {
    "first-calls": {
      mistake:
        "Set-up runs on first use and is not shared, so one call's index replaces another's.",
      check: scenario(async (w, t) => {
        const records = w.records("record", 8);
        const calls = (): Promise<unknown>[] => [
          ...records.map((record) => w.send([record])),
          w.search(w.words()),
          w.delete(w.record("unknown")),
        ];
        await t.resolves(() => Promise.all(calls()), "The very first calls may overlap");
        await w.settle();
        for (const record of records) await w.expectFound(record, "No concurrent write is lost");
      }),
    },
    "opposite-orders": scenario(async (w, t) => {
      const batches = range(4).map((call) =>
        w.records("page", 20, () => ({ title: `Call ${call}` })),
      );
      const calls = (): Promise<unknown>[] =>
        batches.map((batch, call) => w.send(call % 2 ? batch.toReversed() : batch));
      await t.resolves(() => Promise.all(calls()), "Batches of the same keys may overlap");
      await w.settle();
      const keys = [0, 9, 19].map((at) => batches.map((batch) => batch[at] as SearchRecord));
      for (const versions of keys) await expectOneWhole(w, versions);
      await w.delete(...(batches[0] ?? []));
      for (const version of keys.flat())
        await w.expectHidden(version, "One delete removes the key");
    }),
    "deletes-meanwhile": {
      since: 2,
      mistake: "A write reads the whole index, waits, and writes it back over another's change.",
      check: scenario(async (w, t) => {
        const [doomed, added] = [w.records("doomed", 4), w.records("added", 4)];
        await w.index(...doomed);
        const calls = (): Promise<unknown>[] =>
          added.flatMap((one, at) => [w.index(one), w.delete(doomed[at] as SearchRecord)]);
        await t.resolves(() => Promise.all(calls()), "Writes and deletes may overlap");
        await w.settle();
        for (const record of added) await w.expectFound(record, "No concurrent write is lost");
        for (const record of doomed) await w.expectHidden(record, "No concurrent delete is undone");
      }),
    },
    "overtaken-call": {
      needs: ["embedder"],
      mistake:
        "The text is found unchanged before the wait for the embedder, so only the title is written after it.",
      check: scenario(async (w, t) => {
        const stored = w.record("page", { title: "Stored" });
        const [slow, fast] = [{ ...stored, title: "Slow" }, w.record("page", { title: "Fast" })];
        const stalling = w.record("stalling");
        await w.index(stored);
        let overtaking: Promise<unknown> | undefined;
        w.embedder.interference = onlyFor(stalling, async (vectors) => {
          overtaking ??= w.send([fast]);
          // A provider that queues its writes cannot be overtaken, so the wait is bounded.
          await Promise.race([overtaking.catch(() => {}), sleep(100)]);
          return vectors;
        });
        await t.resolves(() => w.send([slow, stalling]), "The stalled call resolves");
        await t.resolves(() => overtaking, "The call that overtakes it resolves");
        await w.settle();
        await expectOneWhole(w, [slow, fast]);
      }),
    },
  },
});
