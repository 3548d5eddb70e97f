import { PortError } from "@portproof/core";
import type { PoolClient } from "pg";
import { quoteIdentifier } from "./options.js";

/** Another encoding refuses or garbles most of the world's text, and sorts it differently. */
export async function requireUtf8(client: PoolClient): Promise<void> {
  const { rows } = await client.query<{ server_encoding: string }>("SHOW server_encoding");
  const encoding = rows[0]?.server_encoding;
  if (encoding === "UTF8") return;
  const advice = "Use one that was made with CREATE DATABASE … ENCODING 'UTF8'.";
  throw new PortError("unsupported", `This database's encoding is ${encoding}. ${advice}`);
}

/** The statement that puts our schema, and pgvector's wherever that is, on the search path. */
export async function searchPathStatement(client: PoolClient, schema: string): Promise<string> {
  const { rows } = await client.query<{ name: string }>(
    "SELECT extnamespace::regnamespace::text AS name FROM pg_catalog.pg_extension WHERE extname = 'vector'",
  );
  const path = [quoteIdentifier(schema), ...rows.map(({ name }) => name), "pg_temp"];
  return `SET LOCAL search_path TO ${path.join(", ")}`;
}
