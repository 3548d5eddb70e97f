import { setTimeout as sleep } from "node:timers/promises";
import type { GraphItem, GraphOperation } from "@portproof/core";
import { rule } from "@portproof/kit";
import { byBothRoutes, expectFound, keysOf, openStore, SHELF, shelve } from "./routes.js";
import type { GraphShape } from "./shape.js";

function contentOf(item: unknown): unknown {
  if (!item) return item;
  const { namespace, key, value } = item as GraphItem;
  return { namespace, key, value };
}

export const whole = rule<GraphShape>({
  id: "GST-01",
  title: "an item comes back with its namespace, key, value and stamps, and an unknown one is null",
  mistake: "A row is handed out as the database gave it.",
  cases: byBothRoutes({
    async item(t, store) {
      const values = { plain: { text: "tea" }, empty: {}, odd: { "a.b": 1, $c: 2, key: "k" } };
      await shelve(store, values);
      const found = await store.search(SHELF);
      for (const [key, value] of Object.entries(values)) {
        const due = { namespace: SHELF, key, value };
        t.equal(contentOf(await store.get(SHELF, key)), due, "get gives the item");
        t.equal(contentOf(found.find((one) => one.key === key)), due, "search gives the item");
      }
    },
    async stamps(t, store) {
      await store.put(SHELF, "note", { text: "tea" });
      for (const item of [await store.get(SHELF, "note"), (await store.search(SHELF))[0]]) {
        const stamps = [item?.createdAt, item?.updatedAt];
        const areDates = stamps.every((one) => one instanceof Date && one.getTime() > 0);
        t.ok(areDates, "createdAt and updatedAt are dates", {
          expected: "two Dates",
          actual: stamps,
        });
      }
    },
    async unknown(t, store) {
      t.equal(await store.get(SHELF, "note"), null, "get in an unknown namespace gives null");
      await store.put(SHELF, "other", { text: "tea" });
      t.equal(await store.get(SHELF, "note"), null, "get of an unknown key gives null");
    },
  }),
});

export const rewriting = rule<GraphShape>({
  id: "GST-02",
  title: "a second put replaces the whole value, keeps createdAt and moves updatedAt",
  mistake: "An upsert merges the value, or sets both stamps or neither.",
  cases: byBothRoutes({
    async replaces(t, store) {
      await store.put(SHELF, "note", { text: "tea", cups: 2 });
      await store.put(SHELF, "note", { text: "rain" });
      t.equal(
        (await store.get(SHELF, "note"))?.value,
        { text: "rain" },
        "Only the new value is left",
      );
      await expectFound(t, store, [SHELF], ["note"], "The key has one item");
    },
    async stamps(t, store) {
      const putAfter = async (milliseconds: number): Promise<[number, number]> => {
        await sleep(milliseconds);
        await store.put(SHELF, "note", { milliseconds });
        const item = await store.get(SHELF, "note");
        return [Number(item?.createdAt), Number(item?.updatedAt)];
      };
      const [created, updated] = await putAfter(0);
      let later = await putAfter(5);
      // Some backends count whole seconds.
      if (later[1] === updated) later = await putAfter(1_100);
      t.equal(later[0], created, "createdAt stays after a second put");
      t.ok(later[1] > updated, "updatedAt moves on after a second put", {
        expected: `a time after ${updated}`,
        actual: later[1],
      });
    },
  }),
});

export const deleting = rule<GraphShape>({
  id: "GST-03",
  title: "a delete removes that item alone",
  mistake: "A put of null is stored as a value, or the delete matches a prefix.",
  cases: byBothRoutes({
    async alone(t, store) {
      await t.resolves(() => store.delete(SHELF, "note"), "Deleting an unknown key is no error");
      await shelve(store, { note: { n: 1 }, notes: { n: 2 } });
      await store.put([...SHELF, "note"], "note", { n: 3 });
      await store.delete(SHELF, "note");
      t.equal(await store.get(SHELF, "note"), null, "get no longer finds the item");
      const left = (await store.search(SHELF)).map(({ value }) => value?.n).sort();
      t.equal(left, [2, 3], "A search finds the other items alone");
    },
  }),
});

const GLUES = [":", "/", "|", ".", ","];

