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

const LONG_NUMBER = /\de[+-]\d{2,3}[,\]}]/;

/** jsonb prints no exponents: 1e308 comes back as 309 digits, and enough of them fit no string. */
export function bodyValues(json: string): { body: SQL; written: string | null } {
  return { body: sql`${json}::jsonb`, written: LONG_NUMBER.test(json) ? json : null };
}

/** Of the one table in a query that has a body, unless `table` says which. */
export function bodyText(table?: KeyedTable | typeof versions): SQL<string> {
  return sql`coalesce(${table?.written ?? sql`written`}, ${table?.body ?? sql`body`}::text)`;
}

export const entryPaths: SQL<string[]> = sql`ARRAY(
  SELECT path FROM ${entries} WHERE document_id = ${documents}.id)`;
