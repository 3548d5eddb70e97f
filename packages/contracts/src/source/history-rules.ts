import { rule } from "@portproof/kit";
import { MANY, range, soleWinner, together } from "@portproof/probes";
import {
  at,
  base,
  file,
  IN_CODE_POINT_ORDER,
  keyOf,
  note,
  OTHER_API_VERSION,
  SCOPE,
  shuffled,
} from "./documents.js";
import { onEitherHandle } from "./handles.js";
import type { SourceShape } from "./shape.js";
import { open } from "./subject.js";

const A = at("a");
const [PUBLISHED, DRAFT] = [
  note("a", { state: "published", old: true }),
  note("a", { state: "draft" }),
];
const NAMESAKES = [
  note("a", { n: 1 }, { apiVersion: OTHER_API_VERSION }),
  note("a", { n: 2 }, { kind: "Other" }),
];

export const staging = rule<SourceShape>({
  id: "SRC-28",
  title: "a draft shows in `listDrafts` and nowhere else",
  mistake: "A draft is stored as the document, or beside it where the other reads find it.",
  needs: ["drafts"],
  cases: {
    async "new-key"(t) {
      const source = await open(t);
      await source.saveDraft(SCOPE, DRAFT);
      t.equal(await source.listDrafts(SCOPE), [DRAFT], "The draft is listed");
      await source.expectView([], "A draft is no document", { gone: [DRAFT] });
      t.equal(
        [await source.listScopes(), await source.listDrafts("other")],
        [[], []],
        "A draft makes no scope and is in no other",
      );
      t.equal(
        await (await source.another()).listDrafts(SCOPE),
        [DRAFT],
        "Another handle lists the draft",
      );
      if (t.capabilities.conditional)
        await source.accepts("ifAbsent beside a draft").save(SCOPE, PUBLISHED, { ifAbsent: true });
    },
    async "over-a-document"(t) {
      const source = await open(t);
      const etag = await source.save(SCOPE, PUBLISHED);
      t.equal(await source.listDrafts(SCOPE), [], "A saved document is no draft");
      await source.saveDraft(SCOPE, DRAFT);
      await source.expectView([PUBLISHED], "The published document is unchanged");
      t.equal(await source.etagAt("a"), etag, "A draft leaves the etag as it is");
    },
    order: {
      since: 2,
      mistake: "Drafts come in the order of insertion, of a locale or of UTF-16 units.",
      async check(t) {
        const source = await open(t);
        const docs = IN_CODE_POINT_ORDER.map((name) => note(name));
        for (const doc of shuffled(docs)) await source.saveDraft(SCOPE, doc);
        t.equal(await source.listDrafts(SCOPE), docs, "listDrafts is in key order");
      },
    },
    "second-draft": {
      mistake: "Drafts are appended or merged, or stored under a part of the key.",
      async check(t) {
        const source = await open(t);
        for (const doc of [PUBLISHED, ...NAMESAKES.toReversed(), DRAFT])
          await source.saveDraft(SCOPE, doc);
        t.equal(
          await source.listDrafts(SCOPE),
          [DRAFT, ...NAMESAKES],
          "Each key has its latest draft, in key order",
        );
      },
    },
  },
});

