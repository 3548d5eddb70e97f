import type { SearchRecord } from "@portproof/core";
import { rule, show } from "@portproof/kit";
import { DURABLE, EXACT, type RecordSearchShape } from "./shape.js";
import { idOf, type Records, visibleIn } from "./visible.js";
import { label, type Play, scenario, World } from "./world.js";

const ANNEX = { scope: "annex" };
const ACME = { tenant: "acme" };
const RECIPE = { kind: "recipe" };
const WRITES: [method: "index" | "delete", ...records: Partial<SearchRecord>[]][] = [
  ["index", {}],
  ["index", RECIPE, ANNEX],
  ["index", ACME],
  ["index", {}],
  ["index", { ...RECIPE, tenant: "globex" }, ACME, { ...ANNEX, ...ACME }],
  ["delete", ACME],
  ["delete", {}, ANNEX],
  ["index", ANNEX, {}],
];

/** One query is asked in every way before and after each write. */
function everyView({ atOnce = false, twoHandles = false }): Play {
  return scenario(async (w, t) => {
    const writer = twoHandles ? new World(t, await t.reopen(w.provider), w.embedder) : w;
    const [text, stored]: [string, Records] = [w.words(), {}];
    const views = [{ scope: w.scope }, ANNEX]
      .flatMap((view) => [view, { ...view, ...RECIPE }])
      .flatMap((view) => [view, { ...view, ...ACME }, { ...view, tenant: "globex" }])
      .flatMap((view) => [1, 10].map((k) => ({ ...view, k })));
    const check = async (view: (typeof views)[number]): Promise<void> => {
      const [hits, visible] = [await w.search(text, view), visibleIn(stored, view)];
      const promise = `${show(view)} gives the records that it can see now`;
      w.expectOnly(hits, visible, promise);
      t.ok(hits.length === Math.min(view.k, visible.length), promise, {
        expected: `up to ${view.k} of ${show(visible.map(label))}`,
        actual: hits.map(label),
      });
    };
    for (const [step, [method, ...places]] of WRITES.entries()) {
      const records = places.map((place, at) =>
        w.record("page", { ...place, text, title: `Write ${step}.${at}` }),
      );
      await writer[method](...records);
      await w.settle();
      for (const record of records) {
        if (method === "index") stored[idOf(record)] = record;
        else delete stored[idOf(record)];
      }
      if (atOnce) await Promise.all(views.map(check));
      else for (const view of views) await check(view);
    }
  });
}

export const freshSearches = rule<RecordSearchShape>({
  id: "SRCH-38",
  title: "a search depends on its own arguments and on every write so far, and on no other search",
  mistake: "A cache's key leaves out an argument, or a write clears it for one layer or kind only.",
  needs: [EXACT],
  since: 2,
  cases: {
    "in-turn": everyView({}),
    "at-once": {
      tags: ["race"],
      mistake: "Searches share a variable, or one takes the answer of another that is in flight.",
      check: everyView({ atOnce: true }),
    },
    "two-handles": { needs: [...DURABLE, "sharedHandles"], check: everyView({ twoHandles: true }) },
  },
});
