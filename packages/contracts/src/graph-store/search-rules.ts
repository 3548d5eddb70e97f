import type { GraphListing, GraphStore } from "@portproof/core";
import { rule } from "@portproof/kit";
import { range } from "@portproof/probes";
import { byBothRoutes, expectFound, keysOf, SHELF } from "./routes.js";
import { type GraphCheck, type GraphShape, serving } from "./shape.js";

/** Puts an item in each of these namespaces, with the path as its key. */
export async function populate(store: GraphStore, ...paths: string[]): Promise<void> {
  for (const path of paths) await store.put(path.split("/"), path, { path });
}

export const prefixes = rule<GraphShape>({
  id: "GST-05",
  title: "a search's prefix matches whole labels, and finds what lies below",
  mistake: "The prefix is compared as text, as a pattern, or with the whole namespace.",
  cases: byBothRoutes({
    async "whole-labels"(t, store) {
      const own = ["user1", "user1/notes", "user1/notes/old"];
      await populate(store, ...own, "user10", "user10/notes", "user1/notes2", "team/user1");
      const promise = "A prefix finds its namespace and those below it";
      await expectFound(t, store, [["user1"]], [...own, "user1/notes2"], promise);
      await expectFound(t, store, [["user1", "notes"]], own.slice(1), promise);
      await expectFound(t, store, [["notes"]], [], "A prefix starts at the first label");
    },
    async "no-patterns"(t, store) {
      await populate(store, "user1", "user1/notes");
      for (const label of ["user_", "%", "*", "user*"]) {
        const found = await t.attempt(() => store.search([label]));
        t.equal(found.ok ? keysOf(found.value) : [], [], `The label "${label}" is no pattern`);
      }
    },
    "empty-prefix": {
      mistake: "A prefix is checked as a namespace is, and so may not be empty.",
      async check(t, store) {
        await populate(store, "user1", "team/notes");
        await expectFound(
          t,
          store,
          [[]],
          ["user1", "team/notes"],
          "The prefix [] finds everything",
        );
      },
    },
  }),
});

/** In one batch, so that their stamps tie. */
async function putNumbered(store: GraphStore, count: number): Promise<string[]> {
  const items = range(count).map((n) => ({
    namespace: SHELF,
    key: `k${n}`,
    value: { odd: n % 2 },
  }));
  await store.batch(items);
  return items.map(({ key }) => key);
}

async function pagesOf<Item>(
  count: number,
  limit: number,
  page: (at: { limit: number; offset: number }) => Promise<Item[]>,
): Promise<Item[][]> {
  const pages: Item[][] = [];
  for (let offset = 0; offset < count + limit; offset += limit)
    pages.push(await page({ limit, offset }));
  return pages;
}

function expectPages(t: GraphCheck, pages: string[][], limit: number, due: string[]): void {
  t.equal(pages.flat().sort(), due.toSorted(), `Pages of ${limit} visit each once`);
  const sizes = pages.map((_, at) => due.slice(at * limit, (at + 1) * limit).length);
  const found = pages.map(({ length }) => length);
  t.equal(found, sizes, "Each page is full, until none is left");
}

export const paging = rule<GraphShape>({
  id: "GST-08",
  title: "a search's pages visit each match once",
  mistake: "The filter applies to a page, or the order has ties. End it with namespace and key.",
  cases: byBothRoutes({
    async "default-limit"(t, store) {
      await putNumbered(store, 12);
      t.equal((await store.search(SHELF)).length, 10, "With no limit, a search gives 10 items");
    },
    async pages(t, store) {
      const keys = await putNumbered(store, 120);
      const pages = await pagesOf(120, 7, (page) => store.search(SHELF, page));
      expectPages(t, pages.map(keysOf), 7, keys);
    },
    filtered: {
      needs: serving("$eq"),
      async check(t, store) {
        const odd = (await putNumbered(store, 12)).filter((_, n) => n % 2);
        const filter = { odd: 1 };
        const pages = await pagesOf(12, 4, (page) => store.search(SHELF, { ...page, filter }));
        expectPages(t, pages.map(keysOf), 4, odd);
      },
    },
  }),
});

const PATHS = ["a", "a/b", "a/b/c", "a/x/c", "ab/c", "z/bc", "z/b/c"];
const pathsOf = (namespaces: string[][]): string[] => namespaces.map((one) => one.join("/"));

export async function expectListed(
  t: GraphCheck,
  store: GraphStore,
  options: GraphListing,
  due: string[],
): Promise<void> {
  const promise = `listNamespaces(${JSON.stringify(options)}) gives each that fits, once`;
  const listed = await t.resolves(() => store.listNamespaces(options), promise);
  t.equal(pathsOf(listed).sort(), due.toSorted(), promise);
}

const twoDeep = ({ capabilities }: GraphCheck): string[] =>
  capabilities.maxDepth === "omit"
    ? ["a", "a/b", "ab/c", "z/bc"]
    : ["a", "a/b", "a/x", "ab/c", "z/bc", "z/b"];

export const listing = rule<GraphShape>({
  id: "GST-10",
  title: "each namespace is listed once, by whole labels, to the depth that is asked for",
  mistake: "Namespaces are matched as text, or made distinct or cut after paging.",
  needs: ["listNamespaces"],
  cases: byBothRoutes({
    async once(t, store) {
      await populate(store, ...PATHS);
      await store.put(["a", "b"], "second", {});
      await expectListed(t, store, {}, PATHS);
    },
    async conditions(t, store) {
      await populate(store, ...PATHS);
      await expectListed(t, store, { prefix: ["a"] }, ["a", "a/b", "a/b/c", "a/x/c"]);
      await expectListed(t, store, { suffix: ["c"] }, ["a/b/c", "a/x/c", "ab/c", "z/b/c"]);
      await expectListed(t, store, { prefix: ["a"], suffix: ["b", "c"] }, ["a/b/c"]);
    },
    async wildcards(t, store) {
      await populate(store, ...PATHS);
      await expectListed(t, store, { prefix: ["a", "*"] }, ["a/b", "a/b/c", "a/x/c"]);
      await expectListed(t, store, { suffix: ["a", "*", "c"] }, ["a/b/c", "a/x/c"]);
    },
    depth: {
      mistake: 'A store that leaves deeper namespaces out must declare maxDepth: "omit".',
      async check(t, store) {
        await populate(store, ...PATHS);
        await expectListed(t, store, { maxDepth: 2 }, twoDeep(t));
      },
    },
    async pages(t, store) {
      await populate(store, ...PATHS);
      const pages = await pagesOf(PATHS.length, 2, (page) => store.listNamespaces(page));
      expectPages(t, pages.map(pathsOf), 2, PATHS);
    },
    async "depth-and-pages"(t, store) {
      await populate(store, ...PATHS);
      const page = (at: GraphListing): Promise<string[][]> =>
        store.listNamespaces({ ...at, maxDepth: 2 });
      expectPages(t, (await pagesOf(PATHS.length, 2, page)).map(pathsOf), 2, twoDeep(t));
    },
  }),
});
