import type { BundleEntry, SourceDocument } from "@portproof/core";
import { copyEntries, EVERY_BYTE, type FileContents, toEntries } from "../shared/bundle-files.js";
import { expectValues, jsonCopy, Pair, pairRule } from "./pair.js";
import type { PairCheck } from "./shape.js";

function isValidPath(path: unknown): boolean {
  const isSegment = (one: string): boolean =>
    !/^\.{0,2}$|[\\\p{Cc}\p{Cs}]/u.test(one) && Buffer.byteLength(one) <= 200;
  return (
    typeof path === "string" && Buffer.byteLength(path) <= 1_024 && path.split("/").every(isSegment)
  );
}

function expectValidEntries(t: PairCheck, entries: readonly BundleEntry[]): void {
  t.ok(Array.isArray(entries) && entries.length > 0, "`serialize` returns at least one entry");
  const paths = entries.map(({ path }) => path);
  t.equal(
    paths.filter((path) => !isValidPath(path)),
    [],
    "Paths are relative, with `/` and no `.` or `..`",
  );
  const clashes = paths.filter(
    (path, at) => paths.indexOf(path) < at || paths.some((one) => one.startsWith(`${path}/`)),
  );
  t.equal(clashes, [], "No path is listed twice, or is both a file and a folder");
  for (const { path, bytes } of entries) {
    t.ok(Object.prototype.toString.call(bytes) === "[object Uint8Array]", `${path} holds bytes`, {
      expected: "a Uint8Array",
      actual: bytes,
    });
  }
}

export const validEntries = pairRule({
  id: "FMT-01",
  title: "`serialize` returns at least one entry, with unique, valid paths and bytes for content",
  mistake:
    "Paths are joined for the local disk, content is left as text, or new entries are appended to `base`.",
  cases: {
    async "with-and-without-base"(pair, t) {
      for (const sample of t.fixture.samples) {
        const { entries } = await pair.emit(sample);
        expectValidEntries(t, entries);
        expectValidEntries(t, (await pair.emit(sample, entries)).entries);
      }
      for (const bundle of t.fixture.bundles ?? [])
        expectValidEntries(t, (await pair.cycle(bundle)).entries);
    },
  },
});

/** `work` is synchronous, so nothing else sees the clock or the zone that it runs under. */
function elsewhere<T>(zone: string, time: string, work: () => T): T {
  const [RealDate, realZone] = [Date, process.env.TZ];
  const now = RealDate.parse(time);
  globalThis.Date = new Proxy(RealDate, {
    construct: (target, args) => Reflect.construct(target, args.length > 0 ? args : [now]),
    get: (target, key) => (key === "now" ? () => now : Reflect.get(target, key)),
  });
  process.env.TZ = zone;
  try {
    return work();
  } finally {
    globalThis.Date = RealDate;
    if (realZone === undefined) delete process.env.TZ;
    else process.env.TZ = realZone;
  }
}

export const pure = pairRule({
  id: "FMT-02",
  title: "the same input gives the same output, and arguments are not modified",
  mistake: "The pair keeps something from an earlier call. Pass it in the document or in `base`.",
  cases: {
    "clock-and-zone": {
      mistake: "The writer stamps the time, or formats a date in the local zone.",
      async check(pair, t) {
        for (const sample of t.fixture.samples) {
          const write = (): BundleEntry[] => pair.writer.serialize(jsonCopy(sample));
          const first = elsewhere("Pacific/Kiritimati", "2031-03-04T05:06:07Z", write);
          t.clock.advance(400 * 86_400_000);
          const second = elsewhere("Pacific/Pago_Pago", "2042-10-11T12:13:14Z", write);
          pair.expectSame(second, first, "Another time and zone give the same files");
        }
      },
    },
    "order-of-entries": {
      mistake: "A file is found by its place among the entries, and not by its path.",
      async check(pair, t) {
        for (const bundle of await pair.bundles()) {
          const { doc, entries } = await pair.read(bundle);
          const reversed = await pair.read({ ...bundle, entries: bundle.entries.toReversed() });
          t.equal(reversed.doc, doc, "The order of entries does not change the document");
          const [forwards, backwards] = [
            await pair.emit(doc, entries),
            await pair.emit(doc, entries.toReversed()),
          ];
          pair.expectSame(backwards, forwards, "The order of `base` changes no file");
        }
      },
    },
    async "earlier-calls"(pair, t) {
      const sample = t.fixture.samples[0] as SourceDocument;
      const first = await pair.emit(sample);
      for (const bundle of await pair.bundles()) {
        const { doc, diagnostics } = jsonCopy({ ...(await pair.read(bundle)), entries: [] });
        const again = await pair.read(bundle);
        t.equal([again.doc, again.diagnostics], [doc, diagnostics], "A second read gives the same");
        pair.expectSame(await pair.emit(sample), first, "A read changes no later write");
      }
    },
    async "fresh-writer"(pair, t) {
      for (const bundle of await pair.bundles()) {
        const { doc, entries } = await pair.read(bundle);
        const own = pair.writer.serialize(doc, entries);
        const fresh = await (await Pair.open(t)).emit(doc, entries);
        pair.expectSame(fresh, own, "A fresh writer, given a JSON copy, writes the same");
      }
    },
    arguments: {
      mistake: "The document or the list of entries is changed in place. Work on a copy.",
      async check(pair, t) {
        for (const { name, entries } of await pair.bundles()) {
          for (const order of [entries, entries.toReversed()]) {
            const given = copyEntries(order);
            const { doc } = pair.reader.read({ name, entries: given });
            t.equal(given, copyEntries(order), "`read` leaves the bundle as it was");
            const before = jsonCopy(doc);
            pair.writer.serialize(doc, given);
            t.equal(
              [doc, given],
              [before, copyEntries(order)],
              "`serialize` leaves its arguments as they were",
            );
          }
        }
      },
    },
  },
});

