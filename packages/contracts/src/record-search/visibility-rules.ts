import type { SearchRecord } from "@portproof/core";
import { rule } from "@portproof/kit";
import type { RecordSearchShape } from "./shape.js";
import { hitFor, label, type Play, scenario, type View } from "./world.js";

const ACME = { tenant: "acme" };
const NO_TENANT = { tenant: undefined };

export const sealedScopes = rule<RecordSearchShape>({
  id: "SRCH-07",
  title: "no hit comes from another scope, and one kind and name lives independently in two",
  mistake: "One plane's query lacks the scope, or the scope is not part of the unique key.",
  cases: {
    "no-leak": scenario(async (w) => {
      const scope = `${w.scope}-annex`;
      const here = w.record("here");
      const foreign = [w.record("there", { scope }), w.record("tenant-there", { scope, ...ACME })];
      await w.establish(here, ...foreign);
      for (const record of foreign) {
        const hits = await w.searchFor(record, { scope: w.scope });
        w.expectOnly(hits, [here], "A search returns only its own scope's records");
      }
      await w.expectHidden(here, "A search returns only its own scope's records", { scope });
    }),
    "same-name": scenario(async (w) => {
      const first = w.record("twin", { title: "First" });
      const second = w.record("twin", { scope: `${w.scope}-annex`, title: "Second" });
      await w.index(first);
      await w.index(second);
      await w.expectFound(first, "A write to another scope leaves this one's record");
      await w.expectFound(second, "The second scope has a record of its own");
    }),
    "two-providers": {
      mistake: "The data is in a module-level variable, or the fixture ignores context.namespace.",
      check: scenario(async (w, t) => {
        const record = w.record("mine");
        await w.establish(record);
        const other = await t.create();
        await t.settle(other);
        const hits = await other.search({ scope: w.scope, query: record.text, k: 10 });
        t.equal(hits, [], "Each provider that `create` makes starts empty");
        await t.dispose(other);
      }),
    },
  },
});

export const kinds = rule<RecordSearchShape>({
  id: "SRCH-09",
  title: "`kind` holds on every plane; without it, all kinds compete",
  mistake: "Only one plane filters on the kind, or records are keyed or fused by name alone.",
  cases: {
    filtered: scenario(async (w) => {
      const text = w.words();
      const wanted = w.record("wanted", { kind: "recipe", text: `${text} ${w.words(1)}` });
      await w.index(w.record("base", { text }), w.record("overlay", { text, ...ACME }), wanted);
      for (const view of [{}, ACME]) {
        const hits = await w.search(text, { kind: "recipe", ...view });
        w.expectOnly(hits, [wanted], "Only the kind asked for is returned");
        w.expectFirst(hits, wanted, "A record of that kind is found");
      }
    }),
    "one-name-two-kinds": scenario(async (w) => {
      const shared = w.words(1);
      const both = ["note", "recipe"].map((kind) =>
        w.record("twin", { kind, text: `${shared} ${w.words(2)}` }),
      );
      await w.index(...both);
      const hits = await w.search(shared);
      for (const record of both) {
        w.expectAmong(hits, record, "One name in two kinds is two hits");
        await w.expectFound(record, "Each kind keeps its own text");
      }
    }),
  },
});

/** 500 records that match better than the visible ones, and that `hide` keeps out of `view`. */
function behindBetterMatches(
  view: View,
  hide: (record: SearchRecord, words: string) => SearchRecord[],
): Play {
  return scenario(async (w, t) => {
    const query = w.words();
    const better = w.records("better", 500, () => ({ text: query }));
    const visible = w.records("visible", w.probes, () => ({ text: `${query} ${w.words(1)}` }));
    await w.index(...better.flatMap((record) => hide(record, w.words())), ...visible);
    const hits = await w.search(query, { ...view, k: visible.length });
    const { rawScores, dense, lexical } = t.capabilities;
    for (const record of visible) {
      w.expectAmong(hits, record, "A visible record is returned from behind 500 better matches");
      const hit = hitFor(hits, record);
      if (!hit || !rawScores) continue;
      const everyPlane = (!dense || hit.rankDense != null) && (!lexical || hit.rankLexical != null);
      w.likely(everyPlane, "Each plane filters before it ranks", {
        expected: `${label(record)} with a rank in each plane`,
        actual: hit,
      });
    }
  });
}

