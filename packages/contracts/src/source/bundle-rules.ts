import type { BundleEntry } from "@portproof/core";
import { rule } from "@portproof/kit";
import { MANY, range } from "@portproof/probes";
import {
  at,
  base,
  file,
  IN_CODE_POINT_ORDER,
  LOOKALIKES,
  note,
  OTHER_API_VERSION,
  overlay,
  refOf,
  SCOPE,
  shuffled,
  TENANT,
} from "./documents.js";
import { onEitherHandle } from "./handles.js";
import type { SourceCase, SourceShape } from "./shape.js";
import { open } from "./subject.js";

const A = at("a");

/** Through `save` and through `writeEntry`, which adapters often write apart. */
function kept(build: () => BundleEntry[]): SourceCase {
  return async (t) => {
    const entries = build();
    const first = await open(t, base(note("a"), entries), base(note("b")));
    if (t.capabilities.write) {
      for (const entry of build()) await first.accepts("a valid entry").writeEntry(at("b"), entry);
    }
    const source = await first.another();
    await source.expectEntries(A, entries, "Entries come back as they were saved");
    if (t.capabilities.write)
      await source.expectEntries(at("b"), entries, "Entries come back as they were written");
    await source.expectView([note("a"), note("b")], "Entries change no document and are none");
  };
}

export const bytes = rule<SourceShape>({
  id: "SRC-25",
  title: "entries keep their bytes and their executable flag, and list by path",
  mistake: "Bytes pass through a string, or a view's whole buffer is stored.",
  needs: ["bundles"],
  cases: {
    "any-bytes": kept(() => [
      file("all.bin", Uint8Array.from(range(256))),
      file("invalid.md", Uint8Array.of(0x61, 0xc3, 0x28, 0xff)),
      file("bom.txt", "\ufeff one\r\ntwo\n\n"),
      file("spaced.json", '{ "b":1.0,"a":2 }'),
      file("empty", ""),
      file("deep/in/日本語/é.txt"),
    ]),
    view: {
      tags: ["aliasing"],
      check: kept(() => [file("view.bin", Uint8Array.from(range(40)).subarray(10, 20))]),
    },
    "5-mb": {
      tags: ["large"],
      check: kept(() => [
        file("big.bin", new Uint8Array(Buffer.alloc(5 * 1024 * 1024, Uint8Array.from(range(251))))),
      ]),
    },
    executable: {
      mistake: "The flag is not stored, or is guessed from the name or the content.",
      check: kept(() => [file("run", "x", true), file("lib.sh", "#!/bin/sh\n", false)]),
    },
    overwritten: {
      needs: ["write"],
      mistake: "Writing over an entry keeps its old flag or the end of its old bytes.",
      async check(t) {
        const source = await open(
          t,
          base(note("a"), [file("x", "a long first text", true), file("y")]),
        );
        for (const entry of [file("x", "short"), file("x", "short", true)]) {
          await source.writeEntry(A, entry);
          await source.expectEntries(A, [entry, file("y")], "An entry is replaced whole");
        }
      },
    },
    text: {
      needs: ["write"],
      mistake: "A string is encoded as Latin-1, or taken for base64.",
      async check(t) {
        const source = await open(t);
        await source.save(SCOPE, note("a"), { entries: [{ path: "x", bytes: "é€\r\n" }] });
        await source.writeEntry(A, { path: "y", bytes: "é€\r\n" });
        const utf8 = Uint8Array.of(0xc3, 0xa9, 0xe2, 0x82, 0xac, 13, 10);
        await source.expectEntries(
          A,
          [file("x", utf8), file("y", utf8)],
          "A string is stored as UTF-8",
        );
      },
    },
    order: {
      mistake: "Paths come in the order of insertion, of a locale, or of a walk through folders.",
      async check(t) {
        const paths = ["!-b", "!.b", "!/b", "!0", ...IN_CODE_POINT_ORDER];
        const source = await open(
          t,
          base(
            note("a"),
            shuffled(paths).map((path) => file(path)),
          ),
        );
        t.equal(await source.listEntries(A), paths, "listEntries is sorted by code point");
      },
    },
  },
});

