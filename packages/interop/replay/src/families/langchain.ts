import {
  fromLangChainChatHistory,
  fromLangChainEmbeddings,
  fromLangChainVectorStore,
  libSqlFilter,
  pgVectorFilter,
  predicateFilter,
} from "@portproof/bridges";
import type { BaseContext } from "@portproof/kit";
import { type Family, isBefore, type Json, type Side } from "../pair.js";

type Context = BaseContext & { dims: number; baseURL: string };

const UNUSED_EMBEDDINGS = {};
const CORE = { "@langchain/core": "0.3.80" };

export async function openPgVectorStore({ load, url }: Side, config: object): Promise<Json> {
  const { PGVectorStore } = await load("@langchain/community/vectorstores/pgvector");
  const postgresConnectionOptions = { connectionString: url };
  return PGVectorStore.initialize(UNUSED_EMBEDDINGS, { postgresConnectionOptions, ...config });
}

export async function inSchema(side: Side, schemaName: string): Promise<Json> {
  const { default: pg } = await side.load("pg");
  const pool = new pg.Pool({ connectionString: side.url });
  await pool.query(`CREATE SCHEMA IF NOT EXISTS "${schemaName}"`).finally(() => pool.end());
  const collection = { collectionTableName: "collections", collectionName: "notes" };
  return openPgVectorStore(side, { schemaName, tableName: "rows", ...collection });
}

export const pgVectorStore: Family = {
  contract: "vector-store",
  server: "postgres",
  beside: () => ({ pg: "8.23.1" }),
  async fixture(side) {
    const connect = ({ namespace }: Context): Promise<Json> =>
      isBefore(side.version, "0.0.35")
        ? openPgVectorStore(side, { tableName: namespace })
        : inSchema(side, namespace);
    const open = async (context: Context): Promise<object> =>
      fromLangChainVectorStore(await connect(context), {
        filter: pgVectorFilter,
        idFrom: "pageContent",
      });
    return {
      create: open,
      reopen: open,
      dispose: ({ inner }: Json) => inner.end(),
      capabilities: { score: "distance", ids: "uuid", repeatedId: "append", delete: false },
    };
  },
};

export async function openLibSqlVectorStore({ load }: Side, dims: number): Promise<Json> {
  const { LibSQLVectorStore } = await load("@langchain/community/vectorstores/libsql");
  const db = (await load("@libsql/client")).createClient({ url: ":memory:" });
  await db.executeMultiple(`
    CREATE TABLE vectors (id INTEGER PRIMARY KEY AUTOINCREMENT, content TEXT, metadata TEXT, embedding F32_BLOB(${dims}));
    CREATE INDEX idx_vectors_embedding ON vectors (libsql_vector_idx(embedding))`);
  return new LibSQLVectorStore(UNUSED_EMBEDDINGS, { db, table: "vectors", column: "embedding" });
}

export const libSqlVectorStore: Family = {
  contract: "vector-store",
  beside: () => ({ ...CORE, "@libsql/client": "0.18.0" }),
  fixture: async (side) => ({
    create: async ({ dims }: Context) =>
      fromLangChainVectorStore(await openLibSqlVectorStore(side, dims), {
        filter: libSqlFilter,
        idFrom: "pageContent",
      }),
    capabilities: { score: "distance", repeatedId: "append", recall: "approximate", maxRows: 200 },
    skip: { "VEC-12/k-zero": "A k of 0 can abort the process inside the driver." },
  }),
};

export async function openMemoryVectorStore({ load }: Side): Promise<Json> {
  const { MemoryVectorStore } = await load("langchain/vectorstores/memory");
  return new MemoryVectorStore(UNUSED_EMBEDDINGS);
}

export const memoryVectorStore: Family = {
  contract: "vector-store",
  fixture: async (side) => ({
    create: async () =>
      fromLangChainVectorStore(await openMemoryVectorStore(side), { filter: predicateFilter }),
    capabilities: { repeatedId: "append" },
  }),
};

export const FILE_HISTORY = "@langchain/community/stores/message/file_system";

export const fileHistory: Family = {
  contract: "message-log",
  beside: () => CORE,
  async fixture({ load }) {
    const { FileSystemChatMessageHistory } = await load(FILE_HISTORY);
    const messages = await load("@langchain/core/messages");
    return {
      create({ tmpDir, namespace: userId, defer }: Context) {
        const open = (sessionId: string): Json =>
          new FileSystemChatMessageHistory({
            sessionId,
            userId,
            filePath: `${tmpDir}/history.json`,
          });
        // Every history of the process shares one store, which each append writes out whole.
        defer(() => open("any").clearAllSessions());
        return fromLangChainChatHistory(open, messages);
      },
      skip: { "PRB-04": "Each append writes every message again, so 1,025 take minutes." },
    };
  },
};

/** A history that serializes, on the version of the core that the pair names. */
export const postgresHistory: Family = {
  contract: "message-log",
  server: "postgres",
  beside: () => ({ "@langchain/community": "0.3.19", pg: "8.23.1" }),
  async fixture({ load, url }) {
    const { PostgresChatMessageHistory } = await load(
      "@langchain/community/stores/message/postgres",
    );
    const [messages, { default: pg }] = [await load("@langchain/core/messages"), await load("pg")];
    const pool = new pg.Pool({ connectionString: url });
    const open = ({ namespace: tableName }: Context): object =>
      fromLangChainChatHistory(
        (sessionId) => new PostgresChatMessageHistory({ sessionId, pool, tableName }),
        messages,
      );
    return { create: open, reopen: open, afterAll: () => pool.end() };
  },
};

export async function azureEmbeddings({ load }: Side, url: string): Promise<Json> {
  const { AzureOpenAIEmbeddings } = await load("@langchain/azure-openai");
  const embeddings = new AzureOpenAIEmbeddings({
    azureOpenAIEndpoint: url,
    azureOpenAIApiKey: "none",
    azureOpenAIApiDeploymentName: "model",
    batchSize: 16,
    maxRetries: 0,
  });
  // The client has no option for a service without TLS.
  embeddings.client._client.pipeline.addPolicy({
    name: "loopback",
    sendRequest: (request: object, next: Json) =>
      next(Object.assign(request, { allowInsecureConnection: true })),
  });
  return embeddings;
}

export async function voyageEmbeddings({ load }: Side, url: string): Promise<Json> {
  const { VoyageEmbeddings } = await load("@langchain/community/embeddings/voyage");
  const embeddings = new VoyageEmbeddings({ apiKey: "none", maxRetries: 0 });
  return Object.assign(embeddings, { apiUrl: `${url}/embeddings` });
}

export function embeddingClient(open: typeof azureEmbeddings, beside = {}): Family {
  return {
    contract: "embedding",
    beside: () => beside,
    fixture: async (side) => ({
      create: async ({ baseURL }: Context) =>
        fromLangChainEmbeddings(await open(side, baseURL), { dims: 256, modelId: "model" }),
      capabilities: { serviceDims: 256, serviceBatch: 128 },
    }),
  };
}
