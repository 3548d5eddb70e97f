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
import { hasCode } from "@portproof/core";
import type { Connection } from "../database/connection.js";
import { countStatement, queryStatement } from "./query-sql.js";
import { applyChange, DOCUMENT_ID, ENTRY_PATHS, stateOf } from "./writes.js";

type Row = EncodedDocument & { tenant: string };

const REMOVALS: StorageChange["type"][] = ["delete", "deleteEntry", "discardDraft"];
const KEY = "tenant, kind, name, api_version AS apiVersion";
const IN_LAYERS = "tenant IN (SELECT value FROM json_each(@tenants))";
const MATCHES = `scope = @scope AND ${IN_LAYERS} AND kind = @kind AND name = @name
  AND api_version = coalesce(@apiVersion, api_version)`;

export class SqliteSourceStorage implements SourceStorage {
  readonly #db: Connection;

  constructor(db: Connection) {
    this.#db = db;
  }

  find(lookup: StorageLookup): StorageMatch<{ json: string; etag: string }>[] {
    return this.#matches("etag, body AS json FROM source_documents", lookup);
  }

  findEntryPaths(lookup: StorageLookup): StorageMatch<string[]>[] {
    return this.#matches<{ paths: string }>(
      `${ENTRY_PATHS} AS paths FROM source_documents`,
      lookup,
    ).map((match) => ({ ...match, value: JSON.parse(match.value.paths) }));
  }

  findEntry(lookup: StorageLookup, path: string): StorageMatch<BundleEntry | null>[] {
    return this.#matches<{ bytes: Buffer | null; executable: number }>(
      "bytes, executable FROM source_documents LEFT JOIN source_entries ON document_id = id AND path = @path",
      { ...lookup, path },
    ).map(({ value: { bytes, executable }, ...match }) => ({
      ...match,
      value: bytes && { path, bytes, executable: executable === 1 },
    }));
  }

  documents(scope: string, tenants: string[], kinds: string[] | undefined): Row[] {
    return this.#list(`${KEY}, body AS json`, scope, tenants, kinds);
  }

  keys(scope: string, tenants: string[], kinds: string[] | undefined): Omit<Row, "json">[] {
    return this.#list(KEY, scope, tenants, kinds);
  }

  scopes(tenants: string[]): string[] {
    // Hops through the index from scope to scope, where DISTINCT would read every document's key.
    const sql = `WITH RECURSIVE known (scope) AS (
        SELECT min(scope) FROM source_documents
        UNION ALL SELECT (SELECT min(scope) FROM source_documents WHERE scope > known.scope)
        FROM known WHERE scope IS NOT NULL)
      SELECT scope FROM known
      WHERE EXISTS (SELECT 1 FROM source_documents WHERE scope = known.scope AND ${IN_LAYERS})`;
    return this.#db
      .all<{ scope: string }>(sql, { tenants: JSON.stringify(tenants) })
      .map(({ scope }) => scope);
  }

  drafts(layer: StorageLayer): Row[] {
    const sql = `SELECT ${KEY}, body AS json FROM source_drafts WHERE scope = @scope AND tenant = @tenant`;
    return this.#db.all(sql, layer);
  }

  versions(key: StorageKey): DocumentVersion[] {
    const sql = `SELECT etag, author FROM source_versions WHERE document_id = ${DOCUMENT_ID} ORDER BY sequence DESC`;
    return this.#db
      .all<{ etag: string; author: string | null }>(sql, key)
      .map(({ etag, author }) => ({ id: etag, etag, ...(author !== null && { author }) }));
  }

  version(key: StorageKey, etag: string): string | undefined {
    const sql = `SELECT body FROM source_versions WHERE document_id = ${DOCUMENT_ID} AND etag = @etag`;
    return this.#db.all<{ body: string }>(sql, { ...key, etag })[0]?.body;
  }

  query(layer: StorageLayer, kind: string, plan: DocumentQueryPlan): string[] {
    const { sql, values } = queryStatement(layer, kind, plan);
    return this.#db.all<{ body: string }>(sql, values).map(({ body }) => body);
  }

  countGroups(layer: StorageLayer, kind: string, plan: DocumentCountPlan): DocumentGroup[] {
    const { sql, values } = countStatement(layer, kind, plan);
    return this.#db
      .all<{ key: string; count: number }>(sql, values)
      .map(({ key, count }) => ({ key: JSON.parse(key), count }));
  }

  async change(name: StorageName, decide: (state: StorageState) => StorageChange): Promise<void> {
    let removes = false;
    try {
      this.#db.write(() => {
        const change = decide(stateOf(this.#db, name));
        applyChange(this.#db, name, change);
        removes = REMOVALS.includes(change.type);
      });
    } catch (error) {
      // This may be the second attempt at a delete that could not empty the log.
      if (hasCode(error, "not_found")) await this.#db.emptyLog();
      throw error;
    }
    if (removes) await this.#db.emptyLog();
  }

  close(): void {
    this.#db.close();
  }

  #matches<T>(selection: string, lookup: StorageLookup & { path?: string }): StorageMatch<T>[] {
    const values = { ...lookup, tenants: JSON.stringify(lookup.tenants) };
    return this.#db
      .all<Row & T>(`SELECT ${KEY}, ${selection} WHERE ${MATCHES}`, values)
      .map((value) => ({ tenant: value.tenant, apiVersion: value.apiVersion, value }));
  }

  #list<T>(columns: string, scope: string, tenants: string[], kinds: string[] | undefined): T[] {
    const ofKinds = kinds ? "AND kind IN (SELECT value FROM json_each(@kinds))" : "";
    return this.#db.all(
      `SELECT ${columns} FROM source_documents WHERE scope = @scope AND ${IN_LAYERS} ${ofKinds}`,
      { scope, tenants: JSON.stringify(tenants), kinds: JSON.stringify(kinds) },
    );
  }
}