export const filterFirst = rule<RecordSearchShape>({
  id: "SRCH-10",
  title: "the visible set is chosen before ranking, however many better matches it leaves out",
  mistake: "The best few are fetched first and filtered afterwards. Put the filter in the query.",
  tags: ["large"],
  cases: {
    "other-kind": behindBetterMatches({ kind: "note" }, (one) => [{ ...one, kind: "draft" }]),
    "other-tenant": behindBetterMatches(ACME, (one) => [{ ...one, tenant: "abacus" }]),
    "no-tenant": behindBetterMatches({}, (one) => [{ ...one, ...ACME }]),
    "other-scope": behindBetterMatches({}, (one) => [{ ...one, scope: "annex" }]),
    shadowed: behindBetterMatches(ACME, (one, text) => [one, { ...one, ...ACME, text }]),
    "1100-better-matches": {
      since: 2,
      check: scenario(async (w, t) => {
        const [ofBase, ofOverlay] = [w.words(2), w.words(2)];
        const bases = w.records("better", 1100, () => ({ text: ofBase, title: "Base" }));
        const overlays = bases.map((one) => ({ ...one, ...ACME, text: ofOverlay, title: "Own" }));
        for (const batch of [bases, overlays]) await w.index(...batch);
        const views: [string, View][] = [
          [ofBase, { kind: "recipe" }],
          [ofBase, { scope: `${w.scope}-annex` }],
          [ofBase, ACME],
          [ofOverlay, {}],
        ];
        for (const [query, view] of views) {
          const visible = w.records("visible", w.probes, () => ({
            ...view,
            text: `${query} ${w.words(1)}`,
          }));
          await w.index(...visible);
          const hits = await w.search(query, { ...view, k: visible.length });
          for (const one of visible)
            w.expectAmong(
              hits,
              one,
              "A visible record is returned from behind 1,100 better matches",
            );
          await w.delete(...visible);
        }
        await t.resolves(() => w.delete(...overlays), "A delete takes 1,100 refs");
        const left = await w.search(ofOverlay, { ...ACME, k: 1 });
        w.expectOnly(left, bases, "None of 1,100 deleted records is returned");
      }),
    },
  },
});

export const privateOverlays = rule<RecordSearchShape>({
  id: "SRCH-11",
  title: "an overlay is seen by its own tenant alone",
  mistake: "No tenant is read as no filter, one plane ignores the tenant, or a cache key lacks it.",
  cases: {
    "without-tenant": scenario(async (w) => {
      const [base, overlay] = [w.record("public"), w.record("private", ACME)];
      await w.establish(base, overlay);
      for (const tenant of [undefined, ""]) {
        const hits = await w.searchFor(overlay, { tenant });
        w.expectOnly(hits, [base], "A search without a tenant sees no overlay");
      }
    }),
    "other-tenant": scenario(async (w) => {
      const base = w.record("page", { title: "Base" });
      const secrets = [w.record("page", { ...ACME, title: "Secret" }), w.record("own", ACME)];
      const theirs = w.record("theirs", { tenant: "globex" });
      await w.establish(base, theirs, ...secrets);
      for (const secret of secrets) {
        await w.expectHidden(secret, "A tenant sees no other's overlay", { tenant: "globex" });
        await w.expectHidden(secret, "A new tenant sees no overlay", { tenant: "initech" });
      }
    }),
  },
});