export const publishing = rule<SourceShape>({
  id: "SRC-29",
  title: "`publish` saves the draft and removes it in one step; `discardDraft` only removes it",
  mistake: "Saving the draft and removing it are separate steps, or one of them is missing.",
  needs: ["drafts"],
  cases: {
    async publish(t) {
      const source = await open(t, base(PUBLISHED, [file("x")]));
      await source.expectView([PUBLISHED], "The document is there");
      const old = await source.etagAt("a");
      for (const doc of [DRAFT, note("b"), ...NAMESAKES]) await source.saveDraft(SCOPE, doc);
      const etag = await source.publish(A);
      await source.publish(at("b"));
      await source.expectView([DRAFT, note("b")], "A published draft is the document");
      t.equal(await source.listDrafts(SCOPE), NAMESAKES, "Only the other drafts are left");
      t.equal(await source.etagAt("a"), etag, "publish returns the new etag");
      t.ok(etag !== old, "The etag has changed");
      if (t.capabilities.bundles)
        await source.expectEntries(A, [file("x")], "The entries are kept");
    },
    async discard(t) {
      const source = await open(t, base(PUBLISHED));
      for (const doc of [DRAFT, ...NAMESAKES]) await source.saveDraft(SCOPE, doc);
      await source.discardDraft(A);
      t.equal(await source.listDrafts(SCOPE), NAMESAKES, "Only that draft is gone");
      await source.expectView([PUBLISHED], "The document is unchanged");
    },
    "no-draft": {
      mistake: "Without a draft the call does nothing and succeeds.",
      async check(t) {
        const source = await open(t, base(PUBLISHED));
        for (const member of ["publish", "discardDraft"] as const) {
          for (const key of [A, at("b")]) {
            await source.refuses("not_found", "a key without a draft")[member](key);
          }
        }
      },
    },
    "across-other-writes": {
      since: 2,
      mistake: "A save removes the draft, or deleting a document takes its neighbour's draft.",
      async check(t) {
        const source = await open(t, base(note("b")));
        await source.saveDraft(SCOPE, DRAFT);
        await source.delete(at("b"));
        await source.save(SCOPE, PUBLISHED);
        await source.accepts("a draft that is older than the document").publish(A);
        await source.expectView([DRAFT], "A published draft is the document");
      },
    },
    "concurrent-publishes": {
      tags: ["race"],
      async check(t) {
        const first = await open(t);
        await first.saveDraft(SCOPE, DRAFT);
        const second = await first.another();
        await soleWinner(t, (n) => (n % 2 ? second : first).publish(A), "not_found", 4);
        await first.settle();
        await first.expectView([DRAFT], "The draft is published");
        if (t.capabilities.versions)
          t.equal((await first.history(A)).length, 1, "Rival publishes add one version");
      },
    },
  },
});

export const recording = rule<SourceShape>({
  id: "SRC-30",
  title: "each save or publish adds one version, and the list is newest first",
  mistake:
    "A version is written only for what is replaced, or versions are sorted by time or as text.",
  needs: ["versions"],
  cases: {
    async "first-save"(t) {
      const source = await open(t);
      const etag = await source.save(SCOPE, PUBLISHED);
      t.equal(await source.history(A), [etag], "One save gives one version");
      t.equal(
        await (await source.another()).history(A),
        [etag],
        "Another handle lists the version",
      );
    },
    async "newest-first"(t) {
      const source = await open(t);
      const etags: string[] = [];
      for (const n of range(25)) etags.unshift(await source.save(SCOPE, note("a", { n })));
      t.equal(await source.history(A), etags, "Every save is listed, newest first");
    },
    "same-content": {
      mistake:
        "A save that changes nothing is skipped, or versions are keyed by a hash of the content.",
      async check(t) {
        const source = await open(
          t,
          ...[PUBLISHED, PUBLISHED, DRAFT, PUBLISHED].map((doc) => base(doc)),
        );
        const ids = (await source.listVersions(A)).map(({ id }) => id);
        t.equal(
          [ids.length, new Set(ids).size],
          [4, 4],
          "Four saves give four versions, each with an id of its own",
        );
      },
    },
    author: {
      mistake: "The author is dropped, or carried over to the next version.",
      async check(t) {
        const source = await open(t);
        for (const [n, options] of [{ author: "Zoë" }, {}, { author: "o'brien" }].entries()) {
          await source.save(SCOPE, note("a", { n }), options);
        }
        const authors = (await source.listVersions(A)).map(({ author }) => author ?? null);
        t.equal(authors, ["o'brien", null, "Zoë"], "Each version has the author of its save");
      },
    },
    "refused-writes": {
      mistake: "The version is written before the write is checked.",
      async check(t) {
        const source = await open(t);
        const etag = await source.save(SCOPE, PUBLISHED);
        await t.attempt(() => source.save(SCOPE, note("a", { n: 1n })));
        if (t.capabilities.conditional)
          await t.attempt(() => source.save(SCOPE, DRAFT, { ifAbsent: true }));
        await source.settle();
        t.equal(await source.history(A), [etag], "A refused write adds no version");
      },
    },
    drafts: {
      needs: ["drafts"],
      mistake: "`publish` writes the document without going through the code that adds versions.",
      async check(t) {
        const source = await open(t);
        const first = await source.save(SCOPE, PUBLISHED);
        await source.saveDraft(SCOPE, DRAFT);
        t.equal(await source.history(A), [first], "A draft adds no version");
        const second = await source.publish(A);
        t.equal(await source.history(A), [second, first], "Publishing it adds one");
      },
    },
    "1025-versions": {
      since: 2,
      tags: ["large"],
      mistake: "Only the last few versions are kept or listed, or a delete removes only some.",
      async check(t) {
        const source = await open(t, ...range(MANY).map((n) => base(note("a", { n }))));
        const listed = await source.listVersions(A);
        t.equal(listed.length, MANY, "Every save is listed");
        for (const n of [0, 1, 99, 999, 1000, MANY - 1]) {
          const found = await source
            .accepts("a listed id")
            .getVersion(A, listed.at(-1 - n)?.id ?? "");
          t.equal(found, note("a", { n }), "Versions are newest first, and each is kept");
        }
        await source.delete(A);
        const etag = await source.save(SCOPE, PUBLISHED);
        t.equal(await source.history(A), [etag], "A delete takes the whole history");
      },
    },
    ...onEitherHandle({
      "concurrent-saves": {
        tags: ["race"],
        mistake: "The next version number is read, and written after an `await`.",
        async check(t, other) {
          const source = await open(t);
          const second = await other(source);
          const save = (n: number): Promise<string> =>
            (n % 2 ? second : source).accepts("concurrent calls").save(SCOPE, note("a", { n }));
          const etags = await together(save, 10);
          await source.settle();
          const listed = await source.history(A);
          t.equal(listed.toSorted(), etags.toSorted(), "Each concurrent save adds one version");
          t.equal(listed[0], await source.etagAt("a"), "The newest version is the document");
        },
      },
    }),
  },
});

