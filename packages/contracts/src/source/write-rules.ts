import { setImmediate as nextTurn } from "node:timers/promises";
import type { SourceDocument } from "@portproof/core";
import { rule } from "@portproof/kit";
import { expectTrueFields, type Refusal, range, soleWinner } from "@portproof/probes";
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
import { type EitherCase, onEitherHandle } from "./handles.js";
import type { SourceCase, SourceShape } from "./shape.js";
import { open } from "./subject.js";

export const saving = rule<SourceShape>({
  id: "SRC-08",
  title: "every read sees a saved document, and saving again replaces it whole",
  mistake: "A cache or an index is not refreshed by the write.",
  needs: ["write"],
  cases: {
    async "after-a-miss"(t) {
      const source = await open(t);
      await source.expectView([], "Nothing is there yet", { gone: [note("a")] });
      await source.listScopes();
      await source.save(SCOPE, note("a", { n: 1 }));
      await source.expectView([note("a", { n: 1 })], "A saved document is seen");
      t.equal(await source.listScopes(), [SCOPE], "A saved document's scope is listed");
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
        await source.expectView([old], "The first document is seen");
        const fresh = note("a", { inner: { a: 3 }, list: [3] });
        await source.save(SCOPE, fresh);
        await source.expectView([fresh], "The second takes its place");
        t.equal(
          namesOf(await source.query(SCOPE, KIND, { filter: { "inner.b": 2 } })),
          [],
          "No filter finds a field that is gone",
        );
      },
    },
    "undefined-options": {
      since: 2,
      mistake: "An option counts as soon as its key is there. One that is `undefined` is absent.",
      async check(t) {
        const source = await open(t, base(note("a"), [file("x")]));
        const accepting = source.accepts("options that are undefined");
        const unset = (...names: string[]): object =>
          Object.fromEntries(["tenant", ...names].map((name) => [name, undefined]));
        const doc = note("a", { n: 2 });
        await accepting.save(SCOPE, doc, unset("ifAbsent", "ifMatch", "entries", "author"));
        const query = unset("apiVersion", "filter", "orderBy", "offset", "limit", "select");
        const counted = await accepting.count(SCOPE, KIND, unset("filter", "groupBy"));
        const found = [
          [(await accepting.get({ ...at("a"), ...unset("apiVersion") }))?.doc],
          await accepting.list(SCOPE, unset("kinds")),
          await accepting.query(SCOPE, KIND, query),
          [counted.total, counted.groups],
        ];
        t.equal(found, [[doc], [doc], [doc], [1, null]], "An undefined option changes no read");
        if (t.capabilities.bundles)
          await source.expectEntries(at("a"), [file("x")], "`entries: undefined` keeps them");
        await accepting.delete({ ...at("a"), ...unset() }, { ifMatch: undefined });
      },
    },
    "through-reopen": {
      needs: ["reopen"],
      mistake: "Writes are buffered until `close`, or a handle reads the store only once.",
      async check(t) {
        const first = await open(t, base(note("a", { n: 1 })));
        const second = await first.reopen();
        await second.expectView([note("a", { n: 1 })], "Another handle sees the document");
        await first.save(SCOPE, note("a", { n: 2 }));
        await t.settle(second.handle);
        await second.expectView([note("a", { n: 2 })], "An open handle sees another's save");
        await second.save(SCOPE, note("b"));
        await Promise.all([first.close(), second.close()]);
        await (await first.reopen()).expectView(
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
      await source.expectView([note("a"), note("b")], "Both are there");
      await source.delete(at("a"));
      const view = { gone: [note("a")] };
      await source.expectView([note("b")], "A deleted document is gone", view);
      await (await source.another()).expectView(
        [note("b")],
        "Another handle sees the delete",
        view,
      );
      await source.save(SCOPE, note("a", { again: true }));
      await source.expectView(
        [note("a", { again: true }), note("b")],
        "A deleted key can be used again",
      );
    },
    "saved-again-elsewhere": {
      needs: ["reopen"],
      since: 2,
      mistake: "A handle remembers what it has deleted, though another may save it again.",
      async check(t) {
        const first = await open(t, base(note("a")));
        const second = await first.reopen();
        await first.delete(at("a"));
        await second.settle();
        await second.expectView([], "Another handle sees the delete", { gone: [note("a")] });
        await second.save(SCOPE, note("a"));
        await first.settle();
        await first.accepts("a key that another handle has saved again").delete(at("a"));
      },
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
        await source.expectView(others, "The other documents stay");
        await source.expectView([note("a_b")], "A namesake in another scope stays", {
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
          await source.refuses("not_found", "a missing document").delete(key);
        }
      },
    },
  },
});

function refusing(build: () => unknown[]): SourceCase {
  return async (t) => {
    const source = await open(t, base(note("a", { n: 1 }), [file("a.txt")]));
    const options = t.capabilities.bundles ? { entries: [file("b.txt")] } : {};
    await source.expectUnchanged(async () => {
      for (const doc of build() as SourceDocument[]) {
        await t.rejects(
          () => source.save(SCOPE, doc, options),
          "invalid_input",
          "save refuses an invalid document",
        );
        if (t.capabilities.drafts)
          await t.rejects(
            () => source.saveDraft(SCOPE, doc),
            "invalid_input",
            "saveDraft refuses an invalid document",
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
    "spec-and-other-fields": {
      since: 2,
      mistake: "Only the key and the values within `spec` are checked.",
      check: refusing(() => [
        ...[undefined, null, [], "text"].map((spec) => ({ ...note("a"), spec })),
        ...[Number.NaN, new Date(0)].map((status) => note("a", {}, { status })),
      ]),
    },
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
        await source.expectView(
          [note("a", { left: { n: 1 }, right: [{ n: 1 }] })],
          "An object may occur twice",
        );
      },
    },
  },
});

const allLand: EitherCase = async (t, other) => {
  const first = await open(t);
  const sources = [...new Set([first, await other(first)])];
  const docs = range(20).map((n) =>
    note(`n${n >> 1}`, { n }, n % 2 ? { apiVersion: OTHER_API_VERSION } : {}),
  );
  const saves = (): Promise<unknown> =>
    Promise.all(docs.map((doc, n) => sources[n % sources.length]?.save(SCOPE, doc)));
  await t.resolves(saves, "Concurrent saves succeed");
  for (const source of sources) {
    await source.settle();
    await source.expectView(docs, "Each concurrent save has landed");
  }
};

const rivalDeletes: EitherCase = async (t, other) => {
  const source = await open(t, base(note("a")));
  const second = await other(source);
  await soleWinner(t, (n) => (n % 2 ? second : source).delete(at("a")), "not_found");
};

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
    ...onEitherHandle({ "different-keys": allLand }, 1),
    ...onEitherHandle({ "rival-deletes": { since: 2, check: rivalDeletes } }),
    async "one-key"(t) {
      const source = await open(t);
      const saves = (): Promise<string[]> =>
        Promise.all(range(10).map((n) => source.save(SCOPE, rival(n))));
      const etags = await t.resolves(saves, "Concurrent saves of one new key succeed");
      const served = await source.get(at("a"));
      const winner = Number(served?.doc.spec.n);
      await source.expectView([rival(winner || 0)], "One whole document wins");
      t.equal(served?.etag, etags[winner], "The winner has the etag that its save returned");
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
          t.equal(
            seen,
            [rival(Number(seen[0]?.spec?.n) || 0)],
            "A read during a save sees one whole document",
          );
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