export const paths = rule<SourceShape>({
  id: "SRC-26",
  title:
    "a missing entry is `not_found`, and paths clash neither with each other nor with the document",
  mistake: "A missing entry reads as empty, or the document is not looked up first.",
  needs: ["bundles"],
  cases: {
    async "missing-entry"(t) {
      const source = await open(t, base(note("a"), [file("in/x.txt")]), base(note("b")));
      for (const path of ["y.txt", "in", "in/x.txt/y", "IN/x.txt", "constructor"]) {
        await source.refuses("not_found", "a missing entry").readEntry(A, path);
        if (t.capabilities.write)
          await source.refuses("not_found", "a missing entry").deleteEntry(A, path);
      }
      await source.expectEntries(at("b"), [], "A document without entries has none");
    },
    async "missing-document"(t) {
      const source = await open(t, base(note("b"), [file("x")]));
      await source.refuses("not_found", "a missing document").listEntries(A);
      await source.refuses("not_found", "a missing document").readEntry(A, "x");
      if (!t.capabilities.write) return;
      await source.refuses("not_found", "a missing document").writeEntry(A, file("x"));
      await source.refuses("not_found", "a missing document").deleteEntry(A, "x");
    },
    "exact-paths": {
      mistake: "A path is lower-cased, normalised or flattened.",
      check: kept(() =>
        [...LOOKALIKES, "d/e", "D/e", "d_e", "d-e", "d__e", "d%2Fe"].map((path) => file(path)),
      ),
    },
    "names-of-the-document": {
      mistake: "Entries share a folder or a key space with the document's own record.",
      check: kept(() =>
        ["a", "b", "doc", "document", "index", "manifest", "meta", "Note"]
          .flatMap((stem) => [stem, `${stem}.json`, `${stem}.yaml`])
          .map((path) => file(path, "{}")),
      ),
    },
    "file-and-folder": {
      needs: ["write"],
      mistake: "Paths are stored as flat keys, so a set that no disk could hold is accepted.",
      async check(t) {
        const source = await open(t, base(note("a"), [file("x"), file("y/z/w")]));
        for (const set of [
          ["p", "p/q"],
          ["p/q/r", "p-q", "p"],
        ]) {
          const entries = set.map((path) => file(path));
          await source
            .refuses("invalid_input", "a file that is also a folder")
            .save(SCOPE, note("a", { n: 2 }), { entries });
        }
        for (const path of ["x/y", "x/y/z", "y", "y/z"]) {
          await source
            .refuses("invalid_input", "a file that is also a folder")
            .writeEntry(A, file(path));
        }
        await source.deleteEntry(A, "y/z/w");
        for (const path of ["y", "xy/z"])
          await source.accepts("a free path").writeEntry(A, file(path));
        await source
          .accepts("a set that clashes only with the old one")
          .save(SCOPE, note("a"), { entries: [file("x/y")] });
      },
    },
  },
});

