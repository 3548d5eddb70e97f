import pg from "pg";

/** Runs one statement on a connection of its own, which no outage in a case cuts. */
export async function sql(
  url: string,
  text: string,
  ...values: unknown[]
): Promise<pg.QueryResult> {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(text, values).finally(() => client.end());
}

export function dropSchema(schema: string): Promise<unknown> {
  return sql(process.env.DATABASE_URL as string, `DROP SCHEMA IF EXISTS "${schema}" CASCADE`);
}
