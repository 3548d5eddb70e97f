import { type EmbeddingSpace, PortError } from "@portproof/core";
import type { Database } from "better-sqlite3";
import { appliedVersion, migrate } from "../database/migrate.js";
import { openDatabase } from "../database/open.js";
import { searchMigrations } from "./migrations.js";
import { ScopeReader } from "./scope-reader.js";
import { ScopeWriter } from "./scope-writer.js";

// Larger pages speed a bulk load up, but would make each small scope's file four times as large.
const BULK_ROWS = 1_000;
const BULK_PAGE_BYTES = 16_384;

function claim(db: Database, scope: string, { modelId, dims }: EmbeddingSpace): void {
  const set = searchMigrations(dims);
  if (appliedVersion(db, set) < set.migrations.length) {
    // One transaction, so that the recorded width is always the vec0 table's.
    db.transaction(() => {
      migrate(db, set);
      db.prepare("INSERT OR IGNORE INTO search_space VALUES (1, ?, ?, ?)").run(
        scope,
        modelId,
        dims,
      );
    }).immediate();
  }
  const held = db.prepare("SELECT scope, model_id AS modelId, dims FROM search_space").get() as
    | (EmbeddingSpace & { scope: string })
    | undefined;
  if (held?.scope !== scope) {
    throw new PortError("corrupt_data", `${db.name} belongs to another scope. Was it renamed?`);
  }
  if (held.modelId !== modelId || held.dims !== dims) {
    throw new PortError(
      "embedding_space_mismatch",
      `${db.name} holds vectors of ${held.modelId} (${held.dims} wide), not of ${modelId} (${dims} wide). Index into a new directory.`,
    );
  }
}

/** The database file of one scope. */
export interface ScopeFile {
  reader: ScopeReader;
  writer: ScopeWriter;
  db: Database;
}

export function openScopeFile(
  path: string,
  scope: string,
  space: EmbeddingSpace,
  comingRows: number,
): ScopeFile {
  const pageSize = comingRows >= BULK_ROWS ? BULK_PAGE_BYTES : undefined;
  const db = openDatabase(path, (opened) => claim(opened, scope, space), { vec: true, pageSize });
  try {
    return {
      reader: new ScopeReader(db, space.dims),
      writer: new ScopeWriter(db, space.dims),
      db,
    };
  } catch (error) {
    db.close();
    throw error;
  }
}
