import { rule } from "@portproof/kit";
import { tamper } from "@portproof/probes";
import { filtering } from "./filter-rules.js";
import { byBothRoutes, expectFound, SHELF } from "./routes.js";
import { expectListed, populate } from "./search-rules.js";
import { bearing, scoreOf } from "./semantic-rules.js";
import type { GraphShape } from "./shape.js";

export const edges = rule<GraphShape>({
  id: "GST-14",
  title: "objects are the caller's to change, every label works, and nothing empty is left",
  mistake: "The caller's object is kept, labels are joined, or 0 is taken for no limit.",
  needs: ["strict"],
  cases: byBothRoutes({
    ownership: {
      tags: ["aliasing"],
      async check(t, store) {
        const [namespace, value] = [[...SHELF], { tags: ["tea"] }];
        await store.put(namespace, "note", value);
        const expectKept = async (changed: string): Promise<void> => {
          const item = await store.get([...SHELF], "note");
          const due = [SHELF, { tags: ["tea"] }];
          t.equal(
            [item?.namespace, item?.value],
            due,
            `The item stays when ${changed} are changed`,
          );
        };
        tamper([namespace, value]);
        await expectKept("the arguments");
        tamper([await store.get([...SHELF], "note"), await store.search([...SHELF])]);
        await expectKept("the results");
      },
    },
    async labels(t, store) {
      const labels = ["user_1", "100%", "a\\b", "a/b", "$a", "it's", "文"];
      for (const namespace of [...labels.map((label) => [label]), ["a", "b"]]) {
        const promise = `The namespace ${JSON.stringify(namespace)} holds its own item`;
        await t.resolves(() => store.put(namespace, "note", { namespace }), promise);
        t.equal((await store.get(namespace, "note"))?.value, { namespace }, promise);
      }
    },
    async "limit-zero"(t, store) {
      await populate(store, "a");
      await expectFound(t, store, [["a"], { limit: 0 }], [], "A limit of 0 gives nothing");
    },
    "emptied-namespace": {
      needs: ["listNamespaces"],
      async check(t, store) {
        await populate(store, "a", "b");
        for (const name of ["b", "c"]) await store.delete([name], name);
        await expectListed(t, store, {}, ["a"]);
      },
    },
  }),
});

export const types = rule<GraphShape>({
  id: "GST-15",
  title: "a filter tells types apart, and an item that leaves the index leaves it whole",
  mistake: "A field is cast to text or to a number before it is compared.",
  needs: ["strict"],
  cases: byBothRoutes({
    "number-or-text": filtering(
      ["$eq"],
      [
        [{ n: 1 }, "a"],
        [{ n: "1" }, "b"],
      ],
      { a: { n: 1 }, b: { n: "1" } },
    ),
    "range-over-null": filtering(["$lt"], [[{ n: { $lt: 1 } }, "a"]], {
      a: { n: 0 },
      b: { n: null },
    }),
    "range-over-text": filtering(["$lt"], [[{ n: { $lt: 1 } }, "a"]], {
      a: { n: 0 },
      b: { n: "x" },
    }),
    unindexed: {
      needs: ["semantic"],
      mistake: "A put with index: false leaves the old vector behind.",
      async check(t, store) {
        await store.put(SHELF, "note", { text: bearing(0) });
        await store.put(SHELF, "note", { text: bearing(60) }, false);
        t.equal(
          await scoreOf(store, "note", 0),
          undefined,
          "A put with index: false drops the vector",
        );
      },
    },
  }),
});
