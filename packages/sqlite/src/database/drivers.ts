// Any version of a driver installs beside portproof, since most users never load these adapters.
import { PortError } from "@portproof/core";
import Database from "better-sqlite3";
import { load as loadVec } from "sqlite-vec";

const isBefore = (version: string, least: string): boolean =>
  version.localeCompare(least, "en", { numeric: true }) < 0;

export function requireSqlite(db: Database.Database): void {
  const version = db.prepare("SELECT sqlite_version()").pluck().get() as string;
  if (!isBefore(version, "3.45.3")) return;
  throw new PortError(
    "unsupported",
    `portproof's SQLite adapters need better-sqlite3 11 or later. The one installed has SQLite ${version}.`,
  );
}

/** An earlier sqlite-vec leaves a deleted vector's bytes in its table. */
export function requireVec(db: Database.Database): void {
  const version = db.prepare("SELECT ltrim(vec_version(), 'v')").pluck().get() as string;
  if (!isBefore(version, "0.1.7")) return;
  throw new PortError(
    "unsupported",
    `SqliteSearchProvider needs sqlite-vec 0.1.7 or later, and ${version} is installed.`,
  );
}

let searchDriversFit = false;

/** A provider opens no file until its first write, which would be late to learn this. */
export function requireSearchDrivers(): void {
  if (searchDriversFit) return;
  const db = new Database(":memory:");
  try {
    requireSqlite(db);
    loadVec(db);
    requireVec(db);
    searchDriversFit = true;
  } finally {
    db.close();
  }
}
