import { mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { PortError } from "@portproof/core";
import { storableText } from "@portproof/core/internal";
import Database from "better-sqlite3";
import { load as loadVec } from "sqlite-vec";
import { requireSqlite } from "./drivers.js";

export const BUSY_TIMEOUT_MS = 30_000;

const IN_MEMORY = ":memory:";

// The driver trims a path, and takes an empty one for a database that vanishes when it is closed.
export const pathSchema = storableText(4096)
  .refine((path) => path.trim() !== "", "must name a file")
  .refine((path) => path === path.trim(), "must not start or end with white space");

function sqliteCode(error: unknown): string {
  return error instanceof Database.SqliteError ? error.code : "";
}

// When two processes switch a new file to WAL together, one fails without waiting for the other.
function switchToWal(db: Database.Database): void {
  const deadline = Date.now() + BUSY_TIMEOUT_MS;
  for (;;) {
    try {
      db.pragma("journal_mode = WAL");
      return;
    } catch (error) {
      if (!sqliteCode(error).startsWith("SQLITE_BUSY") || Date.now() > deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
}

/** SQLite's own message does not say which file is damaged. */
export function namingFile(path: string, error: unknown): unknown {
  if (!/^SQLITE_(CORRUPT|NOTADB)/.test(sqliteCode(error))) return error;
  const message = `${path} is damaged or is no SQLite database: ${(error as Error).message}`;
  return new PortError("corrupt_data", message, { cause: error });
}

/** Opens or creates a file that other processes may share. It is closed again if `prepare` throws. */
export function openDatabase(
  path: string,
  prepare: (db: Database.Database) => unknown,
  { vec = false, pageSize }: { vec?: boolean; pageSize?: number | undefined } = {},
): Database.Database {
  mkdirSync(dirname(path), { recursive: true });
  const db = new Database(path === IN_MEMORY ? path : resolve(path), { timeout: BUSY_TIMEOUT_MS });
  try {
    requireSqlite(db);
    // It applies only to a new file, and only before the switch.
    if (pageSize) db.pragma(`page_size = ${pageSize}`);
    switchToWal(db);
    // An acknowledged write survives a power cut, and a deleted row leaves no bytes behind.
    db.pragma("synchronous = FULL");
    db.pragma("secure_delete = ON");
    db.pragma("foreign_keys = ON");
    if (vec) loadVec(db);
    prepare(db);
    return db;
  } catch (error) {
    db.close();
    throw namingFile(path, error);
  }
}
