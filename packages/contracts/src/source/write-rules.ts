import { setImmediate as nextTurn } from "node:timers/promises";
import type { SourceDocument } from "@portproof/core";
import { rule } from "@portproof/kit";
import { expectTrueFields, type Refusal } from "../shared/error-fields.js";
import { range } from "../shared/range.js";
import {
  at,
  base,
  file,
  KIND,
  keyOf,
  namesOf,
  note,
  OTHER_API_VERSION,
  SCOPE,
} from "./documents.js";
import { expectRefused, expectUnchanged, expectView } from "./probes.js";
import type { SourceCase, SourceCheck, SourceShape } from "./shape.js";
import { open, reopen, type Subject } from "./subject.js";

export const saving = rule<SourceShape>({
  id: "SRC-08",
  title: "every read sees a saved document, and saving again replaces it whole",
  mistake: "A cache or an index is not refreshed by the write.",
  needs: ["write"],
  cases: {
    async "after-a-miss"(t) {
      const source = await open(t);
      await expectView(t, source, [], "Nothing is there yet", { gone: [note("a")] });
      await source.listScopes();
      await source.save(SCOPE, note("a", { n: 1 }));
      await expectView(t, source, [note("a", { n: 1 })], "A saved document is seen");
      t.equal(await source.listScopes(), [SCOPE], "So is its scope");
    },
    "replaces-whole": {
      mistake: "The new document is merged into the old, or an upsert updates only some columns.",
      async check(t) {
        const metadata = { name: "a", labels: { x: "y" } };
        const old = note(
          "a",
          {
            gone: "a long text that a shorter one must not end in",
            inner: { a: 1, b: 2 },
            list: [1, 2],
          },
          { metadata, status: 1 },
        );
        const source = await open(t, base(old));
        await expectView(t, source, [old], "The first document is seen");
        const fresh = note("a", { inner: { a: 3 }, list: [3] });
        await source.save(SCOPE, fresh);
        await expectView(t, source, [fresh], "The second takes its place");
        t.equal(
          namesOf(await source.query(SCOPE, KIND, { filter: { "inner.b": 2 } })),
          [],
          "No filter finds a field that is gone",
        );
      },
    },
    "through-reopen": {
      needs: ["reopen"],
      mistake: "Writes are buffered until `close`, or a handle reads the store only once.",
      async check(t) {
        const first = await open(t, base(note("a", { n: 1 })));
        const second = await reopen(t, first);
        await expectView(t, second, [note("a", { n: 1 })], "Another handle sees the document");
        await first.save(SCOPE, note("a", { n: 2 }));
        await t.settle(second.handle);
        await expectView(t, second, [note("a", { n: 2 })], "It sees a later save too");
        await second.save(SCOPE, note("b"));
        await Promise.all([first.close(), second.close()]);
        await expectView(
          t,
          await reopen(t, first),
          [note("a", { n: 2 }), note("b")],
          "Both handles' writes last",
        );
      },
    },
  },
});

export const deleting = rule<SourceShape>({
  id: "SRC-09",
  title: "`delete` removes that document from every read, and no other",
  mistake: "The document stays in a cache or an index, or is only marked as deleted.",
  needs: ["write"],
  cases: {
    async "gone-everywhere"(t) {
      const source = await open(t, base(note("a")), base(note("b")));
      await expectView(t, source, [note("a"), note("b")], "Both are there");
      await source.delete(at("a"));
      const view = { gone: [note("a")] };
      await expectView(t, source, [note("b")], "A deleted document is gone", view);
      if (t.fixture.reopen)
        await expectView(t, await reopen(t, source), [note("b")], "Also for another handle", view);
      await source.save(SCOPE, note("a", { again: true }));
      await expectView(
        t,
        source,
        [note("a", { again: true }), note("b")],
        "Its key can be used again",
      );
    },
    neighbours: {
      mistake: "Deleting goes by prefix or pattern, or leaves a part of the key out.",
      async check(t) {
        const others = [
          ...["a_", "a_b2", "a_b.json", "a_b:c", "axb", "A_B"].map((name) => note(name)),
          note("a_b", {}, { kind: "Notes" }),
          note("a_b", {}, { apiVersion: OTHER_API_VERSION }),
        ];
        const source = await open(t, ...[note("a_b"), ...others].map((doc) => base(doc)), {
          scope: "team2",
          doc: note("a_b"),
        });
        await source.delete(at("a_b"));
        await expectView(t, source, others, "The other documents stay");
        await expectView(t, source, [note("a_b")], "So does a namesake in another scope", {
          scope: "team2",
        });
      },
    },
    "not-there": {
      mistake: "The number of deleted rows is not looked at.",
      async check(t) {
        const source = await open(t, base(note("a")), base(note("b")));
        await source.delete(at("a"));
        for (const key of [at("a"), at("never"), keyOf(note("b"), "other")]) {
          await expectRefused(
            t,
            source,
            () => source.delete(key),
            "not_found",
            "Deleting what is not there is not_found",
          );
        }
      },
    },
  },
});

function refusing(build: () => unknown[]): SourceCase {
  return async (t) => {
    const source = await open(t, base(note("a", { n: 1 }), [file("a.txt")]));
    const options = t.capabilities.bundles ? { entries: [file("b.txt")] } : {};
    await expectUnchanged(t, source, async () => {
      for (const doc of build() as SourceDocument[]) {
        await t.rejects(() => source.save(SCOPE, doc, options), "invalid_input", "save refuses it");
        if (t.capabilities.drafts)
          await t.rejects(
            () => source.saveDraft(SCOPE, doc),
            "invalid_input",
            "saveDraft refuses it",
          );
      }
    });
  };
}

