import { rule } from "@portproof/kit";
import { Bench, INVOICE, NOW, namesOf, PAST, SCOPE, VIOLIN, WALRUS } from "./bench.js";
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
      async check(t) {
        const bench = await Bench.open(t, { c: WALRUS, a: VIOLIN, b: INVOICE });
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
      },
    },
    sealed: {
      needs: ["tenants"],
      async check(t) {
        const bench = await Bench.open(t);
        const { verbs } = bench;
        const { memory } = await bench.remember("m", { summary: WALRUS, lastSurfaced: PAST }, acme);
        for (const other of [{}, rival, { tenant: "Acme" }, { tenant: "ac_e" }]) {
          const seen = [
            (await bench.recall(WALRUS, other)).hits.length,
            (await verbs.consolidate(SCOPE, { apply: true, ...other })).evaluated,
            await verbs.backfillIndex(SCOPE, other),
            (await verbs.exportMemories(SCOPE, other)).length,
          ];
          t.equal(seen, [0, 0, 0, 0], "No verb shows or counts another tenant's memory");
          await t.rejects(
            () => verbs.forget(SCOPE, "m", other),
            "not_found",
            "Nor can it be forgotten",
          );
        }
        t.equal(await bench.stored("m", "acme"), memory, "The tenant's memory is untouched");
      },
    },
    undeclared: {
      needs: [{ name: "no tenants", met: ({ tenants }) => !tenants }],
      async check(t) {
        const { verbs } = await Bench.open(t);
        const calls = [
          () => verbs.remember(SCOPE, "m", { summary: WALRUS }, acme),
          () => verbs.recall(SCOPE, WALRUS, acme),
          () => verbs.forget(SCOPE, "m", acme),
          () => verbs.consolidate(SCOPE, acme),
          () => verbs.backfillIndex(SCOPE, acme),
        ];
        for (const call of calls) await t.rejects(call, "unsupported", "A tenant is refused");
      },
    },
  },
});

export const ownLayer = rule<MemoryShape>({
  id: "MEM-25",
  title: "reinforcement, consolidation and backfill touch only the caller's own layer",
  mistake: "The Source reports the wrong `layer`, or `listOverlay` includes base documents.",
  needs: ["tenants"],
  cases: {
    async "base-untouched"(t) {
      const bench = await Bench.open(t);
      const { memory } = await bench.remember("shared", { summary: WALRUS, lastSurfaced: PAST });
      await bench.remember("own", { summary: WALRUS }, acme);
      const { verbs, saved } = bench.watchingSaves();
      const recalled = await bench.run(() => verbs.recall(SCOPE, WALRUS, acme));
      t.equal(namesOf(recalled).sort(), ["own", "shared"], "The tenant recalls both layers");
      const { evaluated } = await verbs.consolidate(SCOPE, { apply: true, ...acme });
      const indexed = await verbs.backfillIndex(SCOPE, acme);
      t.equal([evaluated, indexed], [1, bench.search ? 1 : 0], "Passes cover the overlay alone");
      t.equal(saved, ["own"], "Only the tenant's own memory is written");
      t.equal((await bench.stored("own", "acme"))?.surfaceCount, 1, "Its own is reinforced");
      t.equal(await bench.stored("shared"), memory, "The base memory is untouched");
    },
  },
});

export const tenantForgets = rule<MemoryShape>({
  id: "MEM-26",
  title: "what a tenant forgets is hidden from that tenant alone",
  mistake: "The Source tests `ifAbsent` against the base too, or merges an overlay into its base.",
  needs: ["tenants"],
  cases: {
    async "base-memory"(t) {
      const bench = await Bench.open(t, { m: WALRUS });
      const base = await bench.stored("m");
      await bench.run(() => bench.verbs.forget(SCOPE, "m", acme));
      t.equal(
        await bench.stored("m", "acme"),
        { ...base, validTo: NOW },
        "It stores a closed copy",
      );
      t.equal(namesOf(await bench.peek(WALRUS, acme)), [], "The tenant no longer recalls it");
      for (const other of [{}, rival]) await bench.expectFirst(WALRUS, "m", other);
    },
    async "overlay-memory"(t) {
      const bench = await Bench.open(t);
      await bench.remember("m", { summary: WALRUS, owner: "everyone" });
      const { memory } = await bench.remember("m", { summary: VIOLIN }, acme);
      await bench.run(() => bench.verbs.forget(SCOPE, "m", acme));
      t.equal(
        await bench.stored("m", "acme"),
        { ...memory, validTo: NOW },
        "Its own copy is closed",
      );
      t.equal(namesOf(await bench.peek(WALRUS, acme)), [], "The base namesake stays hidden");
    },
  },
});
