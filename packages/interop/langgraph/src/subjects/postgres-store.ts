import { PostgresStore } from "@langchain/langgraph-checkpoint-postgres/store";
import type { GraphStoreFixture } from "@portproof/contracts";
import { dropSchema } from "../../../shared/src/sql.js";
import { POSTGRES } from "../servers.js";
import type { Subject } from "../subject.js";

type Context = Parameters<GraphStoreFixture["create"]>[0];

const open = ({ backend, namespace, index }: Context): PostgresStore =>
  PostgresStore.fromConnString(backend, {
    schema: namespace,
    index: index && { dims: index.dims, fields: index.fields, embed: index.embeddings as never },
  });

export const subject: Subject = {
  name: "PostgresStore",
  from: "@langchain/langgraph-checkpoint-postgres",
  contract: "graph-store",
  fixture: {
    backend: POSTGRES,
    setUp(context) {
      context.defer(() => dropSchema(context.namespace));
      const store = open(context);
      return store.setup().finally(() => store.stop());
    },
    create: open,
    reopen: open,
    dispose: (store) => (store as PostgresStore).stop(),
    capabilities: {
      filters: ["$eq", "$ne", "$gt", "$gte", "$lt", "$lte", "$in", "$nin"],
      maxDepth: "omit",
      semantic: true,
    },
  },
};
