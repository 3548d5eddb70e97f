import {
  type DerivedWrite,
  type ErasureSelector,
  type ErasureWatermarks,
  erasureWatermarksMethods as methods,
  parseArguments,
  refuseIfErased,
  type Scope,
  watermarkTargets,
} from "@portproof/core";
import type { Connection } from "../database/connection.js";
import { IN_SCOPE, LISTED_IDS, SqliteStore, type SqliteStoreOptions } from "../stores/store.js";
import { memoryErasureMigrations } from "./migrations.js";

function latest(db: Connection, scope: Scope, targets: readonly string[]): string | undefined {
  const [at] = db.column<string | null>(
    `SELECT max(at) FROM erasure_watermarks WHERE ${IN_SCOPE} AND target IN ${LISTED_IDS}`,
    { ...scope, ids: JSON.stringify(targets) },
  );
  return at ?? undefined;
}

/** Refuses a write whose input was erased. Call it in the write's own transaction. */
export function guardWrite(
  db: Connection,
  scope: Scope,
  targets: readonly string[],
  { derivedAt }: DerivedWrite,
): void {
  if (derivedAt !== undefined) refuseIfErased(derivedAt, latest(db, scope, targets));
}

/** Guards the episode and profile stores of the same file. */
export class SqliteWatermarks extends SqliteStore implements ErasureWatermarks {
  constructor(options: SqliteStoreOptions) {
    super(options, [memoryErasureMigrations]);
  }

  async raise(scope: Scope, selector: ErasureSelector, at: string): Promise<void> {
    [scope, selector, at] = parseArguments(methods.raise, { scope, selector, at });
    this.db.write(() => {
      for (const target of watermarkTargets(selector)) {
        this.db.run(
          `INSERT INTO erasure_watermarks VALUES (@org, @uid, @target, @at)
           ON CONFLICT DO UPDATE SET at = max(at, @at)`,
          { ...scope, target, at },
        );
      }
    });
  }

  async get(scope: Scope, selector: ErasureSelector): Promise<string | undefined> {
    [scope, selector] = parseArguments(methods.get, { scope, selector });
    return latest(this.db, scope, watermarkTargets(selector));
  }
}
