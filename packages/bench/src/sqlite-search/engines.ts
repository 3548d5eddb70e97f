// Each engine imports its library when it is opened, so that a process holds only its own.
import { BATCH, DIMS, type Item, K, type Query, STOP_WORDS } from "./corpus.js";

export interface Engine {
  /** Puts a batch in the shape that the engine takes, and returns the call that is timed. */
  prepare(items: Item[]): () => Promise<unknown>;
  /** Whatever else must be done before the first search. */
  finish?(): Promise<unknown>;
  hybrid(query: Query): Promise<string[]>;
  /** By vector alone, for recall. */
  nearest(query: Query): Promise<string[]>;
}

export interface EngineOptions {
  directory: string;
  /** The lowest cosine of any query's true neighbours. */
  lowestCosine: number;
}

async function portproof({ directory }: EngineOptions): Promise<Engine> {
  const { SqliteSearchProvider } = await import("@portproof/sqlite");
  let vectors: (Float32Array | number[])[] = [];
  const embedder = { modelId: "precomputed", dims: DIMS, embed: async () => vectors };
  const provider = new SqliteSearchProvider({ directory, embedder });
  const scope = "bench";
  const hybrid = async ({ text, vector }: Query): Promise<string[]> => {
    vectors = [vector];
    return (await provider.search({ scope, query: text, k: K })).map(({ name }) => name);
  };
  return {
    prepare(items) {
      vectors = items.map(({ vector }) => vector);
      const records = items.map(({ name, text }) => ({ scope, kind: "Page", name, text }));
      return () => provider.index(records);
    },
    hybrid,
    nearest: ({ vector }) => hybrid({ text: "unheard", vector }),
  };
}

async function lanceDb({ directory }: EngineOptions): Promise<Engine> {
  const { connect, Index, rerankers } = await import("@lancedb/lancedb");
  const { Field, FixedSizeList, Float32, Schema, Utf8 } = await import("apache-arrow");
  const schema = new Schema([
    new Field("name", new Utf8()),
    new Field("text", new Utf8()),
    new Field("vector", new FixedSizeList(DIMS, new Field("item", new Float32(), true))),
  ]);
  const table = await (await connect(directory)).createEmptyTable("records", schema);
  const reranker = await rerankers.RRFReranker.create();
  // The vectors have length 1, for which its docs advise the dot product.
  const near = (vector: number[]) => table.query().nearestTo(vector).distanceType("dot");
  const namesOf = async (query: ReturnType<typeof near>): Promise<string[]> =>
    (await query.select(["name"]).limit(K).toArray()).map(({ name }) => name);
  return {
    prepare(items) {
      const rows = items.map((item) => ({ ...item, vector: Array.from(item.vector) }));
      return () => table.add(rows);
    },
    finish: () => table.createIndex("text", { config: Index.fts() }),
    hybrid: ({ text, vector }) => namesOf(near(vector).fullTextSearch(text).rerank(reranker)),
    nearest: ({ vector }) => namesOf(near(vector)),
  };
}

async function orama({ lowestCosine }: EngineOptions): Promise<Engine> {
  const { create, insertMultiple, search } = await import("@orama/orama");
  const db = create({
    schema: { text: "string", vector: `vector[${DIMS}]` } as const,
    components: { tokenizer: { stopWords: STOP_WORDS } },
    sort: { enabled: false },
  });
  const find = async (mode: "hybrid" | "vector", { text, vector }: Query): Promise<string[]> => {
    // It sorts all that pass `similarity`, so it gets the highest floor that loses no neighbour.
    const { hits } = await search(db, {
      mode,
      term: text,
      vector: { value: vector, property: "vector" },
      similarity: lowestCosine - 1e-4,
      limit: K,
    });
    return hits.map(({ id }) => id);
  };
  return {
    prepare(items) {
      const rows = items.map(({ name, text, vector }) => ({
        id: name,
        text,
        vector: Array.from(vector),
      }));
      return async () => insertMultiple(db, rows, BATCH);
    },
    hybrid: (query) => find("hybrid", query),
    nearest: (query) => find("vector", query),
  };
}

export const engines = {
  portproof,
  LanceDB: lanceDb,
  Orama: orama,
} satisfies Record<string, (options: EngineOptions) => Promise<Engine>>;

export type EngineName = keyof typeof engines;