export const recalling = rule<SourceShape>({
  id: "SRC-31",
  title: "a listed id gives the document as it was, and history belongs to one document",
  mistake: "A version is looked up by its id alone, or outlives its document.",
  needs: ["versions"],
  cases: {
    "as-it-was": {
      mistake: "Versions hold only a part of the document, or ids are places in a list that moves.",
      async check(t) {
        const docs = range(3).map((n) =>
          note("a", { [`only${n}`]: n }, { metadata: { name: "a", n }, status: n }),
        );
        const source = await open(t, ...docs.map((doc) => base(doc)));
        const listed = await source.listVersions(A);
        await source.save(SCOPE, note("a"));
        const found = await t.resolves(
          () => Promise.all(listed.map(({ id }) => source.getVersion(A, id))),
          "Each id can be fetched",
        );
        t.equal(
          found,
          docs.toReversed(),
          "Each id gives its own document, also after a later save",
        );
      },
    },
    async "unlisted-id"(t) {
      const others = [note("b"), ...NAMESAKES];
      const source = await open(
        t,
        base(PUBLISHED),
        ...[...others, ...others].map((doc) => base(doc)),
      );
      const own = (await source.listVersions(A)).map(({ id }) => id);
      t.equal(own.length, 1, "Other keys' saves are not in this key's history");
      const foreign = await Promise.all(others.map((doc) => source.listVersions(keyOf(doc))));
      for (const id of [...foreign.flat().map((version) => version.id), "999999", "no-such-id"]) {
        if (!own.includes(id))
          await source.refuses("not_found", "an id that the key does not list").getVersion(A, id);
      }
    },
    "lookalike-ids": {
      since: 2,
      mistake: "An id is parsed with `parseInt`, or used as a place in a list.",
      async check(t) {
        const source = await open(t, base(PUBLISHED), base(DRAFT));
        const own = (await source.listVersions(A)).map(({ id }) => id);
        const refusing = source.refuses(["not_found", "invalid_input"], "an id that is not listed");
        for (const id of [`${own[0]}x`, "", "-1", "%", "length", "constructor"]) {
          if (!own.includes(id)) await refusing.getVersion(A, id);
        }
      },
    },
    async deleted(t) {
      const source = await open(t, ...[PUBLISHED, DRAFT, ...NAMESAKES].map((doc) => base(doc)));
      const old = await source.listVersions(A);
      await source.delete(A);
      t.equal(await source.history(A), [], "History goes with its document");
      for (const { id } of old)
        await source.refuses("not_found", "a version of a deleted document").getVersion(A, id);
      const etag = await source.save(SCOPE, note("a"));
      t.equal(await source.history(A), [etag], "A later namesake starts afresh");
      for (const doc of NAMESAKES)
        t.equal((await source.history(keyOf(doc))).length, 1, "Other keys keep theirs");
    },
  },
});
