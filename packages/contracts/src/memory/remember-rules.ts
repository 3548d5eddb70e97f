import type { Memory, RecordSearchProvider, SearchRecord } from "@portproof/core";
import { deepFreeze, rule } from "@portproof/kit";
import { overriding } from "../shared/overriding.js";
import { given } from "./bench.js";
import { builtIn } from "./built-in.js";
import { DAY, daysFromNow, INVOICE, NOW, PAST, SCOPE, THREE, VIOLIN, WALRUS } from "./samples.js";
import type { MemoryShape } from "./shape.js";

const EVERY_FIELD: Memory = deepFreeze({
  summary: "Café 日本語 🦭 walrus",
  title: "no",
  body: '  {"a":1}\r\nsecond line\n',
  area: "Feature/arctic",
  tags: ["zoo", "2026-06-01", "zoo", "1.0"],
  sourceRefs: ["Issue/2", "Issue/1"],
  owner: "",
  links: [{ targetName: "b", resonanceScore: 0.123456789012, basis: "area" }, { targetName: "a" }],
  memoryType: "folklore",
  affect: "wistful",
  confidenceScore: 0,
  stabilityDays: 0.1,
  encodingContext: { weather: "sleet", coTopics: [] },
  claims: [{ predicate: "tame", object: false }],
  createdAt: "2030-06-01T23:30:00+09:00",
  validFrom: "2030-06-01",
  validTo: "2040-01-01T00:00:00Z",
  supersededBy: "later",
  lastSurfaced: PAST,
  surfaceCount: 0,
  cuesHistory: [{ at: PAST, cue: "tusks", actor: "ann" }],
  custom_field: { nothing: null, empty: {}, deep: [[1, "1"]], large: 2 ** 53 - 1 },
});

export const roundTrip = rule<MemoryShape>({
  id: "MEM-01",
  title: "a memory reads back with every field given, stamped by the injected clock",
  mistake: "The Source keeps only the fields it knows, converts values, or stamps times itself.",
  cases: {
    "every-field": given({}, async (bench, t) => {
      const { memory } = await bench.remember("m", EVERY_FIELD);
      t.equal(memory, EVERY_FIELD, "remember returns what it was given");
      t.equal(await bench.stored("m"), EVERY_FIELD, "The Source holds every field as given");
    }),
    stamps: given({}, async (bench, t) => {
      const { memory } = await bench.remember("m", { summary: WALRUS });
      t.equal([memory.createdAt, memory.validFrom], [NOW, NOW], "Stamps are the clock's time");
      t.equal(await bench.stored("m"), memory, "The stored memory equals the one returned");
    }),
  },
});

const REFUSED: [field: string, fields: object][] = [
  ["summary", { summary: undefined }],
  ["summary", { summary: " \n" }],
  ["summary", { summary: "🦭".repeat(281) }],
  ["tags", { tags: "zoo" }],
  ["confidenceScore", { confidenceScore: 10.5 }],
  ["confidenceScore", { confidenceScore: "sure" }],
  ["stabilityDays", { stabilityDays: 0 }],
  ["surfaceCount", { surfaceCount: 1.5 }],
  ["validTo", { validTo: "2026-02-30" }],
  ["createdAt", { createdAt: "June 5" }],
  ["claims[0].predicate", { claims: [{ predicate: "" }] }],
  ["claims[0].object", { claims: [{ predicate: "plan", object: null }] }],
  ["claims[0].note", { claims: [{ predicate: "plan", note: "x" }] }],
  ["extra", { extra: Number.NaN }],
];

export const validation = builtIn("MEM-02", "a malformed memory is refused by field, unwritten", {
  async refused(bench, t) {
    for (const [field, fields] of REFUSED) {
      const memory = { summary: WALRUS, ...fields };
      const call = (): Promise<unknown> => bench.verbs.remember(SCOPE, "m", memory);
      const error = await t.rejects(call, "invalid_input", `A bad ${field} is refused`);
      t.equal(Object(error).field, `memory.${field}`, "The error names the field");
    }
    t.equal(bench.saved, [], "Nothing is written");
    await bench.remember("longest", { summary: "🦭".repeat(280) }, { index: false });
  },
});

export const defaults = builtIn("MEM-03", "`remember` fills only what is absent", {
  async filled(bench, t) {
    const createdAt = "2030-06-01T19:00:00-08:00";
    const context = { area: "Story/ice", sourceRefs: ["Issue/1"] };
    const fields = { summary: WALRUS, createdAt, tags: [..."abacdef"], ...context };
    const derived = { affect: "neutral", coTopics: [..."abcde"], timeOfDay: "evening" };
    const encodingContext = { ...context, ...derived };
    const { memory } = await bench.remember("m", { ...fields, encodingContext: {} });
    const filled = { ...fields, validFrom: createdAt, memoryType: "episodic", encodingContext };
    t.equal(memory, filled, "The window, the type and the context are derived from the memory");
  },
});

