import {
  type GraphIndex,
  type GraphItem,
  type GraphListing,
  type GraphOperation,
  type GraphSearch,
  type GraphStore,
  invalidInput,
} from "@portproof/core";
import { matcherOf } from "./filter.js";

type Put = Extract<GraphOperation, { value: unknown }>;
type Search = Extract<GraphOperation, { namespacePrefix: unknown }>;
type Listing = Exclude<GraphOperation, { key: string } | Search>;

interface Held {
  item: GraphItem;
  vectors: number[][];
}

const idOf = ({ namespace, key }: { namespace: string[]; key: string }): string =>
  JSON.stringify([namespace, key]);

function cosine(a: number[], b: number[]): number {
  const dot = a.reduce((sum, part, at) => sum + part * (b[at] ?? 0), 0);
  return dot / (Math.hypot(...a) * Math.hypot(...b)) || 0;
}

/**
 * A `query` is refused without `index`, whose `fields` are top-level members that hold text. An
 * unknown operator is `invalid_input`. It does not extend LangGraph's class, so a graph takes it
 * with a cast.
 */
export class InMemoryGraphStore implements GraphStore {
  readonly #items = new Map<string, Held>();
  readonly #index: GraphIndex | undefined;

  /** With `index`, a search serves `query`. */
  constructor({ index }: { index?: GraphIndex | undefined } = {}) {
    this.#index = index;
  }

  async batch(operations: GraphOperation[]): Promise<unknown[]> {
    const copies = structuredClone(operations);
    // All that waits comes first, so that no other call lands within the batch.
    const vectors = await Promise.all(copies.map((one) => this.#embed(one)));
    return copies.map((one, at) => {
      if ("namespacePrefix" in one) return structuredClone(this.#search(one, vectors[at]?.[0]));
      if ("value" in one) return this.#put(one, vectors[at] ?? []);
      if ("key" in one) return structuredClone(this.#items.get(idOf(one))?.item ?? null);
      return structuredClone(this.#list(one));
    });
  }

  async get(namespace: string[], key: string): Promise<GraphItem | null> {
    return (await this.batch([{ namespace, key }]))[0] as GraphItem | null;
  }

  async put(
    namespace: string[],
    key: string,
    value: Record<string, unknown>,
    index?: false | string[],
  ): Promise<void> {
    await this.batch([{ namespace, key, value, index }]);
  }

  async delete(namespace: string[], key: string): Promise<void> {
    await this.batch([{ namespace, key, value: null }]);
  }

  async search(prefix: string[], options: GraphSearch = {}): Promise<GraphItem[]> {
    return (await this.batch([{ ...options, namespacePrefix: prefix }]))[0] as GraphItem[];
  }

  async listNamespaces(options: GraphListing = {}): Promise<string[][]> {
    const { prefix = [], suffix = [], maxDepth, limit = 100, offset = 0 } = options;
    const matchConditions: Listing["matchConditions"] = [
      { matchType: "prefix", path: prefix },
      { matchType: "suffix", path: suffix },
    ];
    return (await this.batch([{ matchConditions, maxDepth, limit, offset }]))[0] as string[][];
  }

  async #embed(operation: GraphOperation): Promise<number[][]> {
    if ("namespacePrefix" in operation && operation.query) {
      if (!this.#index) throw invalidInput("query", "needs a store that was given an index");
      return [await this.#index.embeddings.embedQuery(operation.query)];
    }
    if (!this.#index || !("value" in operation) || operation.index === false) return [];
    const texts = (operation.index ?? this.#index.fields)
      .map((field) => operation.value?.[field])
      .filter((text) => typeof text === "string");
    return texts.length > 0 ? this.#index.embeddings.embedDocuments(texts) : [];
  }

  #put({ namespace, key, value }: Put, vectors: number[][]): null {
    const id = idOf({ namespace, key });
    const updatedAt = new Date();
    const createdAt = this.#items.get(id)?.item.createdAt ?? new Date(updatedAt);
    if (value === null) this.#items.delete(id);
    else this.#items.set(id, { item: { namespace, key, value, createdAt, updatedAt }, vectors });
    return null;
  }

  #search(search: Search, query: number[] | undefined): GraphItem[] {
    const { namespacePrefix, filter = {}, limit = 10, offset = 0 } = search;
    const matches = matcherOf(filter);
    const found = [...this.#items.values()].filter(
      ({ item }) =>
        namespacePrefix.every((label, at) => item.namespace[at] === label) && matches(item.value),
    );
    if (!query) return found.slice(offset, offset + limit).map(({ item }) => item);
    return found
      .filter(({ vectors }) => vectors.length > 0)
      .map(({ item, vectors }) => ({
        ...item,
        score: Math.max(...vectors.map((vector) => cosine(vector, query))),
      }))
      .sort((a, b) => b.score - a.score)
      .slice(offset, offset + limit);
  }

  #list({ matchConditions = [], maxDepth, limit, offset }: Listing): string[][] {
    const fits = (namespace: string[]): boolean =>
      matchConditions.every(({ matchType, path }) => {
        const from = matchType === "prefix" ? 0 : namespace.length - path.length;
        return (
          path.length <= namespace.length &&
          path.every((label, at) => label === "*" || label === namespace[from + at])
        );
      });
    const names = [...this.#items.values()]
      .map(({ item }) => item.namespace)
      .filter(fits)
      .map((namespace) => JSON.stringify(namespace.slice(0, maxDepth)));
    return [...new Set(names)]
      .sort()
      .slice(offset, offset + limit)
      .map((name) => JSON.parse(name));
  }
}
