import type { BaseContext } from "@portproof/kit";
import { MongoClient } from "mongodb";
import { MONGO, withMongo } from "./servers.js";

interface Hooks<Adapter> {
  backend: string;
  setUp(context: BaseContext): Promise<unknown>;
  create(context: BaseContext): Adapter;
  reopen(context: BaseContext): Adapter;
  namespaces: { maxLength: number };
}

/** A fixture with a database for each namespace, and a client for each handle. */
export function onMongoDB<Adapter>(
  make: (options: { client: MongoClient; dbName: string }) => Adapter,
  setUp: (adapter: Adapter) => Promise<unknown>,
): Hooks<Adapter> {
  function open({ backend, namespace, defer }: BaseContext): Adapter {
    const client = new MongoClient(backend);
    defer(() => client.close());
    return make({ client, dbName: namespace });
  }
  return {
    backend: MONGO,
    setUp(context) {
      context.defer(() =>
        withMongo(MONGO, (client) => client.db(context.namespace).dropDatabase()),
      );
      return setUp(open(context));
    },
    create: open,
    reopen: open,
    namespaces: { maxLength: 63 },
  };
}