export const claims = pairRule({
  id: "FMT-03",
  title: "the writer claims its samples, and no other kind or apiVersion",
  mistake: "`canWrite` looks at only one of `kind` and `apiVersion`, or at only the start of one.",
  cases: {
    async "own-and-foreign"({ writer }, t) {
      for (const sample of t.fixture.samples) {
        t.ok(writer.canWrite(jsonCopy(sample)), "The writer claims its own sample");
        const { kind, apiVersion } = sample;
        for (const other of [
          { kind: "Invoice" },
          { kind: `${kind}List` },
          { apiVersion: "other.example/v1" },
          { apiVersion: `${apiVersion}999` },
        ]) {
          t.ok(
            !writer.canWrite({ ...jsonCopy(sample), ...other }),
            `It refuses ${JSON.stringify(other)}`,
          );
        }
      }
    },
  },
});

export const detection = pairRule({
  id: "FMT-04",
  title: "the paired reader, and no other, detects what the writer emits; `detect` never throws",
  mistake: "The writer and `detect` disagree on the marker file, or `detect` asks for too little.",
  cases: {
    async "own-output"(pair, t) {
      for (const sample of t.fixture.samples)
        t.ok(pair.reader.detect(await pair.emit(sample)), "The reader detects its writer's output");
    },
    "other-readers": {
      needs: ["otherReaders"],
      async check(pair, t) {
        for (const sample of t.fixture.samples) {
          const bundle = await pair.emit(sample);
          const claimants = t.fixture.otherReaders?.flatMap((reader, at) =>
            reader.detect(bundle) ? [`otherReaders[${at}]`] : [],
          );
          t.equal(claimants, [], "No other reader detects the writer's output");
        }
      },
    },
    async "unrelated-bundles"({ reader }, t) {
      const unrelated: FileContents[] = [
        {},
        { "holiday.bin": EVERY_BYTE, "shopping/list.unrelated": "milk\n" },
      ];
      for (const files of unrelated) {
        const found = await t.resolves(
          () => reader.detect({ name: "misc", entries: toEntries(files) }),
          "`detect` never throws",
        );
        t.ok(!found, "An empty or unrelated bundle is not detected");
      }
    },
    "damaged-files": {
      mistake: "`detect` parses a file, and lets the parser's error out.",
      async check(pair, t) {
        const { name, entries } = await pair.emit(t.fixture.samples[0] as SourceDocument);
        for (const content of [EVERY_BYTE, "", "null", "---\na: [\n---\n"]) {
          const damaged = entries.map((entry) => ({ ...entry, bytes: Buffer.from(content) }));
          await t.resolves(
            () => pair.reader.detect({ name, entries: damaged }),
            "`detect` never throws",
          );
        }
      },
    },
  },
});

export const readsBack = pairRule({
  id: "FMT-05",
  title: "reading the output gives the sample's apiVersion, kind, name and every `spec` value",
  mistake: "The writer leaves a value out, or the reader gives it another type or place.",
  cases: {
    async samples(pair, t) {
      for (const sample of t.fixture.samples) {
        expectValues(
          t,
          (await pair.read(await pair.emit(sample))).doc,
          sample,
          "A sample is read as it was written",
        );
      }
    },
  },
});
