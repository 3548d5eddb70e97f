import type {
  BundleEntry,
  DocumentCountPlan,
  DocumentGroup,
  DocumentQueryPlan,
  DocumentVersion,
  EncodedDocument,
  SourceStorage,
  StorageChange,
  StorageKey,
  StorageLayer,
  StorageLookup,
  StorageMatch,
  StorageName,
  StorageState,
} from "@portproof/core";
import { and, desc, eq, inArray, or, type SQL, sql } from "drizzle-orm";
import type { Database } from "../database/database.js";
import { bodyText, entryPaths, isAt } from "./fragments.js";
import { countSql, querySql } from "./query-sql.js";
import { documents, drafts, entries, versions } from "./schema.js";
import { applyChange, lockedState } from "./writes.js";

type Row = EncodedDocument & { tenant: string };

const MATCH = { tenant: documents.tenant, apiVersion: documents.apiVersion };
const KEY = { ...MATCH, kind: documents.kind, name: documents.name };

function matching(lookup: StorageLookup): SQL | undefined {
  return or(...lookup.tenants.map((tenant) => isAt(documents, { ...lookup, tenant })));
}

function listed(scope: string, tenants: string[], kinds: string[] | undefined): SQL | undefined {
  return and(
    eq(documents.scope, scope),
    inArray(documents.tenant, tenants),
    kinds && inArray(documents.kind, kinds),
  );
}

export class PostgresSourceStorage implements SourceStorage {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  find(lookup: StorageLookup): Promise<StorageMatch<{ json: string; etag: string }>[]> {
    const value = { json: bodyText(documents), etag: documents.etag };
    return this.#db.read((tx) =>
      tx
        .select({ ...MATCH, value })
        .from(documents)
        .where(matching(lookup)),
    );
  }

  findEntryPaths(lookup: StorageLookup): Promise<StorageMatch<string[]>[]> {
    return this.#db.read((tx) =>
      tx
        .select({ ...MATCH, value: entryPaths })
        .from(documents)
        .where(matching(lookup)),
    );
  }

  findEntry(lookup: StorageLookup, path: string): Promise<StorageMatch<BundleEntry | null>[]> {
    const value = { path: entries.path, bytes: entries.bytes, executable: entries.executable };
    return this.#db.read((tx) =>
      tx
        .select({ ...MATCH, value })
        .from(documents)
        .leftJoin(entries, and(eq(entries.documentId, documents.id), eq(entries.path, path)))
        .where(matching(lookup)),
    );
  }

  documents(scope: string, tenants: string[], kinds: string[] | undefined): Promise<Row[]> {
    return this.#db.read((tx) =>
      tx
        .select({ ...KEY, json: bodyText(documents) })
        .from(documents)
        .where(listed(scope, tenants, kinds)),
    );
  }

  keys(
    scope: string,
    tenants: string[],
    kinds: string[] | undefined,
  ): Promise<Omit<Row, "json">[]> {
    return this.#db.read((tx) =>
      tx
        .select(KEY)
        .from(documents)
        .where(listed(scope, tenants, kinds)),
    );
  }

  /** Hops through the index from scope to scope, where DISTINCT would read every document's key. */
  async scopes(tenants: string[]): Promise<string[]> {
    const { rows } = await this.#db.read((tx) =>
      tx.execute<{ scope: string }>(sql`WITH RECURSIVE known (scope) AS (
          SELECT min(scope) FROM ${documents}
          UNION ALL SELECT (SELECT min(scope) FROM ${documents} WHERE scope > known.scope)
          FROM known WHERE scope IS NOT NULL)
        SELECT DISTINCT scope FROM known, unnest(${sql.param(tenants)}::text[]) AS layer
        WHERE (SELECT tenant FROM ${documents} WHERE scope = known.scope AND tenant >= layer
          ORDER BY tenant LIMIT 1) = layer`),
    );
    return rows.map(({ scope }) => scope);
  }

  drafts({ scope, tenant }: StorageLayer): Promise<EncodedDocument[]> {
    const { apiVersion, kind, name } = drafts;
    return this.#db.read((tx) =>
      tx
        .select({ apiVersion, kind, name, json: bodyText(drafts) })
        .from(drafts)
        .where(and(eq(drafts.scope, scope), eq(drafts.tenant, tenant))),
    );
  }

  async versions(key: StorageKey): Promise<DocumentVersion[]> {
    const rows = await this.#db.read((tx) =>
      tx
        .select({ etag: versions.etag, author: versions.author })
        .from(versions)
        .innerJoin(documents, eq(versions.documentId, documents.id))
        .where(isAt(documents, key))
        .orderBy(desc(versions.sequence)),
    );
    return rows.map(({ etag, author }) => ({ id: etag, etag, ...(author !== null && { author }) }));
  }

  async version(key: StorageKey, etag: string): Promise<string | undefined> {
    const [row] = await this.#db.read((tx) =>
      tx
        .select({ json: bodyText(versions) })
        .from(versions)
        .innerJoin(documents, eq(versions.documentId, documents.id))
        .where(and(isAt(documents, key), eq(versions.etag, etag))),
    );
    return row?.json;
  }

  async query(layer: StorageLayer, kind: string, plan: DocumentQueryPlan): Promise<string[]> {
    const { rows } = await this.#db.read((tx) =>
      tx.execute<{ json: string }>(querySql(layer, kind, plan)),
    );
    return rows.map(({ json }) => json);
  }

  async countGroups(
    layer: StorageLayer,
    kind: string,
    plan: DocumentCountPlan,
  ): Promise<DocumentGroup[]> {
    const { rows } = await this.#db.read((tx) =>
      tx.execute<{ key: string; count: string }>(countSql(layer, kind, plan)),
    );
    return rows.map(({ key, count }) => ({ key: JSON.parse(key), count: Number(count) }));
  }

  async change(name: StorageName, decide: (state: StorageState) => StorageChange): Promise<void> {
    await this.#db.write(async (tx) =>
      applyChange(tx, name, decide(await lockedState(tx, this.#db.schema, name))),
    );
  }
}
