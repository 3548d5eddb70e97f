import type { BundleEntry, StorageChange, StorageName, StorageState } from "@portproof/core";
import type { Connection } from "../database/connection.js";

const IS_NAME = "scope = @scope AND tenant = @tenant AND kind = @kind AND name = @name";
const IS_KEY = `${IS_NAME} AND api_version = @apiVersion`;
export const DOCUMENT_ID = `(SELECT id FROM source_documents WHERE ${IS_KEY})`;
export const ENTRY_PATHS =
  "(SELECT json_group_array(path) FROM source_entries WHERE document_id = id)";

export function stateOf(db: Connection, name: StorageName): StorageState {
  const documents = db.all<{ apiVersion: string; etag: string; paths: string }>(
    `SELECT api_version AS apiVersion, etag, ${ENTRY_PATHS} AS paths FROM source_documents WHERE ${IS_NAME}`,
    name,
  );
  return {
    documents: documents.map(({ paths, ...rest }) => ({ ...rest, entryPaths: JSON.parse(paths) })),
    drafts: db.all(
      `SELECT api_version AS apiVersion, body AS json FROM source_drafts WHERE ${IS_NAME}`,
      name,
    ),
  };
}

export function applyChange(db: Connection, name: StorageName, change: StorageChange): void {
  const run = (sql: string, values?: object): void => {
    db.run(sql, { author: null, ...name, ...change, ...values });
  };
  const discardDraft = (): void => run(`DELETE FROM source_drafts WHERE ${IS_KEY}`);
  const renewEtag = (): void => run(`UPDATE source_documents SET etag = @etag WHERE ${IS_KEY}`);
  const writeEntry = (entry: BundleEntry): void =>
    run(
      `INSERT OR REPLACE INTO source_entries VALUES (${DOCUMENT_ID}, @path, @executable, @bytes)`,
      { ...entry, executable: Number(entry.executable) },
    );

  switch (change.type) {
    case "save":
      run(`INSERT INTO source_documents VALUES (NULL, @scope, @tenant, @kind, @name, @apiVersion, @etag, @json)
        ON CONFLICT DO UPDATE SET etag = excluded.etag, body = excluded.body`);
      if (!change.unversioned) {
        run(`INSERT INTO source_versions VALUES (NULL, ${DOCUMENT_ID}, @etag, @author, @json)`);
      }
      if (change.entries) run(`DELETE FROM source_entries WHERE document_id = ${DOCUMENT_ID}`);
      change.entries?.forEach(writeEntry);
      if (change.removeDraft) discardDraft();
      break;
    case "delete":
      run(`DELETE FROM source_documents WHERE ${IS_KEY}`);
      break;
    case "writeEntry":
      writeEntry(change.entry);
      renewEtag();
      break;
    case "deleteEntry":
      run(`DELETE FROM source_entries WHERE document_id = ${DOCUMENT_ID} AND path = @path`);
      renewEtag();
      break;
    case "saveDraft":
      run(
        "INSERT OR REPLACE INTO source_drafts VALUES (@scope, @tenant, @kind, @name, @apiVersion, @json)",
      );
      break;
    case "discardDraft":
      discardDraft();
  }
}
