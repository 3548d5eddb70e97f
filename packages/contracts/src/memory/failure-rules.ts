import type { RecordSearchProvider, WritableSource } from "@portproof/core";
import type { MemoryWarning } from "@portproof/runtime";
import { overriding } from "../shared/overriding.js";
import { type Bench, keyOf, namesOf } from "./bench.js";
import { builtIn } from "./built-in.js";
import { FADED, SCOPE, VIOLIN, WALRUS } from "./samples.js";

const timeoutMs = 5;
const down = (): Promise<never> => Promise.reject(new Error("The backend is down"));
const silent = (): Promise<never> => new Promise(() => {});

function codesOf({ warnings }: { warnings: MemoryWarning[] }): string {
  return warnings.map(({ code, name }) => (name ? `${code} ${name}` : code)).join();
}

function withProvider(bench: Bench, members: Partial<RecordSearchProvider>): Bench {
  return bench.with({
    search: overriding(bench.search as RecordSearchProvider, members),
    timeoutMs,
  });
}

export const indexFails = builtIn("MEM-29", "a memory that fails to be indexed is still stored", {
  async "throws-or-hangs"(bench, t) {
    for (const index of [down, silent]) {
      const { verbs } = withProvider(bench, { index });
      const result = await verbs.remember(SCOPE, "m", { summary: WALRUS });
      t.equal([result.indexed, codesOf(result)], [false, "index_failed m"], "It is reported");
      await t.rejects(() => verbs.backfillIndex(SCOPE), [], "A backfill that fails rejects");
    }
    await bench.do("backfillIndex");
    await bench.expectFirst(WALRUS, "m");
  },
});

export const searchFails = builtIn("MEM-30", "when searching fails, recall scans and says so", {
  async "throws-hangs-or-babbles"(bench, t) {
    await bench.remember("m", { summary: WALRUS });
    const hit = { ...keyOf("other"), score: Number.NaN };
    for (const search of [down, silent, async () => [hit], async () => null as never]) {
      const result = await withProvider(bench, { search }).do("recall", WALRUS);
      const outcome = [namesOf(result), result.degraded, codesOf(result)];
      t.equal(outcome, [["m"], true, "search_failed"], "The fallback answers, with a warning");
    }
  },
});

export const embedFails = builtIn("MEM-31", "when the embedder fails, recall does not fuse", {
  async "throws-hangs-or-babbles"(bench, t) {
    await bench.remember("m", { summary: WALRUS });
    const asked = { semantic: true, reconsolidate: false };
    const plain = await bench
      .with({ search: undefined, embedder: undefined })
      .do("recall", WALRUS, asked);
    const answers = [[], [[1]], [[1, Number.NaN]]].map((answer) => async () => answer);
    for (const embed of [down, silent, ...answers]) {
      const embedder = { modelId: "faulty", dims: 2, embed };
      const faulty = bench.with({ search: undefined, embedder, timeoutMs });
      const result = await faulty.do("recall", WALRUS, asked);
      t.equal({ ...result, warnings: [] }, plain, "The hits are those without an embedder");
      t.equal([result.semantic, codesOf(result)], [false, "embed_failed"], "It is reported");
    }
  },
});

export const sourceFails = builtIn("MEM-32", "a failing Source never looks like an empty one", {
  async reads(bench, t) {
    await bench.remember("m", { summary: WALRUS });
    const { verbs } = bench.with({ source: overriding(bench.source, { get: down, list: down }) });
    const calls = [
      () => verbs.recall(SCOPE, WALRUS),
      () => verbs.remember(SCOPE, "m", { summary: VIOLIN }),
      () => verbs.forget(SCOPE, "m"),
      ...[verbs.consolidate, verbs.exportMemories, verbs.backfillIndex, verbs.eraseAll].map(
        (verb) => () => verb(SCOPE),
      ),
    ];
    for (const call of calls) await t.rejects(call, [], "A failed read rejects the verb");
  },
  async saves(bench, t) {
    for (const name of ["a", "b"]) await bench.remember(name, FADED);
    const save: WritableSource["save"] = (scope, doc, options) =>
      doc.metadata.name === "a" ? down() : bench.source.save(scope, doc, options);
    const { verbs } = bench.with({ source: overriding(bench.source, { save }) });
    await t.rejects(() => verbs.remember(SCOPE, "a", { summary: VIOLIN }), [], "remember rejects");
    t.equal(await bench.names(VIOLIN), [], "What was not stored is not indexed");
    await t.rejects(() => verbs.forget(SCOPE, "a"), [], "forget rejects");
    const result = await verbs.recall(SCOPE, WALRUS);
    t.equal([result.hits.length, codesOf(result)], [2, "write_failed a"], "Both are still hits");
    t.equal((await bench.stored("b"))?.surfaceCount, 1, "The other hit is still reinforced");
    t.clock.set("2040-01-01");
    const pass = await verbs.consolidate(SCOPE, { apply: true });
    t.equal([pass.archived, codesOf(pass)], [1, "write_failed a"], "`archived` stays true");
  },
});
