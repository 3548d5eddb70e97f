import { rule } from "@portproof/kit";
import { MEMORY_API_VERSION } from "@portproof/runtime";
import { CANARY, dumpHolds } from "../memory-erasure/canary.js";
import { type Bench, given, keyOf } from "./bench.js";
import { SCOPE, THREE, WALRUS } from "./samples.js";
import type { MemoryShape } from "./shape.js";

/** Puts the canary into the memory `m`, a version of it, and a draft. */
async function plant(bench: Bench): Promise<void> {
  for (const body of ["first", "second"]) await bench.remember("m", { summary: CANARY, body });
  const draft = {
    apiVersion: MEMORY_API_VERSION,
    kind: "Memory",
    metadata: { name: "m" },
    spec: { summary: CANARY },
  };
  if (bench.source.capabilities.drafts) await bench.source.saveDraft?.(SCOPE, draft);
}

export const erases = rule<MemoryShape>({
  id: "MEM-33",
  title: "`erase` takes a memory's versions, drafts and index entry with it",
  mistake: "The Source's `delete` keeps the history, or the provider's only hides the record.",
  since: 2,
  cases: {
    "every-copy": given(THREE, async (first, t) => {
      await plant(first);
      t.equal(await first.do("erase", "m"), { erased: 1 }, "It was there to erase");
      const bench = await first.reopened();
      const { source, search } = bench;
      const hits = await search?.search({ scope: SCOPE, query: CANARY, k: 10 });
      t.equal(
        hits?.find(({ name }) => name === "m"),
        undefined,
        "The provider has no such hit",
      );
      if (source.capabilities.drafts)
        t.equal(await source.listDrafts?.(SCOPE), [], "No draft is left");
      await bench.remember("m", { summary: "another" });
      if (t.capabilities.versions) {
        const [own, fresh] = await Promise.all(
          ["m", "a"].map((x) => source.listVersions?.(keyOf(x))),
        );
        t.equal(own?.length, fresh?.length, "A new memory of that name inherits no version");
      }
      await bench.expectFirst(WALRUS, "c");
    }),
    "at-rest": {
      needs: ["dump"],
      mistake: "A flagged row, a log, a full-text index or a free page still holds the text.",
      check: given(THREE, async (bench, t) => {
        await plant(bench);
        t.ok(await dumpHolds(t, bench.stack), "The dump shows the canary before the erasure");
        await bench.do("erase", "m");
        t.ok(!(await dumpHolds(t, bench.stack)), `The canary ${CANARY} is nowhere in the dump`);
      }),
    },
  },
});
