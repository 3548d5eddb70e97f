import { type Clock, PortError, type Scope, scopeKey, systemClock } from "@portproof/core";
import type { Pool } from "pg";
import { Database, type Transaction } from "../database/database.js";
import type { MigrationSet } from "../database/migration-set.js";
import { checkOptions, type PostgresOptions } from "../database/options.js";
import { IS_OPERATOR } from "./security.js";

export interface PostgresStoreOptions extends PostgresOptions {
  /**
   * For the calls that span scopes, under a role of their own. `pool` by default. Without the right
   * to them, they are `unsupported`.
   */
  operatorPool?: Pool | undefined;
  clock?: Clock | undefined;
}

type Work<T> = (tx: Transaction) => Promise<T>;

function within<T>({ org, uid }: Scope, work: Work<T>): Work<T> {
  return async (tx) => {
    await tx.$client.query(
      "SELECT set_config('portproof.org', $1, true), set_config('portproof.uid', $2, true)",
      [org, uid],
    );
    return work(tx);
  };
}

/**
 * Transactions that row-level security confines to one scope. A superuser bypasses that, so every
 * statement still names its scope.
 */
export class ScopedDatabase {
  readonly clock: Clock;
  readonly #database: Database;
  readonly #operator: Database;

  constructor(options: PostgresStoreOptions, sets: readonly MigrationSet[]) {
    this.clock = checkOptions(options).clock ?? systemClock;
    this.#database = new Database(options, sets);
    this.#operator = new Database({ ...options, pool: options.operatorPool ?? options.pool }, sets);
  }

  read<T>(scope: Scope, work: Work<T>): Promise<T> {
    return this.#database.read(within(scope, work));
  }

  write<T>(scope: Scope, work: Work<T>): Promise<T> {
    return this.#database.write(within(scope, work));
  }

  /** Sees every scope. Without the right it fails, since an empty answer would look like success. */
  operate<T>(work: Work<T>): Promise<T> {
    return this.#operator.write(async (tx) => {
      const { rows } = await tx.$client.query<{ allowed: boolean }>(
        `SELECT set_config('portproof.operator', 'on', true), ${IS_OPERATOR} AS allowed`,
      );
      if (rows[0]?.allowed) return work(tx);
      const advice = "Pass an operatorPool whose role has grantStoreAccess(…, { operator: true }).";
      throw new PortError("unsupported", `This call spans scopes. ${advice}`);
    });
  }
}

/** Locks a name within a scope until the transaction ends. It needs no row to exist. */
export async function lockInScope(
  tx: Transaction,
  scope: Scope,
  name: readonly string[],
  mode: "exclusive" | "shared" = "exclusive",
): Promise<void> {
  const lock = mode === "shared" ? "pg_advisory_xact_lock_shared" : "pg_advisory_xact_lock";
  await tx.$client.query(`SELECT ${lock}(hashtextextended(current_schema() || $1, 0))`, [
    scopeKey(scope, ...name),
  ]);
}
