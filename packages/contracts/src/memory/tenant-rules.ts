import { rule } from "@portproof/kit";
import { given, namesOf } from "./bench.js";
import { FADED, INVOICE, NOW, SCOPE, VIOLIN, WALRUS } from "./samples.js";
import type { MemoryShape } from "./shape.js";

const acme = { tenant: "acme" };
const rival = { tenant: "rival" };

export const isolation = rule<MemoryShape>({
  id: "MEM-24",
  title: "a tenant recalls its own memories and the base ones, and nobody else's",
  mistake: "The provider or the Source leaves the tenant out of a key or a filter.",
  cases: {
    shadowing: {
      needs: ["tenants"],
      check: given({ c: WALRUS, a: VIOLIN, b: INVOICE }, async (bench, t) => {
        await bench.remember("c", { summary: VIOLIN }, acme);
        await bench.remember("a", { summary: WALRUS }, acme);
        for (const [options, walrus, violin] of [
          [acme, "a", "c"],
          [rival, "c", "a"],
          [{}, "c", "a"],
        ] as const) {
          await bench.expectFirst(WALRUS, walrus, options);
          await bench.expectFirst(VIOLIN, violin, options);
          await bench.expectFirst(INVOICE, "b", options);
        }
        const { hits } = await bench.peek(WALRUS, acme);
        const shadowed = hits.filter(({ name, layer }) => name !== "b" && layer !== "overlay");
        t.equal(shadowed, [], "An overlay stands in for its base namesake");
      }),
    },
    sealed: {
      needs: ["tenants"],
      check: given({}, async (bench, t) => {
        const { memory } = await bench.remember("m", FADED, acme);
        for (const other of [{}, rival, { tenant: "Acme" }, { tenant: "ac_e" }]) {
          const seen = [
            (await bench.recall(WALRUS, other)).hits.length,
            (await bench.do("consolidate", { apply: true, ...other })).evaluated,
            await bench.do("backfillIndex", other),
            (await bench.do("exportMemories", other)).length,
          ];
          t.equal(seen, [0, 0, 0, 0], "No verb shows or counts another tenant's memory");
          const forget = (): Promise<unknown> => bench.verbs.forget(SCOPE, "m", other);
          await t.rejects(forget, "not_found", "Another tenant cannot forget it");
        }
        t.equal(await bench.stored("m", "acme"), memory, "The tenant's memory is untouched");
      }),
    },
    undeclared: {
      needs: [{ name: "no tenants", met: ({ tenants }) => !tenants }],
      check: given({ m: WALRUS }, async ({ verbs }, t) => {
        const calls = [
          () => verbs.remember(SCOPE, "m", { summary: WALRUS }, acme),
          () => verbs.recall(SCOPE, WALRUS, acme),
          () => verbs.forget(SCOPE, "m", acme),
          () => verbs.consolidate(SCOPE, acme),
          () => verbs.backfillIndex(SCOPE, acme),
        ];
        for (const call of calls) await t.rejects(call, "unsupported", "A tenant is refused");
      }),
    },
  },
});

export const ownLayer = rule<MemoryShape>({
  id: "MEM-25",
  title: "reinforcement, consolidation and backfill touch only the caller's own layer",
  mistake: "The Source reports the wrong `layer`, or `listOverlay` includes base documents.",
  needs: ["tenants"],
  cases: {
    "base-untouched": given({}, async (bench, t) => {
      const { memory } = await bench.with().remember("shared", FADED);
      await bench.with().remember("own", { summary: WALRUS }, acme);
      const recalled = await bench.recall(WALRUS, acme);
      t.equal(namesOf(recalled).sort(), ["own", "shared"], "The tenant recalls both layers");
      const { evaluated } = await bench.do("consolidate", { apply: true, ...acme });
      const indexed = await bench.do("backfillIndex", acme);
      t.equal([evaluated, indexed], [1, bench.search ? 1 : 0], "Passes cover the overlay alone");
      t.equal(bench.saved, ["own"], "Only the tenant's own memory is written");
      t.equal((await bench.stored("own", "acme"))?.surfaceCount, 1, "Its own is reinforced");
      t.equal(await bench.stored("shared"), memory, "The base memory is untouched");
    }),
  },
});

export const tenantForgets = rule<MemoryShape>({
  id: "MEM-26",
  title: "what a tenant forgets is hidden from that tenant alone",
  mistake: "The Source tests `ifAbsent` against the base too, or merges an overlay into its base.",
  needs: ["tenants"],
  cases: {
    "base-memory": given({ m: WALRUS }, async (bench, t) => {
      await bench.do("forget", "m", acme);
      const marker = { summary: "Forgotten", validFrom: NOW, validTo: NOW };
      t.equal(await bench.stored("m", "acme"), marker, "It stores a closed marker");
      t.equal(await bench.names(WALRUS, acme), [], "The tenant no longer recalls it");
      for (const other of [{}, rival]) await bench.expectFirst(WALRUS, "m", other);
    }),
    "overlay-memory": given({}, async (bench, t) => {
      await bench.remember("m", { summary: WALRUS, owner: "everyone" });
      const { memory } = await bench.remember("m", { summary: VIOLIN }, acme);
      await bench.do("forget", "m", acme);
      t.equal(await bench.stored("m", "acme"), { ...memory, validTo: NOW }, "Its own is closed");
      t.equal(await bench.names(WALRUS, acme), [], "The base namesake stays hidden");
    }),
  },
});
