import type { Bundle, BundleEntry, ReadBundle, SourceDocument } from "@portproof/core";
import { firstDifference } from "@portproof/kit";
import { contentOf, copyEntries, EVERY_BYTE, toEntries } from "../shared/bundle-files.js";
import { expectValues, jsonCopy, type Pair, type PairCase, pairRule } from "./pair.js";
import type { PairCheck } from "./shape.js";

async function expectFixpoint(pair: Pair, first: Bundle, withBase: boolean): Promise<void> {
  const { doc, entries } = await pair.read(first);
  const second = await pair.emit(doc, withBase ? entries : undefined);
  pair.expectSame(second, first, `The second write of "${first.name}" equals the first`);
}

function fromEachSample(withBase: boolean): PairCase {
  return async (pair, t) => {
    for (const sample of t.fixture.samples)
      await expectFixpoint(pair, await pair.emit(sample), withBase);
  };
}

export const fromSamples = pairRule({
  id: "FMT-06",
  title: "write, read and write again: the second output equals the first",
  mistake:
    "Each cycle adds something, such as a newline, or the reader tidies what the writer does not.",
  cases: {
    "with-base": fromEachSample(true),
    "without-base": fromEachSample(false),
  },
});

/** Nothing, where the writer refuses a document that had diagnostics. */
async function emitUnlessBroken(
  t: PairCheck,
  pair: Pair,
  read: ReadBundle,
  doc: SourceDocument,
  base?: BundleEntry[],
): Promise<Bundle | undefined> {
  if (read.diagnostics.length > 0) {
    const tried = await t.attempt(() =>
      pair.writer.serialize(jsonCopy(doc), base && copyEntries(base)),
    );
    if (!tried.ok && tried.code === "invalid_input") return undefined;
  }
  return pair.emit(doc, base);
}

export const fromBundles = pairRule({
  id: "FMT-07",
  title: "each real bundle is detected and claimed, keeps its kind, and reaches the fixpoint",
  mistake: "The pair handles only what its own writer produces.",
  needs: ["bundles"],
  cases: {
    async "each-bundle"(pair, t) {
      for (const bundle of t.fixture.bundles ?? []) {
        t.ok(pair.reader.detect(bundle), `"${bundle.name}" is detected`);
        const read = await pair.read(bundle);
        t.ok(pair.writer.canWrite(read.doc), `The writer claims "${bundle.name}"`);
        const first = await pair.emit(read.doc, read.entries);
        t.ok(pair.reader.detect(first), `"${bundle.name}" is still detected once written`);
        t.equal((await pair.read(first)).doc.kind, read.doc.kind, "The kind stays the same");
        await expectFixpoint(pair, first, true);
        const fromNothing = await emitUnlessBroken(t, pair, read, read.doc);
        if (fromNothing) await expectFixpoint(pair, fromNothing, false);
      }
    },
  },
});

interface Edit {
  read: ReadBundle;
  edited: SourceDocument;
  written: Bundle;
}

/** Each edit of the fixture, on each bundle that it changes. */
async function* editsOf(t: PairCheck, pair: Pair): AsyncGenerator<Edit> {
  const bundles = await pair.bundles();
  for (const [at, edit] of t.fixture.edits.entries()) {
    let applied = 0;
    for (const [place, bundle] of bundles.entries()) {
      const read = await pair.read(bundle);
      const tried = await t.attempt(() => edit(jsonCopy(read.doc)));
      // An edit is written for the samples, and a real bundle may lack what it changes.
      if (!tried.ok && place < t.fixture.samples.length) throw tried.error;
      if (!tried.ok || !firstDifference(tried.value, read.doc)) continue;
      const written = await emitUnlessBroken(t, pair, read, tried.value, read.entries);
      if (!written) continue;
      applied++;
      yield { read, edited: tried.value, written };
    }
    t.ok(applied > 0, `edits[${at}] changes at least one document, and the writer accepts that`);
  }
}

export const editsSurvive = pairRule({
  id: "FMT-08",
  title: "an edited document, written over `base`, reads back with the edited values",
  mistake: "The writer returns `base`, or merges into it and so never removes a value.",
  cases: {
    async "each-edit"(pair, t) {
      for await (const { read, edited, written } of editsOf(t, pair)) {
        expectValues(t, (await pair.read(written)).doc, edited, "The edit is read back", read.doc);
      }
    },
  },
});

const STRAY_FILES = {
  ".hidden": "a dotfile\n",
  "assets/font.ttf": EVERY_BYTE,
  "empty.txt": "",
  "scripts/run.sh": "#!/bin/sh\r\n",
};

export const byteExact = pairRule({
  id: "FMT-09",
  title: "an unedited bundle is written back with the same paths, bytes and `executable` flags",
  mistake:
    "Files are written anew from the document, or only those that the reader understands are kept.",
  needs: ["byteExact"],
  cases: {
    async "as-given"(pair) {
      for (const bundle of await pair.bundles()) {
        pair.expectSame(await pair.cycle(bundle), bundle, `"${bundle.name}" comes back whole`);
      }
    },
    async "flags-and-other-files"(pair, t) {
      const { name, entries } = await pair.emit(t.fixture.samples[0] as SourceDocument);
      const flipped = entries.map((entry) => ({ ...entry, executable: !entry.executable }));
      const strays = toEntries(STRAY_FILES).filter(
        ({ path }) => !entries.some((one) => one.path === path),
      );
      const read = await pair.read({ name, entries: [...flipped, ...strays] });
      // Which of the other files the format owns is the reader's to say.
      const owned = strays.filter(({ path }) => read.entries.some((one) => one.path === path));
      pair.expectSame(
        await pair.emit(read.doc, read.entries),
        [...flipped, ...owned],
        "Every owned file comes back",
      );
    },
  },
});

function changedPaths(before: readonly BundleEntry[], after: readonly BundleEntry[]): string[] {
  const contentAt = (entries: readonly BundleEntry[], path: string): unknown =>
    entries.filter((one) => one.path === path).map(contentOf);
  const paths = new Set([...before, ...after].map(({ path }) => path));
  return [...paths].filter((path) =>
    firstDifference(contentAt(before, path), contentAt(after, path)),
  );
}

/** It does if putting the old file back undoes a part of the edit, or if it differs from nothing too. */
async function holdsEditedValue(
  t: PairCheck,
  pair: Pair,
  { read, edited, written }: Edit,
  path: string,
): Promise<boolean> {
  const entries = [
    ...written.entries.filter((one) => one.path !== path),
    ...read.entries.filter((one) => one.path === path),
  ];
  const undone = await t.attempt(() =>
    pair.reader.read({ name: written.name, entries: copyEntries(entries) }),
  );
  if (!undone.ok || firstDifference(undone.value.doc, (await pair.read(written)).doc)) return true;
  const anew = await t.attempt(() =>
    changedPaths(
      pair.writer.serialize(jsonCopy(read.doc)),
      pair.writer.serialize(jsonCopy(edited)),
    ),
  );
  return anew.ok && anew.value.includes(path);
}

export const otherFilesStay = pairRule({
  id: "FMT-10",
  title: "after an edit, the files that hold no edited value are unchanged",
  mistake: "Any edit makes the writer start from nothing. Decide file by file.",
  needs: ["byteExact"],
  cases: {
    async "each-edit"(pair, t) {
      for await (const edit of editsOf(t, pair)) {
        for (const path of changedPaths(edit.read.entries, edit.written.entries)) {
          t.ok(
            await holdsEditedValue(t, pair, edit, path),
            `${path} of "${edit.written.name}" holds no edited value, so it stays`,
          );
        }
      }
    },
  },
});
