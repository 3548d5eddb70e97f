import type {
  BundleEntry,
  StorageChange,
  StorageKey,
  StorageName,
  StorageState,
} from "@portproof/core";
import { and, eq, type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database/database.js";
import { bodyText, bodyValues, entryPaths, isAt } from "./fragments.js";
import { documents, drafts, entries, versions } from "./schema.js";

const idOf = (key: StorageKey): SQL =>
  sql`(SELECT id FROM ${documents} WHERE ${isAt(documents, key)})`;

/** An advisory lock, since a row lock cannot guard a document that does not exist yet. */
export async function lockedState(
  tx: Transaction,
  schema: string,
  name: StorageName,
): Promise<StorageState> {
  const lock = ["portproof: source", schema, name.scope, name.tenant, name.kind, name.name].join(
    "/",
  );
  await tx.execute(sql`SELECT pg_advisory_xact_lock(hashtextextended(${lock}, 0))`);
  return {
    documents: await tx
      .select({ apiVersion: documents.apiVersion, etag: documents.etag, entryPaths })
      .from(documents)
      .where(isAt(documents, name)),
    drafts: await tx
      .select({ apiVersion: drafts.apiVersion, json: bodyText(drafts) })
      .from(drafts)
      .where(isAt(drafts, name)),
  };
}

async function writeEntry(tx: Transaction, key: StorageKey, entry: BundleEntry): Promise<void> {
  await tx
    .insert(entries)
    .values({ ...entry, documentId: idOf(key) })
    .onConflictDoUpdate({
      target: [entries.documentId, entries.path],
      set: { bytes: sql`excluded.bytes`, executable: entry.executable },
    });
}

async function save(
  tx: Transaction,
  key: StorageKey,
  change: Extract<StorageChange, { type: "save" }>,
): Promise<void> {
  const { etag, author } = change;
  const body = bodyValues(change.json);
  const { scope, tenant, kind, name, apiVersion } = documents;
  await tx
    .insert(documents)
    .values({ ...key, etag, ...body })
    .onConflictDoUpdate({
      target: [scope, tenant, kind, name, apiVersion],
      set: { etag, body: sql`excluded.body`, written: sql`excluded.written` },
    });
  if (!change.unversioned) {
    await tx.insert(versions).values({ documentId: idOf(key), etag, author, ...body });
  }
  if (change.entries) await tx.delete(entries).where(eq(entries.documentId, idOf(key)));
  for (const entry of change.entries ?? []) await writeEntry(tx, key, entry);
  if (change.removeDraft) await tx.delete(drafts).where(isAt(drafts, key));
}

export async function applyChange(
  tx: Transaction,
  name: StorageName,
  change: StorageChange,
): Promise<unknown> {
  const key = { ...name, apiVersion: change.apiVersion };
  const renewEtag = (etag: string): Promise<unknown> =>
    tx.update(documents).set({ etag }).where(isAt(documents, key));
  switch (change.type) {
    case "save":
      return save(tx, key, change);
    case "delete":
      return tx.delete(documents).where(isAt(documents, key));
    case "writeEntry":
      await writeEntry(tx, key, change.entry);
      return renewEtag(change.etag);
    case "deleteEntry":
      await tx
        .delete(entries)
        .where(and(eq(entries.documentId, idOf(key)), eq(entries.path, change.path)));
      return renewEtag(change.etag);
    case "saveDraft":
      await tx.delete(drafts).where(isAt(drafts, key));
      return tx.insert(drafts).values({ ...key, ...bodyValues(change.json) });
    case "discardDraft":
      return tx.delete(drafts).where(isAt(drafts, key));
  }
}
