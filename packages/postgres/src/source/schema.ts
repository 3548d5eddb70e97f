import {
  bigint,
  boolean,
  customType,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
} from "drizzle-orm/pg-core";
import { exactText } from "../database/columns.js";

const bytea = customType<{ data: Uint8Array }>({ dataType: () => "bytea" });

const bodyColumns = {
  body: jsonb("body").notNull(),
  /** The JSON as it was given, where `body` would print far longer. */
  written: text("written"),
};

const keyColumns = {
  scope: exactText("scope").notNull(),
  /** `''` for the base layer. */
  tenant: exactText("tenant").notNull(),
  kind: exactText("kind").notNull(),
  name: exactText("name").notNull(),
  apiVersion: exactText("api_version").notNull(),
};

export const documents = pgTable(
  "source_documents",
  {
    id: bigint("id", { mode: "number" }).generatedAlwaysAsIdentity().primaryKey(),
    ...keyColumns,
    etag: exactText("etag").notNull(),
    ...bodyColumns,
  },
  (t) => [unique("source_documents_key").on(t.scope, t.tenant, t.kind, t.name, t.apiVersion)],
);

const documentId = bigint("document_id", { mode: "number" })
  .notNull()
  .references(() => documents.id, { onDelete: "cascade" });

export const entries = pgTable(
  "source_entries",
  {
    documentId,
    path: exactText("path").notNull(),
    executable: boolean("executable").notNull(),
    bytes: bytea("bytes").notNull(),
  },
  (t) => [primaryKey({ columns: [t.documentId, t.path] })],
);

export const versions = pgTable(
  "source_versions",
  {
    documentId,
    etag: exactText("etag").notNull(),
    sequence: bigint("sequence", { mode: "number" }).generatedAlwaysAsIdentity(),
    author: text("author"),
    ...bodyColumns,
  },
  (t) => [primaryKey({ columns: [t.documentId, t.etag] })],
);

export const drafts = pgTable("source_drafts", { ...keyColumns, ...bodyColumns }, (t) => [
  primaryKey({ columns: [t.scope, t.tenant, t.kind, t.name, t.apiVersion] }),
]);