export const validating = rule<SourceShape>({
  id: "SRC-10",
  title:
    "a document without a whole key, or with anything but JSON, is refused and nothing changes",
  mistake:
    "JSON.stringify is trusted, which turns NaN into null and a Date into text, or the check comes after the first write.",
  needs: ["write"],
  cases: {
    "incomplete-key": refusing(() => {
      const { apiVersion, kind, metadata, spec } = note("a");
      const whole = { apiVersion, kind, metadata, spec };
      return [
        { kind, metadata, spec },
        { apiVersion, metadata, spec },
        { apiVersion, kind, spec },
        { ...whole, metadata: {} },
        { ...whole, metadata: { name: 7 } },
        { ...whole, kind: null },
        null,
      ];
    }),
    "not-json": refusing(() =>
      [
        Number.NaN,
        Number.POSITIVE_INFINITY,
        new Date(0),
        1n,
        new Map([[1, 2]]),
        new Uint8Array(1),
        () => 1,
      ].flatMap((value) => [
        note("a", { value }),
        note("b", { deep: [{ value }] }),
        note("a", {}, { metadata: { name: "a", value } }),
      ]),
    ),
    cycle: refusing(() => {
      const doc = note("a");
      doc.spec.list = [doc.spec];
      return [doc];
    }),
    "error-fields": {
      mistake: "`field` keeps steps of the values that were visited before the one at fault.",
      async check(t) {
        const source = await open(t);
        const doc = note("a", { before: [{ n: 1 }], list: [0, { bad: Number.NaN }] });
        const refusals: Refusal[] = [[() => source.save(SCOPE, doc), "spec", "list", "1", "bad"]];
        if (t.capabilities.bundles) {
          const entries = [file("x"), file("x/y")];
          const saving = () => source.save(SCOPE, note("b"), { entries });
          refusals.push([saving, "entries", "0", "1", "path"]);
        }
        await expectTrueFields(t, refusals);
      },
    },
    "repeated-object": {
      mistake: "An object that occurs twice is taken for a cycle.",
      async check(t) {
        const shared = { n: 1 };
        const source = await open(t, base(note("a", { left: shared, right: [shared] })));
        await expectView(
          t,
          source,
          [note("a", { left: { n: 1 }, right: [{ n: 1 }] })],
          "It is plain JSON",
        );
      },
    },
  },
});

async function allLand(t: SourceCheck, sources: Subject[]): Promise<void> {
  const docs = range(20).map((n) =>
    note(`n${n >> 1}`, { n }, n % 2 ? { apiVersion: OTHER_API_VERSION } : {}),
  );
  const saves = (): Promise<unknown> =>
    Promise.all(docs.map((doc, n) => sources[n % sources.length]?.save(SCOPE, doc)));
  await t.resolves(saves, "Concurrent saves succeed");
  for (const source of sources) {
    await t.settle(source.handle);
    await expectView(t, source, docs, "Each of them has landed");
  }
}

const rival = (n: number): SourceDocument =>
  note(
    "a",
    { n, [`only${n}`]: true, text: String(n).repeat(20_000 - 1_000 * n) },
    { metadata: { name: "a", n } },
  );

export const concurrent = rule<SourceShape>({
  id: "SRC-11",
  title: "concurrent saves all land, and a reader sees only whole documents",
  mistake:
    "A save takes several steps: it rewrites a shared index, deletes first, or writes in place.",
  needs: ["write"],
  tags: ["race"],
  cases: {
    "different-keys": async (t) => allLand(t, [await open(t)]),
    "different-keys-two-handles": {
      needs: ["reopen"],
      async check(t) {
        const first = await open(t);
        await allLand(t, [first, await reopen(t, first)]);
      },
    },
    async "one-key"(t) {
      const source = await open(t);
      const saves = (): Promise<string[]> =>
        Promise.all(range(10).map((n) => source.save(SCOPE, rival(n))));
      const etags = await t.resolves(saves, "Concurrent saves of one new key succeed");
      const served = await source.get(at("a"));
      const winner = Number(served?.doc.spec.n);
      await expectView(t, source, [rival(winner || 0)], "One whole document wins");
      t.equal(served?.etag, etags[winner], "It has the etag that its save returned");
    },
    async "reader-meanwhile"(t) {
      const source = await open(t, base(rival(0)));
      let writing = true;
      const write = async (): Promise<void> => {
        for (let n = 1; n < 10 && writing; n++) await source.save(SCOPE, rival(n));
      };
      const watch = async (read: () => Promise<(SourceDocument | undefined)[]>): Promise<void> => {
        for (let round = 1; writing; round++) {
          const seen = await t.resolves(read, "A read during a save succeeds");
          t.equal(seen, [rival(Number(seen[0]?.spec?.n) || 0)], "It sees one whole document");
          // Reads that never wait would keep a writer that does from running.
          if (round % 4 === 0) await nextTurn();
        }
      };
      const tasks = [
        write(),
        watch(async () => [(await source.get(at("a")))?.doc]),
        watch(() => source.list(SCOPE)),
      ];
      const ending = tasks.map((task) =>
        task.finally(() => {
          writing = false;
        }),
      );
      await Promise.allSettled(ending);
      await Promise.all(ending);
    },
  },
});
