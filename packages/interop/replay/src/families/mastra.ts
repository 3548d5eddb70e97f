import { setTimeout as sleep } from "node:timers/promises";
import { fromMastraVector } from "@portproof/bridges";
import type { BaseContext, RunSetUp } from "@portproof/kit";
import { type Family, isBefore, type Json, type Side } from "../pair.js";

type Context = BaseContext & { dims: number };

/** A core that the adapter's range of peers takes. The earliest adapters bring their own. */
function besideCore(version: string): Record<string, string> {
  const [, core = "1.85.0"] =
    [
      ["0.10.0", ""],
      ["0.11.9", "0.10.15"],
      ["0.12.1", "0.11.1"],
      ["0.12.3", "0.10.15"],
      ["0.13.0", "0.11.1"],
      ["0.14.0", "0.12.1"],
      ["1.0.0", "0.24.9"],
      ["1.1.0", "1.0.4"],
    ].find(([limit]) => isBefore(version, limit as string)) ?? [];
  return { ...(core && { "@mastra/core": core }), zod: "3.25.76" };
}

export async function openPgVector(side: Side, schemaName?: string): Promise<Json> {
  const { PgVector } = await side.load("@mastra/pg");
  const config = { id: "store", connectionString: side.url, schemaName };
  return new PgVector(isBefore(side.version, "0.3.0") ? side.url : config);
}

/** Early constructors start queries that nothing awaits, which reject if the pool or a table goes. */
async function idle(store: Json): Promise<Json> {
  do await sleep(1);
  while (store.pool.idleCount < store.pool.totalCount);
  return store;
}

export const pgVector: Family = {
  contract: "vector-store",
  server: "postgres",
  beside: besideCore,
  async fixture(side) {
    // Until an adapter takes a schema, the index's name keeps namespaces apart.
    const indexOf = ({ namespace }: Context): string =>
      isBefore(side.version, "0.3.0") ? namespace : "items";
    const connect = ({ backend, namespace }: Context): Promise<Json> =>
      openPgVector({ ...side, url: backend as string }, namespace).then(idle);
    const open = async (context: Context): Promise<object> =>
      fromMastraVector(await connect(context), { indexName: indexOf(context) });
    return {
      backend: side.url,
      async setUp(context: Context, run: RunSetUp) {
        const store = await connect(context);
        const index = { indexName: indexOf(context), dimension: context.dims, buildIndex: false };
        await run(() => store.createIndex(index)).finally(() => store.disconnect());
      },
      create: open,
      reopen: open,
      dispose: ({ inner }: Json) => inner.disconnect(),
    };
  },
};

export async function openLibSqlVector({ load }: Side, path: string): Promise<Json> {
  const { LibSQLVector } = await load("@mastra/libsql");
  return new LibSQLVector({ id: "store", url: `file:${path}`, connectionUrl: `file:${path}` });
}

export const libSqlVector: Family = {
  contract: "vector-store",
  beside: besideCore,
  fixture: async (side) => ({
    async create({ dims, tmpDir }: Context) {
      const store = await openLibSqlVector(side, `${tmpDir}/vectors.db`);
      await store.createIndex({ indexName: "items", dimension: dims });
      return fromMastraVector(store, { indexName: "items" });
    },
    capabilities: { maxRows: 1000 },
  }),
};

export async function openPostgresStore({ load, url }: Side, schemaName?: string): Promise<Json> {
  const { PostgresStore } = await load("@mastra/pg");
  return new PostgresStore({ id: "store", connectionString: url, schemaName });
}

export const pgThreads: Family = {
  contract: "thread-store",
  server: "postgres",
  beside: besideCore,
  async fixture(side) {
    const connect = ({ backend, namespace }: BaseContext): Promise<Json> =>
      openPostgresStore({ ...side, url: backend as string }, namespace);
    async function open(context: BaseContext): Promise<object> {
      const storage = await connect(context);
      context.defer(() => storage.close());
      return storage.getStore("memory");
    }
    return {
      backend: side.url,
      async setUp(context: BaseContext, run: RunSetUp) {
        const storage = await connect(context);
        await run(() => storage.init()).finally(() => storage.close());
      },
      create: open,
      reopen: open,
    };
  },
};

export async function openLibSqlStore({ load, tmpDir }: Side): Promise<Json> {
  const { LibSQLStore } = await load("@mastra/libsql");
  const storage = new LibSQLStore({ id: "store", url: `file:${tmpDir}/threads.db` });
  await storage.init();
  return storage;
}

export const libSqlThreads: Family = {
  contract: "thread-store",
  beside: besideCore,
  async fixture(side) {
    async function open({ tmpDir, defer }: BaseContext): Promise<object> {
      const storage = await openLibSqlStore({ ...side, tmpDir });
      defer(() => storage.close?.());
      return storage.getStore("memory");
    }
    return { create: open, reopen: open };
  },
};
