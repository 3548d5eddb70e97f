import { fromLlamaIndexVectorStore, mongoFilter } from "@portproof/bridges";
import type { BaseContext } from "@portproof/kit";
import type { Family, Json, Side } from "../pair.js";

type Context = BaseContext & { dims: number };

export async function textNodeOf({ load }: Side): Promise<Json> {
  return (await load("llamaindex/Node").catch(() => load("@llamaindex/core/schema"))).TextNode;
}

export async function openSimple({ load, tmpDir }: Side): Promise<Json> {
  const { SimpleVectorStore } = await load("llamaindex/storage/vectorStore/SimpleVectorStore");
  return SimpleVectorStore.fromPersistDir(tmpDir);
}

export async function openLlamaPg(
  { load, url }: Side,
  tableName: string,
  dimensions: number,
): Promise<Json> {
  const { PGVectorStore } = await load("llamaindex/storage/vectorStore/PGVectorStore");
  return new PGVectorStore({ connectionString: url, tableName, dimensions, embedModel: {} });
}

export const simpleVectorStore: Family = {
  contract: "vector-store",
  async fixture(side) {
    const TextNode = await textNodeOf(side);
    const open = async ({ tmpDir }: Context): Promise<object> =>
      fromLlamaIndexVectorStore(await openSimple({ ...side, tmpDir }), { TextNode });
    return { create: open, reopen: open };
  },
};

export const llamaPgVectorStore: Family = {
  contract: "vector-store",
  server: "postgres",
  async fixture(side) {
    const TextNode = await textNodeOf(side);
    return {
      create: async ({ namespace, dims }: Context) =>
        fromLlamaIndexVectorStore(await openLlamaPg(side, namespace, dims), { TextNode }),
      dispose: async ({ inner }: Json) => (await inner.client()).end(),
      capabilities: { ids: "uuid" },
    };
  },
};

export async function openVectra({ load, tmpDir }: Side): Promise<Json> {
  const index = new (await load("vectra")).LocalIndex(`${tmpDir}/index`);
  await index.createIndex();
  return index;
}

export const vectra: Family = {
  contract: "vector-store",
  fixture: async (side) => ({
    async create({ tmpDir }: Context) {
      const index = await openVectra({ ...side, tmpDir });
      return {
        async upsert(rows: object[]) {
          for (const row of rows) await index.upsertItem(row);
        },
        query: async ({ vector, k, filter }: Json) =>
          (await index.queryItems(vector, "", k, filter && mongoFilter(filter))).map(
            ({ item, score }: Json) => ({ ...item, score }),
          ),
      };
    },
    capabilities: { metadata: true },
  }),
};