export const rewrite = rule<MemoryShape>({
  id: "MEM-04",
  title: "remembering a name again replaces its content and keeps its lifecycle",
  mistake: "The Source merges a save into the old document, or keeps the old one.",
  cases: {
    "replaces-content": given({}, async (bench, t) => {
      await bench.remember("m", EVERY_FIELD);
      const { createdAt, validFrom, validTo, supersededBy, lastSurfaced, cuesHistory } =
        EVERY_FIELD;
      await bench.remember("m", { summary: VIOLIN, surfaceCount: 7 });
      const kept = { createdAt, validFrom, validTo, supersededBy, lastSurfaced, cuesHistory };
      const encodingContext = { affect: "neutral", coTopics: [], timeOfDay: "night" };
      const fresh = { summary: VIOLIN, surfaceCount: 7, memoryType: "semantic", encodingContext };
      t.equal(await bench.stored("m"), { ...kept, ...fresh }, "Only the lifecycle is kept");
    }),
    "stays-forgotten": given({ m: WALRUS }, async (bench, t) => {
      const { validTo } = await bench.do("forget", "m", { supersededBy: "next" });
      t.clock.advance(DAY);
      await bench.remember("m", { summary: WALRUS, validTo });
      t.equal(await bench.names(WALRUS), [], "A rewrite that gives the `validTo` stays forgotten");
    }),
    reopens: {
      since: 2,
      check: given({ m: VIOLIN }, async (bench, t) => {
        await bench.do("forget", "m", { supersededBy: "next" });
        const { memory } = await bench.remember("m", { summary: WALRUS });
        t.equal(await bench.names(WALRUS), ["m"], "A memory that is remembered again is live");
        t.equal(await bench.stored("m"), memory, "Its `validTo` and `supersededBy` are gone");
      }),
    },
  },
});

export const indexedText = rule<MemoryShape>({
  id: "MEM-05",
  title: "only `memoryText` is indexed, and `indexed` says whether the provider took it",
  mistake: "The provider refuses a record that has no title, or one with a long text.",
  needs: ["search"],
  cases: {
    "text-alone": given({}, async (bench, t) => {
      const provider = bench.search as RecordSearchProvider;
      const handed: SearchRecord[] = [];
      const search = overriding(provider, {
        index(records) {
          handed.push(...structuredClone(records));
          return provider.index(records);
        },
      });
      const body = "tusks and whiskers ".repeat(200).trim();
      const texts = { summary: "S", title: "T", area: "A", body };
      const memory = { ...texts, tags: ["x"], validTo: daysFromNow(9) };
      const { indexed } = await bench.with({ search }).remember("m", memory);
      t.equal(indexed, true, "The provider takes the record");
      const record = { scope: SCOPE, kind: "Memory", name: "m", text: `A T S ${body}` };
      t.equal(handed, [record], "The record holds the memory's text alone");
    }),
  },
});

export const backfill = rule<MemoryShape>({
  id: "MEM-22",
  title: "after `backfillIndex`, every memory in the Source is found by its present text",
  mistake: "The provider skips a key that it already holds, or drops part of a batch.",
  needs: ["search"],
  cases: {
    "never-indexed": given({}, async (bench, t) => {
      const { indexed } = await bench.with().remember("c", { summary: WALRUS }, { index: false });
      t.equal(indexed, false, "`index: false` leaves the memory out of the index");
      await bench.with({ search: undefined }).remember("a", { summary: VIOLIN });
      await bench.put("b", { summary: INVOICE });
      for (const _ of ["once", "again"]) {
        t.equal(await bench.do("backfillIndex"), 3, "It counts what it hands over");
        for (const [name, text] of Object.entries(THREE)) await bench.expectFirst(text, name);
      }
      t.equal(bench.saved, [], "A backfill does not write to the Source");
    }),
    edited: given(THREE, async (bench) => {
      await bench.put("c", { summary: VIOLIN });
      await bench.put("a", { summary: WALRUS });
      await bench.do("backfillIndex");
      await bench.expectFirst(VIOLIN, "c");
      await bench.expectFirst(WALRUS, "a");
    }),
    "many-batches": {
      tags: ["large"],
      check: given({}, async (bench, t) => {
        const marked: Record<number, string> = { 105: WALRUS, 127: VIOLIN, 139: INVOICE };
        for (let at = 0; at < 140; at++) {
          await bench.put(`m${1000 + at}`, { summary: marked[at] ?? `garden bed ${at}` });
        }
        t.equal(await bench.do("backfillIndex"), 140, "All are handed over");
        for (const [at, text] of Object.entries(marked)) {
          await bench.expectFirst(text, `m${1000 + Number(at)}`);
        }
      }),
    },
  },
});

export const noBackfill = builtIn("MEM-23", "with no provider, nothing is indexed or warned of", {
  async quiet(stocked, t) {
    const bench = stocked.with({ search: undefined });
    t.equal((await bench.remember("m", { summary: WALRUS })).indexed, false, "It is not indexed");
    t.equal(await bench.do("backfillIndex"), 0, "There is nothing to backfill");
  },
});
