// A running graph calls only `batch`. Other code calls the named methods, which may be other code.
import type { GraphItem, GraphOperation, GraphSearch, GraphStore } from "@portproof/core";
import type { CaseDefinition } from "@portproof/kit";
import { intercept } from "@portproof/probes";
import type { GraphCheck, GraphShape } from "./shape.js";

/** The named methods, made of `batch` as LangGraph makes them. Which keys are present matters. */
export function viaBatch(store: GraphStore): GraphStore {
  const one = async <T>(operation: GraphOperation): Promise<T> =>
    (await store.batch([operation]))[0] as T;
  return {
    batch: (operations) => store.batch(operations),
    get: (namespace, key) => one({ namespace, key }),
    put: (namespace, key, value, index) =>
      one({ namespace, key, value, ...(index !== undefined && { index }) }),
    delete: (namespace, key) => one({ namespace, key, value: null }),
    search: (namespacePrefix, { filter, limit = 10, offset = 0, query } = {}) =>
      one({ namespacePrefix, filter, limit, offset, query }),
    listNamespaces({ prefix, suffix, maxDepth, limit = 100, offset = 0 } = {}) {
      const conditions = [
        ...(prefix ? [{ matchType: "prefix" as const, path: prefix }] : []),
        ...(suffix ? [{ matchType: "suffix" as const, path: suffix }] : []),
      ];
      const matchConditions = conditions.length > 0 ? conditions : undefined;
      return one({ matchConditions, maxDepth, limit, offset });
    },
  };
}

type Supplies = Partial<GraphShape["supplies"]>;

/** A fresh store that settles after each call. */
export async function openStore(t: GraphCheck, supplies?: Supplies): Promise<GraphStore> {
  const handle = await t.create(supplies);
  return intercept(handle, (call, args) => call(args).finally(() => t.settle(handle)));
}

type RouteCheck = (t: GraphCheck, store: GraphStore) => Promise<void>;
export type RouteCase =
  | RouteCheck
  | (Omit<CaseDefinition<GraphShape>, "check"> & { check: RouteCheck; supplies?: Supplies });

/** Each case twice: by the named methods, and as `<name>-in-batch`. */
export function byBothRoutes(
  cases: Record<string, RouteCase>,
): Record<string, CaseDefinition<GraphShape>> {
  const both: Record<string, CaseDefinition<GraphShape>> = {};
  for (const [name, given] of Object.entries(cases)) {
    const { check, supplies, ...own } = typeof given === "function" ? { check: given } : given;
    both[name] = { ...own, check: async (t) => check(t, await openStore(t, supplies)) };
    both[`${name}-in-batch`] = {
      ...own,
      check: async (t) => check(t, viaBatch(await openStore(t, supplies))),
    };
  }
  return both;
}

export const SHELF = ["users", "ada"];

/** Puts each value under its key, one call for each. */
export async function shelve(
  store: GraphStore,
  values: Record<string, Record<string, unknown>>,
  namespace = SHELF,
): Promise<void> {
  for (const [key, value] of Object.entries(values)) await store.put([...namespace], key, value);
}

export const keysOf = (items: GraphItem[]): string[] => items.map(({ key }) => key);

/** A search gives these keys, in any order. */
export async function expectFound(
  t: GraphCheck,
  store: GraphStore,
  [prefix, search]: [string[], GraphSearch?],
  keys: string[],
  promise: string,
): Promise<void> {
  const found = await t.resolves(() => store.search(prefix, search), promise);
  t.equal(keysOf(found).sort(), keys.toSorted(), promise);
}