export const identity = rule<GraphShape>({
  id: "GST-04",
  title: "namespace and key identify an item exactly, also within one batch",
  mistake: "Labels and key are joined into one text. JSON-encode them.",
  cases: {
    ...byBothRoutes({
      async "label-or-key"(t, store) {
        for (const glue of GLUES) {
          await store.put(["a", "b"], "c", { glue, deep: true });
          await store.put(["a"], `b${glue}c`, { glue, deep: false });
          const item = await store.get(["a", "b"], "c");
          t.equal(
            item?.value,
            { glue, deep: true },
            `The key "b${glue}c" is not a label and a key`,
          );
        }
      },
      async "one-label-or-two"(t, store) {
        const namespaces = [["a", "b"]];
        await store.put(["a", "b"], "c", { namespace: ["a", "b"] });
        for (const namespace of [["a/b"], ["a|b"], ["a,b"], ["a_b"]]) {
          const put = await t.attempt(() => store.put(namespace, "c", { namespace }));
          if (put.ok) namespaces.push(namespace);
        }
        for (const namespace of namespaces) {
          const promise = `The namespace ${JSON.stringify(namespace)} keeps its own item`;
          const due = { namespace, key: "c", value: { namespace } };
          t.equal(contentOf(await store.get(namespace, "c")), due, promise);
        }
      },
    }),
    async "within-one-batch"(t) {
      const store = await openStore(t);
      const places = [
        { namespace: ["a", "b"], key: "c" },
        ...GLUES.map((glue) => ({ namespace: ["a"], key: `b${glue}c` })),
      ];
      const items = places.map((place, n) => ({ ...place, value: { n } }));
      await store.batch(structuredClone(items));
      const found = (await store.batch(places)).map(contentOf);
      t.equal(found, items, "Puts of one batch whose names join alike are all kept");
    },
    stores: {
      mistake: "The data is in a static field, or the fixture gives every store the same table.",
      async check(t) {
        const [one, other] = [await openStore(t), await openStore(t)];
        await one.put(SHELF, "note", { text: "tea" });
        t.equal(await other.get(SHELF, "note"), null, "Another store does not have the item");
      },
    },
  },
});

const at = (key: string): GraphOperation => ({ namespace: SHELF, key });
const put = (key: string, n: number | null): GraphOperation => ({
  namespace: SHELF,
  key,
  value: n === null ? null : { n },
});

export const batches = rule<GraphShape>({
  id: "GST-09",
  title: "batch answers each operation in its position, and the later of two writes wins",
  mistake: "Operations are grouped by kind, and their answers or their order are not put back.",
  cases: {
    async positions(t) {
      const store = await openStore(t);
      await shelve(store, { a: { n: 1 }, b: { n: 2 } });
      await store.put(["teams"], "c", { n: 3 });
      const search = { namespacePrefix: ["teams"], limit: 10, offset: 0 };
      const operations = [
        put("new", 4),
        at("b"),
        search,
        at("none"),
        put("gone", null),
        at("a"),
        at("b"),
      ];
      const results = await store.batch(operations);
      t.equal(results.length, operations.length, "There is one result for each operation");
      const named = results.map((one) =>
        Array.isArray(one) ? keysOf(one) : ((one as GraphItem | undefined)?.key ?? null),
      );
      const reads = [1, 2, 3, 5, 6].map((position) => named[position]);
      t.equal(reads, ["b", ["c"], null, "a", "b"], "Each read's result is in its position");
    },
    listing: {
      needs: ["listNamespaces"],
      async check(t) {
        const store = await openStore(t);
        await store.put(SHELF, "a", { n: 1 });
        const listing = { matchConditions: undefined, limit: 10, offset: 0 };
        const [namespaces, item] = await store.batch([listing, at("a")]);
        t.equal([namespaces, Object(item).key], [[SHELF], "a"], "A listing keeps its position");
      },
    },
    async "later-write-wins"(t) {
      const store = await openStore(t);
      await store.put(SHELF, "back", { n: 0 });
      const [first, second] = [
        [put("twice", 1), put("gone", 1), put("back", null)],
        [put("twice", 2), put("gone", null), put("back", 2)],
      ];
      await t.resolves(() => store.batch([...first, ...second]), "A batch may write an item twice");
      const left = await store.batch(["twice", "gone", "back"].map(at));
      const numbers = left.map((item) => Object(item).value?.n ?? null);
      t.equal(numbers, [2, null, 2], "The later write to each item stands");
    },
  },
});

export const reopened = rule<GraphShape>({
  id: "GST-13",
  title: "an item's stamps hold on another handle",
  mistake: "Stamps are made as an item is loaded, or are saved as text and not read back as dates.",
  needs: ["reopen"],
  cases: {
    async stamps(t) {
      const store = await t.create();
      await store.put(SHELF, "note", { text: "tea" });
      await t.settle(store);
      const stampsOf = (item: GraphItem | null): unknown[] => [item?.createdAt, item?.updatedAt];
      const before = structuredClone(stampsOf(await store.get(SHELF, "note")));
      await t.dispose(store);
      await sleep(5);
      const again = await t.reopen(store);
      await t.settle(again);
      t.equal(
        stampsOf(await again.get(SHELF, "note")),
        before,
        "A new handle gives the same stamps",
      );
    },
  },
});
