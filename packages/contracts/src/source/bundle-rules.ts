import type { BundleEntry } from "@portproof/core";
import { rule } from "@portproof/kit";
import { range } from "../shared/range.js";
import {
  at,
  base,
  file,
  IN_CODE_POINT_ORDER,
  note,
  OTHER_API_VERSION,
  overlay,
  refOf,
  SCOPE,
  shuffled,
  TENANT,
} from "./documents.js";
import { LOOKALIKES } from "./key-rules.js";
import { expectEntries, expectRefused, expectView, specAt } from "./probes.js";
import type { SourceCase, SourceShape } from "./shape.js";
import { open, reopen } from "./subject.js";

const A = at("a");

/** Through `save` and through `writeEntry`, which adapters often write apart. */
function kept(build: () => BundleEntry[]): SourceCase {
  return async (t) => {
    const entries = build();
    const first = await open(t, base(note("a"), entries), base(note("b")));
    if (t.capabilities.write) {
      for (const entry of build())
        await t.resolves(() => first.writeEntry(at("b"), entry), "A valid entry is written");
    }
    const source = t.fixture.reopen ? await reopen(t, first) : first;
    await expectEntries(t, source, A, entries, "Entries come back as they were saved");
    if (t.capabilities.write)
      await expectEntries(t, source, at("b"), entries, "Entries come back as they were written");
    await expectView(t, source, [note("a"), note("b")], "Entries change no document and are none");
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
          await expectEntries(t, source, A, [entry, file("y")], "An entry is replaced whole");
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
        await expectEntries(
          t,
          source,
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
        await t.rejects(
          () => source.readEntry(A, path),
          "not_found",
          "Reading a missing entry is not_found",
        );
        if (t.capabilities.write)
          await expectRefused(
            t,
            source,
            () => source.deleteEntry(A, path),
            "not_found",
            "So is deleting it",
          );
      }
      await expectEntries(t, source, at("b"), [], "A document without entries has none");
    },
    async "missing-document"(t) {
      const source = await open(t, base(note("b"), [file("x")]));
      await t.rejects(() => source.listEntries(A), "not_found", "listEntries needs the document");
      await t.rejects(() => source.readEntry(A, "x"), "not_found", "So does readEntry");
      if (!t.capabilities.write) return;
      await expectRefused(
        t,
        source,
        () => source.writeEntry(A, file("x")),
        "not_found",
        "So does writeEntry",
      );
      await expectRefused(
        t,
        source,
        () => source.deleteEntry(A, "x"),
        "not_found",
        "So does deleteEntry",
      );
    },
    "exact-paths": {
      mistake: "A path is lower-cased, normalised or flattened.",
      check: kept(() =>
        [...LOOKALIKES, "d/e", "D/e", "d_e", "d-e", "d__e", "d%2Fe"].map((path) => file(path)),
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
          await expectRefused(
            t,
            source,
            () => source.save(SCOPE, note("a", { n: 2 }), { entries }),
            "invalid_input",
            "save refuses a file that is also a folder",
          );
        }
        for (const path of ["x/y", "x/y/z", "y", "y/z"]) {
          await expectRefused(
            t,
            source,
            () => source.writeEntry(A, file(path)),
            "invalid_input",
            "So does writeEntry",
          );
        }
        await source.deleteEntry(A, "y/z/w");
        for (const path of ["y", "xy/z"])
          await t.resolves(
            () => source.writeEntry(A, file(path)),
            "A path that is free is accepted",
          );
        await t.resolves(
          () => source.save(SCOPE, note("a"), { entries: [file("x/y")] }),
          "A new set does not clash with the old",
        );
      },
    },
    "names-of-the-document": {
      mistake: "Entries share a folder or a key space with the document's own record.",
      check: kept(() =>
        ["a", "b", "doc", "document", "index", "manifest", "meta", "Note"]
          .flatMap((stem) => [stem, `${stem}.json`, `${stem}.yaml`])
          .map((path) => file(path, "{}")),
      ),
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
        await expectEntries(t, source, refOf(one), one.entries, "Each key has its own entries");
      if (!t.capabilities.write) return;
      await source.deleteEntry(A, "x");
      await expectEntries(t, source, A, [file("only-0")], "deleteEntry removes one entry");
      await source.delete(A);
      for (const one of contents.slice(1))
        await expectEntries(
          t,
          source,
          refOf(one),
          one.entries,
          "Deleting spares those of other keys",
        );
    },
    "never-a-mixture": {
      needs: ["tenants"],
      mistake:
        "Each entry falls back to the base on its own. Find the document first, then its entries.",
      async check(t) {
        const [shared, own] = [[file("x", "base"), file("y")], [file("x", "own")]];
        const bases = ["a", "b", "c"].map((name) => base(note(name), shared));
        const source = await open(t, ...bases, overlay(note("a"), own), overlay(note("b")));
        await expectEntries(t, source, at("a", TENANT), own, "An overlay has only its own entries");
        await expectEntries(t, source, at("b", TENANT), [], "Also when it has none");
        for (const name of ["a", "b"]) {
          await t.rejects(
            () => source.readEntry(at(name, TENANT), "y"),
            "not_found",
            "The base's do not show through",
          );
        }
        await expectEntries(
          t,
          source,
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
        await expectEntries(
          t,
          source,
          A,
          [file("x"), file("y")],
          "A save without entries keeps them",
        );
        for (const entries of [[file("y", "new"), file("z")], []]) {
          await source.save(SCOPE, note("a", { n: 2 }), { entries });
          await expectEntries(t, source, A, entries, "A save with entries replaces the set");
          await t.rejects(
            () => source.readEntry(A, "x"),
            "not_found",
            "One that was left out is gone",
          );
        }
      },
    },
    deleted: {
      needs: ["write"],
      async check(t) {
        const source = await open(t, base(note("a"), [file("in/x")]));
        await source.delete(A);
        await t.rejects(
          () => source.readEntry(A, "in/x"),
          "not_found",
          "Entries go with their document",
        );
        await source.save(SCOPE, note("a"));
        await expectEntries(t, source, A, [], "A later namesake has none");
      },
    },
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
        const { n } = (await specAt(source, "a")) as { n: number };
        await expectEntries(
          t,
          source,
          A,
          setOf(n),
          "The entries are those saved with the document that won",
        );
      },
    },
  },
});
