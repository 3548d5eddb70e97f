import type { StorageName } from "@portproof/core";
import { and, eq, type SQL, sql } from "drizzle-orm";
import { documents, type drafts, entries, type versions } from "./schema.js";

type KeyedTable = typeof documents | typeof drafts;

/** One name in one layer, under one apiVersion or all. */
export function isAt(
  table: KeyedTable,
  key: StorageName & { apiVersion?: string | undefined },
): SQL | undefined {
  return and(
    eq(table.scope, key.scope),
    eq(table.tenant, key.tenant),
    eq(table.kind, key.kind),
    eq(table.name, key.name),
    key.apiVersion === undefined ? undefined : eq(table.apiVersion, key.apiVersion),
  );
}

export function bodyText(table: KeyedTable | typeof versions): SQL<string> {
  return sql`${table.body}::text`;
}

export const entryPaths: SQL<string[]> = sql`ARRAY(
  SELECT path FROM ${entries} WHERE document_id = ${documents}.id)`;
