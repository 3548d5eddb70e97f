import type { BaseContext, RunSetUp } from "@portproof/kit";
import { type Family, isBefore, type Json, type Side } from "../pair.js";

export const CHECKPOINT = "@langchain/langgraph-checkpoint";

export interface SaverFamily extends Family {
  open(side: Side, namespace: string): Promise<Json>;
}

function besideCore(version: string): Record<string, string> {
  return { "@langchain/core": isBefore(version, "1.0.0") ? "0.3.80" : "1.5.1" };
}

function besideBase(version: string): Record<string, string> {
  return { ...besideCore(version), [CHECKPOINT]: isBefore(version, "1.0.0") ? "0.0.10" : "1.1.3" };
}

export const memorySaver: SaverFamily = {
  contract: "checkpoint-saver",
  beside: besideCore,
  open: async ({ load }) => new (await load(CHECKPOINT)).MemorySaver(),
  fixture: async (side) => ({ create: () => memorySaver.open(side, "") }),
};

export const sqliteSaver: SaverFamily = {
  contract: "checkpoint-saver",
  beside: besideBase,
  open: async ({ load, tmpDir }) =>
    (await load(`${CHECKPOINT}-sqlite`)).SqliteSaver.fromConnString(`${tmpDir}/saver.db`),
  async fixture(side) {
    const open = ({ tmpDir }: BaseContext): Json => sqliteSaver.open({ ...side, tmpDir }, "");
    return { create: open, reopen: open, dispose: ({ db }: Json) => db.close() };
  },
};

export const mongoDbSaver: SaverFamily = {
  contract: "checkpoint-saver",
  server: "mongodb",
  beside: (version) => ({ ...besideBase(version), mongodb: "6.22.0" }),
  async open({ load, url }, dbName) {
    const client = await (await load("mongodb")).MongoClient.connect(url);
    return new (await load(`${CHECKPOINT}-mongodb`)).MongoDBSaver({ client, dbName });
  },
  async fixture(side) {
    const open = ({ namespace }: BaseContext): Json => mongoDbSaver.open(side, namespace);
    return { create: open, reopen: open, dispose: ({ client }: Json) => client.close() };
  },
};

function onPostgres(contract: string, connect: SaverFamily["open"], close: string): SaverFamily {
  return {
    contract,
    server: "postgres",
    beside: besideBase,
    open: connect,
    async fixture(side) {
      const open = ({ backend, namespace }: BaseContext): Promise<Json> =>
        connect({ ...side, url: backend as string }, namespace);
      return {
        backend: side.url,
        async setUp(context: BaseContext, run: RunSetUp) {
          const handle = await open(context);
          await run(() => handle.setup()).finally(() => handle[close]());
        },
        create: open,
        reopen: open,
        dispose: (handle: Json) => handle[close](),
      };
    },
  };
}

export const postgresSaver = onPostgres(
  "checkpoint-saver",
  async ({ load, url }, schema) =>
    (await load(`${CHECKPOINT}-postgres`)).PostgresSaver.fromConnString(url, { schema }),
  "end",
);

export const postgresStore = onPostgres(
  "graph-store",
  async ({ load, url }, schema) =>
    (await load(`${CHECKPOINT}-postgres/store`)).PostgresStore.fromConnString(url, { schema }),
  "stop",
);

/** The wrapper through which a running graph reaches every store. */
export const batchedStore: Family = {
  contract: "graph-store",
  beside: besideCore,
  async fixture({ load }) {
    const { AsyncBatchedStore, InMemoryStore } = await load(CHECKPOINT);
    return {
      create({ index }: Json) {
        const store = new AsyncBatchedStore(new InMemoryStore({ index }));
        store.start();
        return store;
      },
      dispose: (store: Json) => store.stop(),
      capabilities: { semantic: true },
    };
  },
};