export const inheritedBase = rule<RecordSearchShape>({
  id: "SRCH-12",
  title: "a tenant sees the base records it has not overlaid, and overlays that have no base",
  mistake:
    "The filter is tenant = X, where it must be: X's overlays, and base records without one.",
  cases: {
    "base-and-own": scenario(async (w) => {
      const [base, blank] = [w.record("base"), w.record("blank", { tenant: "" })];
      const own = w.record("own", ACME);
      await w.index(base, blank, own);
      await w.expectFound(base, "A tenant finds a base record", ACME);
      await w.expectFound(base, "A tenant with no overlays finds it too", { tenant: "initech" });
      await w.expectFound(own, "A tenant finds an overlay that has no base");
      await w.expectFound(blank, 'The tenant "" is the base, when indexing', ACME);
      await w.expectFound(base, 'The tenant "" is the base, when searching', { tenant: "" });
    }),
    "not-shadowed-by-others": {
      mistake: "The shadow test compares names only, not the tenant, the kind and the scope too.",
      check: scenario(async (w) => {
        const base = w.record("page", { title: "Base" });
        await w.index(
          base,
          w.record("page", { tenant: "globex", title: "Globex" }),
          w.record("page", { ...ACME, kind: "recipe" }),
          w.record("page", { ...ACME, scope: `${w.scope}-annex`, title: "Annex" }),
        );
        await w.expectFound(base, "Overlays of other tenants, kinds and scopes hide nothing", ACME);
      }),
    },
  },
});

export const shadowing = rule<RecordSearchShape>({
  id: "SRCH-13",
  title: "an overlay shadows its base, whichever of the two matches",
  mistake:
    "Shadowing is worked out among the hits, so an overlay that does not match hides nothing.",
  cases: {
    "both-match": scenario(async (w) => {
      const text = w.words();
      const bases = w.records("page", 2, () => ({ text, title: "Base" }));
      const overlay = { ...ACME, text: `${text} ${w.words(1)}`, title: "Overlay" };
      const overlays = w.records("page", 2, () => overlay);
      // One overlay is written before its base, and one after.
      await w.index(...bases.slice(0, 1), ...overlays.slice(1));
      await w.index(...overlays.slice(0, 1), ...bases.slice(1));
      const [theirs, everyone] = [await w.search(text, ACME), await w.search(text)];
      w.expectOnly(theirs, overlays, "The tenant gets one hit per key, the overlay's");
      for (const one of overlays) w.expectAmong(theirs, one, "The tenant gets the overlay");
      for (const one of bases) w.expectAmong(everyone, one, "Others still get the base");
    }),
    "ranked-by-overlay": {
      mistake: "The base is ranked and then relabelled as the overlay.",
      check: scenario(async (w) => {
        const base = w.record("page", { title: "Base" });
        const overlay = w.record("page", { ...ACME, title: "Overlay" });
        const rival = w.record("rival", { text: `${base.text} ${w.words(1)}` });
        await w.index(base, overlay, rival);
        await w.expectFound(overlay, "The overlay is found by its own words");
        const hits = await w.searchFor(base, ACME);
        w.expectAbsent(hits, base, "The base stays hidden when only it matches");
        w.expectFirst(hits, rival, "The base's words do not lift the overlay");
      }),
    },
    "among-500": {
      tags: ["large"],
      check: scenario(async (w) => {
        const bases = w.records("page", 500, () => ({ title: "Base" }));
        const shadowed = bases.filter((_, at) => at % 2 === 1);
        await w.index(
          ...bases,
          ...shadowed.map(({ name }) => w.record(name, { ...ACME, title: "Overlay" })),
        );
        for (const base of shadowed.filter((_, at) => at % (w.probes > 3 ? 5 : 25) === 4)) {
          await w.expectFound(base, "The base is found without a tenant", NO_TENANT);
          await w.expectHidden(base, "The base stays hidden among 500 records", { ...ACME, k: 3 });
        }
      }),
    },
  },
});
