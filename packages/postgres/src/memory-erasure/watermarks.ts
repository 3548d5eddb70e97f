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
import { desc, sql } from "drizzle-orm";
import type { Transaction } from "../database/database.js";
import { inScope, isoText } from "../stores/columns.js";
import {
  lockInScope,
  type PostgresStoreOptions,
  ScopedDatabase,
} from "../stores/scoped-database.js";
import { memoryErasureMigrations, watermarks } from "./schema.js";

const LOCK = ["erasure"];

async function latest(
  tx: Transaction,
  scope: Scope,
  targets: readonly string[],
): Promise<string | undefined> {
  const [row] = await tx
    .select({ at: isoText(watermarks.at) })
    .from(watermarks)
    .where(inScope(watermarks, scope, sql`${watermarks.target} = ANY(${sql.param(targets)})`))
    .orderBy(desc(watermarks.at))
    .limit(1);
  return row?.at;
}

/**
 * Refuses a write whose input was erased. The lock is held to the commit, so a watermark either is
 * seen here or waits for this write, which the erasure then finds.
 */
export async function guardWrite(
  tx: Transaction,
  scope: Scope,
  targets: readonly string[],
  { derivedAt }: DerivedWrite,
): Promise<void> {
  await lockInScope(tx, scope, LOCK, "shared");
  if (derivedAt !== undefined) refuseIfErased(derivedAt, await latest(tx, scope, targets));
}

/** Guards the episode and profile stores of the same schema. */
export class PostgresWatermarks implements ErasureWatermarks {
  readonly #database: ScopedDatabase;

  constructor(options: PostgresStoreOptions) {
    this.#database = new ScopedDatabase(options, [memoryErasureMigrations]);
  }

  async raise(scope: Scope, selector: ErasureSelector, at: string): Promise<void> {
    [scope, selector, at] = parseArguments(methods.raise, { scope, selector, at });
    const rows = watermarkTargets(selector).map((target) => ({ ...scope, target, at }));
    if (rows.length === 0) return;
    await this.#database.write(scope, async (tx) => {
      await lockInScope(tx, scope, LOCK);
      await tx
        .insert(watermarks)
        .values(rows)
        .onConflictDoUpdate({
          target: [watermarks.org, watermarks.uid, watermarks.target],
          set: { at: sql`greatest(${watermarks.at}, excluded.at)` },
        });
    });
  }

  async get(scope: Scope, selector: ErasureSelector): Promise<string | undefined> {
    [scope, selector] = parseArguments(methods.get, { scope, selector });
    return this.#database.read(scope, (tx) => latest(tx, scope, watermarkTargets(selector)));
  }
}
