import { executionStoreMethods, parseArguments, parseInput } from "@portproof/core";
import { instantSchema } from "@portproof/core/internal";
import { type PostgresStoreOptions, ScopedDatabase } from "../stores/scoped-database.js";
import { paidCallMigrations } from "./migrations.js";

function none(table: string, key: string, condition = "true"): string {
  return `NOT EXISTS (SELECT FROM ${table} other WHERE ${condition}
    AND (other.org, other.uid, other.${key}) = (candidate.org, candidate.uid, candidate.${key}))`;
}

// Recovery replays the event and the receipt, so both stay while their call is unfinished.
const CALL_IS_OVER = none("executions", "operation_key", "state NOT IN ('completed', 'aborted')");
const NO_EVENT_WAITS = none("usage_events", "operation_key", "NOT acknowledged");

const PRUNABLE = {
  usage_events: `at < $1 AND acknowledged AND ${CALL_IS_OVER}`,
  settlements: `at < $1 AND ${none("settlement_work", "id")} AND ${CALL_IS_OVER} AND ${NO_EVENT_WAITS}`,
  executions: `lease_expires_at < $1 AND state IN ('completed', 'aborted') AND ${NO_EVENT_WAITS}`,
};

/**
 * The operator's retention job. It empties finished journal records, by the end of their lease, and
 * acknowledged events and consumed receipts, by `at`. It spares whatever is pending, or belongs to
 * an unfinished call.
 */
export class PostgresPaidCallPruner {
  readonly #database: ScopedDatabase;

  constructor(options: PostgresStoreOptions) {
    this.#database = new ScopedDatabase(options, [paidCallMigrations]);
  }

  /**
   * Empties up to `limit` finished records from before that time, and returns their number. Their
   * keys and the totals stay, and a later use of such a key is a `conflict`.
   */
  async prune(before: string, limit: number): Promise<number> {
    const cutOff = parseInput(instantSchema, before, "before");
    parseArguments(executionStoreMethods.reconcile, { limit });
    return this.#database.operate(async (tx) => {
      let pruned = 0;
      for (const [table, prunable] of Object.entries(PRUNABLE)) {
        const { rowCount } = await tx.$client.query(
          `UPDATE ${table} SET record = NULL WHERE ctid = ANY (ARRAY (
             SELECT ctid FROM ${table} candidate WHERE record IS NOT NULL AND ${prunable}
             LIMIT $2 FOR UPDATE SKIP LOCKED))`,
          [cutOff, limit - pruned],
        );
        pruned += rowCount ?? 0;
      }
      return pruned;
    });
  }
}
