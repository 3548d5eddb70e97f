import { rule } from "@portproof/kit";
import { range } from "../shared/range.js";
import { at, base, file, keyOf, note, OTHER_API_VERSION, SCOPE } from "./documents.js";
import { expectEntries, expectRefused, expectView, history, soleWinner } from "./probes.js";
import type { SourceShape } from "./shape.js";
import { open, reopen } from "./subject.js";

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
      await expectView(t, source, [], "A draft is no document", { gone: [DRAFT] });
      t.equal(
        [await source.listScopes(), await source.listDrafts("other")],
        [[], []],
        "It makes no scope and is in no other",
      );
      if (t.fixture.reopen)
        t.equal(
          await (await reopen(t, source)).listDrafts(SCOPE),
          [DRAFT],
          "Another handle lists it",
        );
      if (t.capabilities.conditional)
        await t.resolves(
          () => source.save(SCOPE, PUBLISHED, { ifAbsent: true }),
          "Its key is still free",
        );
    },
    async "over-a-document"(t) {
      const source = await open(t);
      const etag = await source.save(SCOPE, PUBLISHED);
      t.equal(await source.listDrafts(SCOPE), [], "A saved document is no draft");
      await source.saveDraft(SCOPE, DRAFT);
      await expectView(t, source, [PUBLISHED], "The published document is unchanged");
      t.equal((await source.get(A))?.etag, etag, "So is its etag");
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
      await expectView(t, source, [PUBLISHED], "The document is there");
      const old = (await source.get(A))?.etag;
      for (const doc of [DRAFT, note("b"), ...NAMESAKES]) await source.saveDraft(SCOPE, doc);
      const etag = await source.publish(A);
      await source.publish(at("b"));
      await expectView(t, source, [DRAFT, note("b")], "A published draft is the document");
      t.equal(await source.listDrafts(SCOPE), NAMESAKES, "Only the other drafts are left");
      t.equal((await source.get(A))?.etag, etag, "publish returns the new etag");
      t.ok(etag !== old, "The etag has changed");
      if (t.capabilities.bundles)
        await expectEntries(t, source, A, [file("x")], "The entries are kept");
    },
    async discard(t) {
      const source = await open(t, base(PUBLISHED));
      for (const doc of [DRAFT, ...NAMESAKES]) await source.saveDraft(SCOPE, doc);
      await source.discardDraft(A);
      t.equal(await source.listDrafts(SCOPE), NAMESAKES, "Only that draft is gone");
      await expectView(t, source, [PUBLISHED], "The document is unchanged");
    },
    "no-draft": {
      mistake: "Without a draft the call does nothing and succeeds.",
      async check(t) {
        const source = await open(t, base(PUBLISHED));
        for (const member of ["publish", "discardDraft"] as const) {
          for (const key of [A, at("b")]) {
            await expectRefused(
              t,
              source,
              () => source[member](key),
              "not_found",
              `${member} needs a draft`,
            );
          }
        }
      },
    },
    "concurrent-publishes": {
      tags: ["race"],
      async check(t) {
        const first = await open(t);
        await first.saveDraft(SCOPE, DRAFT);
        const second = t.fixture.reopen ? await reopen(t, first) : first;
        const attempts = [first, second, first, second].map((source) =>
          t.attempt(() => source.publish(A)),
        );
        soleWinner(t, await Promise.all(attempts), "not_found");
        await t.settle(first.handle);
        await expectView(t, first, [DRAFT], "The draft is published");
        if (t.capabilities.versions) t.equal((await history(first, A)).length, 1, "Once");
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
      t.equal(await history(source, A), [etag], "One save gives one version");
      if (t.fixture.reopen)
        t.equal(await history(await reopen(t, source), A), [etag], "Another handle lists it");
    },
    async "newest-first"(t) {
      const source = await open(t);
      const etags: string[] = [];
      for (const n of range(25)) etags.unshift(await source.save(SCOPE, note("a", { n })));
      t.equal(await history(source, A), etags, "Every save is listed, newest first");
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
        await t.settle(source.handle);
        t.equal(await history(source, A), [etag], "A refused write adds no version");
      },
    },
    drafts: {
      needs: ["drafts"],
      mistake: "`publish` writes the document without going through the code that adds versions.",
      async check(t) {
        const source = await open(t);
        const first = await source.save(SCOPE, PUBLISHED);
        await source.saveDraft(SCOPE, DRAFT);
        t.equal(await history(source, A), [first], "A draft adds no version");
        const second = await source.publish(A);
        t.equal(await history(source, A), [second, first], "Publishing it adds one");
      },
    },
    "concurrent-saves": {
      tags: ["race"],
      mistake: "The next version number is read, and written after an `await`.",
      async check(t) {
        const source = await open(t);
        const saves = (): Promise<string[]> =>
          Promise.all(range(10).map((n) => source.save(SCOPE, note("a", { n }))));
        const etags = await t.resolves(saves, "Concurrent saves succeed");
        const listed = await history(source, A);
        t.equal(listed.toSorted(), etags.toSorted(), "Each adds one version");
        t.equal(listed[0], (await source.get(A))?.etag, "The newest is the document");
      },
    },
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
          await t.rejects(
            () => source.getVersion(A, id),
            "not_found",
            "An id that the key does not list is not_found",
          );
      }
    },
    async deleted(t) {
      const source = await open(t, ...[PUBLISHED, DRAFT, ...NAMESAKES].map((doc) => base(doc)));
      const old = await source.listVersions(A);
      await source.delete(A);
      t.equal(await history(source, A), [], "History goes with its document");
      for (const { id } of old)
        await t.rejects(() => source.getVersion(A, id), "not_found", "So does each version");
      const etag = await source.save(SCOPE, note("a"));
      t.equal(await history(source, A), [etag], "A later namesake starts afresh");
      for (const doc of NAMESAKES)
        t.equal((await history(source, keyOf(doc))).length, 1, "Other keys keep theirs");
    },
  },
});
