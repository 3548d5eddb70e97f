// Connections for fixtures and confirmations alike. Nothing here is of portproof.
import { MongoClient } from "mongodb";
import { dropSchema } from "../../shared/src/sql.js";

export const POSTGRES = process.env.DATABASE_URL ?? "";
export const MONGO = process.env.MONGODB_URL ?? "";

export async function withMongo<T>(
  url: string,
  work: (client: MongoClient) => Promise<T>,
): Promise<T> {
  const client = new MongoClient(url);
  return work(client).finally(() => client.close());
}

const scratchName = (): string => `scratch_${crypto.randomUUID().slice(0, 8)}`;

export function withSchema<T>(work: (schema: string) => Promise<T>): Promise<T> {
  const schema = scratchName();
  return work(schema).finally(() => dropSchema(schema));
}

export function withDatabase<T>(
  work: (client: MongoClient, dbName: string) => Promise<T>,
): Promise<T> {
  const dbName = scratchName();
  return withMongo(MONGO, (client) =>
    work(client, dbName).finally(() => client.db(dbName).dropDatabase()),
  );
}