export const ownership = rule<SourceShape>({
  id: "SRC-27",
  title: "entries belong to one document in one layer, and go with it",
  mistake: "Entries are stored under a part of the key, or are left behind by a save or a delete.",
  needs: ["bundles"],
  cases: {
    async "one-key"(t) {
      const docs = [
        note("a"),
        note("ab"),
        note("a", {}, { kind: "Other" }),
        note("a", {}, { apiVersion: OTHER_API_VERSION }),
      ];
      const contents = [...docs.map((doc) => base(doc)), { scope: "other", doc: note("a") }].map(
        (content, n) => ({
          ...content,
          entries: [file("x", `${n}`), file(`only-${n}`)],
        }),
      );
      const source = await open(t, ...contents);
      for (const one of contents)
        await source.expectEntries(refOf(one), one.entries, "Each key has its own entries");
      if (!t.capabilities.write) return;
      await source.deleteEntry(A, "x");
      await source.expectEntries(A, [file("only-0")], "deleteEntry removes one entry");
      await source.delete(A);
      for (const one of contents.slice(1))
        await source.expectEntries(refOf(one), one.entries, "Deleting spares those of other keys");
    },
    "never-a-mixture": {
      needs: ["tenants"],
      mistake:
        "Each entry falls back to the base on its own. Find the document first, then its entries.",
      async check(t) {
        const [shared, own] = [[file("x", "base"), file("y")], [file("x", "own")]];
        const bases = ["a", "b", "c"].map((name) => base(note(name), shared));
        const source = await open(t, ...bases, overlay(note("a"), own), overlay(note("b")));
        await source.expectEntries(at("a", TENANT), own, "An overlay has only its own entries");
        await source.expectEntries(at("b", TENANT), [], "An overlay without entries has none");
        for (const name of ["a", "b"]) {
          await source
            .refuses("not_found", "a base entry under an overlay")
            .readEntry(at(name, TENANT), "y");
        }
        await source.expectEntries(
          at("c", TENANT),
          shared,
          "Without an overlay, the base's are served",
        );
      },
    },
    "replaced-or-kept": {
      needs: ["write"],
      async check(t) {
        const source = await open(t, base(note("a"), [file("x"), file("y")]));
        await source.save(SCOPE, note("a", { n: 2 }));
        await source.expectEntries(A, [file("x"), file("y")], "A save without entries keeps them");
        for (const entries of [[file("y", "new"), file("z")], []]) {
          await source.save(SCOPE, note("a", { n: 2 }), { entries });
          await source.expectEntries(A, entries, "A save with entries replaces the set");
          await source.refuses("not_found", "an entry that a save left out").readEntry(A, "x");
        }
      },
    },
    deleted: {
      needs: ["write"],
      async check(t) {
        const source = await open(t, base(note("a"), [file("in/x")]));
        await source.delete(A);
        await source.refuses("not_found", "an entry of a deleted document").readEntry(A, "in/x");
        await source.save(SCOPE, note("a"));
        await source.expectEntries(A, [], "A later namesake has none");
      },
    },
    "same-bytes": {
      needs: ["write"],
      since: 2,
      mistake:
        "Entries are stored by a hash of their bytes, and one's flag or removal is another's.",
      async check(t) {
        const [plain, script] = [file("x", "same"), file("y", "same", true)];
        const bundles = ["a", "b", "c"].map((name) => base(note(name), [plain, script]));
        const source = await open(t, ...bundles);
        await source.deleteEntry(A, "x");
        await source.delete(at("b"));
        await source.expectEntries(A, [script], "An entry outlasts one with the same bytes");
        await source.save(SCOPE, note("a"), { entries: [] });
        await source.expectEntries(at("c"), [plain, script], "Equal entries are each their own");
      },
    },
    "1025-entries": {
      since: 2,
      tags: ["large"],
      mistake: "Entries are written, listed or removed one page or one batch at most.",
      async check(t) {
        const entries = range(MANY).map((n) => file(`in/${1000 + n}`));
        const source = await open(t, base(note("a"), entries));
        const paths = entries.map(({ path }) => path);
        t.equal(await source.listEntries(A), paths, "listEntries has every path");
        if (!t.capabilities.write) return;
        await source.delete(A);
        await source.save(SCOPE, note("a"));
        await source.expectEntries(A, [], "A delete takes every entry");
      },
    },
    ...onEitherHandle({
      "entries-during-saves": {
        needs: ["write"],
        since: 2,
        tags: ["race"],
        mistake: "A write reads the document with its entries, and writes both back.",
        async check(t, other) {
          const source = await open(t, base(note("a"), [file("old")]));
          const second = await other(source);
          const entries = range(4).map((n) => file(`new-${n}`));
          for (const [n, entry] of entries.entries()) {
            const writes: (() => Promise<unknown>)[] = [
              () => source.accepts("concurrent calls").save(SCOPE, note("a", { n })),
              () => second.accepts("concurrent calls").writeEntry(A, entry),
            ];
            await Promise.all((n % 2 ? writes.reverse() : writes).map((write) => write()));
            await source.settle();
            t.equal(await source.specAt("a"), { n }, "writeEntry undoes no concurrent save");
          }
          await source.expectEntries(A, [file("old"), ...entries], "A save loses no entry");
        },
      },
    }),
    "concurrent-saves": {
      needs: ["write"],
      tags: ["race"],
      mistake: "The document and its entries are written in separate steps.",
      async check(t) {
        const source = await open(t, base(note("a")));
        const setOf = (n: number): BundleEntry[] => [file("x", `${n}`), file(`only-${n}`)];
        const saves = range(8).map((n) =>
          source.save(SCOPE, note("a", { n }), { entries: setOf(n) }),
        );
        await t.resolves(() => Promise.all(saves), "Concurrent saves succeed");
        const { n } = (await source.specAt("a")) as { n: number };
        await source.expectEntries(
          A,
          setOf(n),
          "The entries are those saved with the document that won",
        );
      },
    },
  },
});
