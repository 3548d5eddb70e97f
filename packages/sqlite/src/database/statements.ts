import type { Database, Statement } from "better-sqlite3";

export type Statements<Sql> = Record<keyof Sql, Statement>;

export function prepareAll<Sql extends Record<string, string>>(
  db: Database,
  sql: Sql,
): Statements<Sql> {
  return Object.fromEntries(
    Object.entries(sql).map(([name, text]) => [name, db.prepare(text)]),
  ) as Statements<Sql>;
}
