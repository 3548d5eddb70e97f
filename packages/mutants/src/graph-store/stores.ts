// The parts that mutants and variants are built from.
import type { graphStoreContract } from "@portproof/contracts";
import type { GraphItem, GraphOperation, GraphStore } from "@portproof/core";
import { InMemoryGraphStore } from "@portproof/in-memory";
import type { Context } from "@portproof/kit";
import type { ShapeOf } from "../shared/specimens.js";
import { workshop } from "../stores/workshop.js";

export type GraphShape = ShapeOf<typeof graphStoreContract>;
export type Put = Extract<GraphOperation, { value: unknown }>;
export type Search = Extract<GraphOperation, { namespacePrefix: unknown }>;
export type Listing = Exclude<GraphOperation, { key: string } | Search>;
export type Run = <Answer>(operation: GraphOperation) => Promise<Answer>;

export const CAPABILITIES: Partial<GraphShape["capabilities"]> = {
  filters: ["$eq", "$ne", "$gt", "$gte", "$lt", "$lte", "$in"],
  semantic: true,
  strict: true,
};

export const stores = workshop<GraphShape>(
  (context) => new InMemoryGraphStore({ index: (context as Context<GraphShape>).index }),
  CAPABILITIES,
);

/** A store with this `batch`, and the named methods that LangGraph's base class makes of it. */
export function batching(batch: GraphStore["batch"]): GraphStore {
  const { get, put, delete: remove, search, listNamespaces } = InMemoryGraphStore.prototype;
  return { batch, get, put, delete: remove, search, listNamespaces };
}

export const isPut = (one: GraphOperation): one is Put => "value" in one;

interface Handlers {
  put?(operation: Put, run: Run): Promise<unknown>;
  search?(operation: Search, run: Run): Promise<GraphItem[]>;
  list?(operation: Listing, run: Run): Promise<string[][]>;
  item?(item: GraphItem): object;
}

/** Runs a batch in order. Each kind of operation goes to its handler, or else to the sound store. */
export function handling(sound: GraphStore, { put, search, list, item }: Handlers): GraphStore {
  const run: Run = async (operation) => (await sound.batch([operation]))[0] as never;
  const shown = (found: GraphItem | null): unknown => found && { ...found, ...item?.(found) };
  const answer = async (one: GraphOperation): Promise<unknown> => {
    if (isPut(one)) return put ? put(one, run) : run(one);
    if ("key" in one) return shown(await run(one));
    if (!("namespacePrefix" in one)) return list ? list(one, run) : run(one);
    return (await (search ? search(one, run) : run<GraphItem[]>(one))).map(shown);
  };
  return batching(async (operations) => {
    const results: unknown[] = [];
    for (const one of operations) results.push(await answer(one));
    return results;
  });
}

/** The page that a search asks for, of what `pick` makes of all that `changes` lets it find. */
export async function repaged(
  search: Search,
  run: Run,
  changes: Partial<Search>,
  pick: (items: GraphItem[]) => GraphItem[],
): Promise<GraphItem[]> {
  const { limit = 10, offset = 0 } = search;
  const found = await run<GraphItem[]>({ ...search, ...changes, limit: Infinity, offset: 0 });
  return pick(found).slice(offset, offset + limit);
}
