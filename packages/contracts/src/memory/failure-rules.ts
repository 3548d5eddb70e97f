import type { RecordSearchProvider, WritableSource } from "@portproof/core";
import { rule } from "@portproof/kit";
import type { MemoryWarning } from "@portproof/runtime";
import { overriding } from "../shared/overriding.js";
import { Bench, namesOf, PAST, SCOPE, VIOLIN, WALRUS } from "./bench.js";
import type { MemoryShape } from "./shape.js";

// Only ever applied to a call that never answers, so a slow stack cannot run into it.
const timeoutMs = 5;
const down = (): Promise<never> => Promise.reject(new Error("The backend is down"));
const silent = (): Promise<never> => new Promise(() => {});

function codesOf(warnings: MemoryWarning[]): string[] {
  return warnings.map(({ code, name }) => (name ? `${code} ${name}` : code));
}

export const indexFails = rule<MemoryShape>({
  id: "MEM-29",
  title: "when indexing fails, `remember` still stores and a backfill repairs it",
  mistake: "A failure to index is swallowed, or loses the memory.",
  builtIn: true,
  needs: ["search"],
  cases: {
    async "throws-or-hangs"(t) {
      const bench = await Bench.open(t);
      for (const index of [down, silent]) {
        const search = overriding(bench.search as RecordSearchProvider, { index });
        const verbs = bench.verbsWith({ search, timeoutMs });
        const { indexed, warnings } = await verbs.remember(SCOPE, "m", { summary: WALRUS });
        t.equal(
          [indexed, codesOf(warnings)],
          [false, ["index_failed m"]],
          "The failure is reported",
        );
        await t.rejects(() => verbs.backfillIndex(SCOPE), [], "A backfill that fails rejects");
      }
      await bench.run(() => bench.verbs.backfillIndex(SCOPE));
      await bench.expectFirst(WALRUS, "m");
    },
  },
});

export const searchFails = rule<MemoryShape>({
  id: "MEM-30",
  title: "when searching fails, recall answers from the fallback and says so",
  mistake: "A failed search reads as no hits.",
  builtIn: true,
  needs: ["search"],
  cases: {
    async "throws-hangs-or-babbles"(t) {
      const bench = await Bench.open(t, { m: WALRUS, other: VIOLIN });
      const hit = { scope: SCOPE, kind: "Memory", name: "other", score: Number.NaN };
      for (const search of [down, silent, async () => [hit], async () => null as never]) {
        const provider = overriding(bench.search as RecordSearchProvider, { search });
        const result = await bench.verbsWith({ search: provider, timeoutMs }).recall(SCOPE, WALRUS);
        t.equal(
          [namesOf(result), result.degraded, codesOf(result.warnings)],
          [["m"], true, ["search_failed"]],
          "The fallback answers, with a warning",
        );
      }
    },
  },
});

export const embedFails = rule<MemoryShape>({
  id: "MEM-31",
  title: "when the embedder fails, the hits are those of `semantic: false`",
  mistake: "A malformed answer is fused.",
  builtIn: true,
  cases: {
    async "throws-hangs-or-babbles"(t) {
      const bench = await Bench.open(t, { m: WALRUS });
      const options = { semantic: false, reconsolidate: false };
      const plain = await bench.verbsWith({ search: undefined }).recall(SCOPE, WALRUS, options);
      const answers = [
        [[1, 0]],
        [[1, 0], [1]],
        [
          [1, 0],
          [1, Number.NaN],
        ],
      ];
      for (const embed of [down, silent, ...answers.map((answer) => async () => answer)]) {
        const embedder = { modelId: "faulty", dims: 2, embed };
        const verbs = bench.verbsWith({ search: undefined, embedder, timeoutMs });
        const { hits, semantic, warnings } = await verbs.recall(SCOPE, WALRUS, {
          ...options,
          semantic: true,
        });
        t.equal(
          [hits, semantic, codesOf(warnings)],
          [plain.hits, false, ["embed_failed"]],
          "Fusion is left out",
        );
      }
    },
  },
});

export const sourceFails = rule<MemoryShape>({
  id: "MEM-32",
  title: "a failing Source rejects the verb, or warns by name; it never looks empty",
  mistake: "An error of the Source is swallowed.",
  builtIn: true,
  cases: {
    async reads(t) {
      const bench = await Bench.open(t, { m: WALRUS });
      const verbs = bench.verbsWith({
        source: overriding(bench.source, { get: down, list: down }),
      });
      const calls = [
        () => verbs.recall(SCOPE, WALRUS),
        () => verbs.remember(SCOPE, "m", { summary: VIOLIN }),
        () => verbs.forget(SCOPE, "m"),
        () => verbs.consolidate(SCOPE),
        () => verbs.exportMemories(SCOPE),
        ...(bench.search ? [() => verbs.backfillIndex(SCOPE)] : []),
      ];
      for (const call of calls) await t.rejects(call, [], "A failed read rejects the verb");
    },
    async saves(t) {
      const bench = await Bench.open(t);
      for (const name of ["a", "b"])
        await bench.remember(name, { summary: WALRUS, lastSurfaced: PAST });
      const save: WritableSource["save"] = (scope, doc, options) =>
        doc.metadata.name === "a" ? down() : bench.source.save(scope, doc, options);
      const indexed: unknown[] = [];
      const search =
        bench.search && overriding(bench.search, { index: async (x) => indexed.push(x) });
      const verbs = bench.verbsWith({ source: overriding(bench.source, { save }), search });
      await t.rejects(
        () => verbs.remember(SCOPE, "a", { summary: VIOLIN }),
        [],
        "remember rejects",
      );
      t.equal(indexed, [], "What was not stored is not indexed");
      await t.rejects(() => verbs.forget(SCOPE, "a"), [], "forget rejects");
      const { hits, warnings } = await bench.run(() => verbs.recall(SCOPE, WALRUS));
      t.equal(
        [hits.length, codesOf(warnings)],
        [2, ["write_failed a"]],
        "The hits are still returned",
      );
      t.equal((await bench.stored("b"))?.surfaceCount, 1, "The other hit is still reinforced");
      t.clock.set("2040-01-01");
      const pass = await verbs.consolidate(SCOPE, { apply: true });
      t.equal(
        [pass.archived, codesOf(pass.warnings)],
        [1, ["write_failed a"]],
        "`archived` stays true",
      );
    },
  },
});
