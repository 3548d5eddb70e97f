import { PgVector } from "@mastra/pg";
import { fromMastraVector } from "@portproof/bridges";
import type { BaseContext } from "@portproof/kit";
import { dropLater } from "../database.js";
import type { Subject } from "../subject.js";

const indexName = "items";

function connect({ backend, namespace }: BaseContext): PgVector {
  return new PgVector({ id: "store", connectionString: backend as string, schemaName: namespace });
}

async function open(context: BaseContext): Promise<ReturnType<typeof fromMastraVector<PgVector>>> {
  const store = connect(context);
  // The constructor starts queries of its own, which a cut would meet in some runs and not in others.
  await Reflect.get(store, "cacheWarmupPromise");
  return fromMastraVector(store, { indexName });
}

export const subject: Subject = {
  name: "Mastra PgVector",
  from: "@mastra/pg",
  contract: "vector-store",
  fixture: {
    backend: process.env.DATABASE_URL,
    async setUp(context) {
      dropLater(context, "SCHEMA");
      const store = connect(context);
      await store
        .createIndex({ indexName, dimension: context.dims, buildIndex: false })
        .finally(() => store.disconnect());
    },
    create: open,
    reopen: open,
    dispose: (store) => (store as Awaited<ReturnType<typeof open>>).inner.disconnect(),
    capabilities: { update: "replace", minScore: true, list: true },
  },
};
