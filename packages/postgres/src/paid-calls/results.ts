import {
  type CallBinding,
  type ErasureSelector,
  type ExecutionResultStore,
  executionResultStoreMethods as methods,
  parseArguments,
  type ResultEnvelope,
  type ResultPolicy,
  type ResultReading,
  type ResultReservation,
  type Scope,
  type StoredResult,
} from "@portproof/core";
import { ResultRetention } from "@portproof/core/internal";
import { and, eq, getTableColumns, gt, inArray, lte, ne, type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database/database.js";
import { inScope, isoText } from "../stores/columns.js";
import {
  lockInScope,
  type PostgresStoreOptions,
  ScopedDatabase,
} from "../stores/scoped-database.js";
import { paidCallMigrations } from "./migrations.js";
import { executionResults as results } from "./schema.js";

const STORED = {
  ...getTableColumns(results),
  reservedAt: isoText(results.reservedAt),
  expiresAt: isoText(results.expiresAt),
};
const NO_PAYLOAD = { envelope: null, bytes: null };
const ERASURE_LOCK = ["execution-results"];

function keyed(scope: Scope, { operationKey }: CallBinding): SQL | undefined {
  return inScope(results, scope, eq(results.operationKey, operationKey));
}

async function load(
  tx: Transaction,
  scope: Scope,
  binding: CallBinding,
): Promise<StoredResult | undefined> {
  return (await tx.select(STORED).from(results).where(keyed(scope, binding)))[0];
}

export class PostgresExecutionResultStore implements ExecutionResultStore {
  readonly name = "execution-results";
  readonly #database: ScopedDatabase;
  readonly #retention: ResultRetention;

  constructor(options: PostgresStoreOptions & { policy: ResultPolicy }) {
    this.#database = new ScopedDatabase(options, [paidCallMigrations]);
    this.#retention = new ResultRetention(options.policy);
  }

  async reserve(scope: Scope, binding: CallBinding): Promise<ResultReservation> {
    [scope, binding] = parseArguments(methods.reserve, { scope, binding });
    return this.#database.write(scope, async (tx) => {
      // An erasure waits for reservations in flight, which its UPDATE could not see.
      await lockInScope(tx, scope, ERASURE_LOCK, "shared");
      const fresh = this.#retention.open(binding, this.#database.clock.now());
      await tx
        .insert(results)
        .values({ ...scope, ...fresh })
        .onConflictDoNothing();
      return this.#retention.reservation((await load(tx, scope, binding)) ?? fresh, binding);
    });
  }

  async write(
    scope: Scope,
    binding: CallBinding,
    envelope: ResultEnvelope,
  ): Promise<{ replayed: boolean }> {
    [scope, binding, envelope] = parseArguments(methods.write, { scope, binding, envelope });
    return this.#database.write(scope, async (tx) => {
      const [stored] = await tx
        .select(STORED)
        .from(results)
        .where(keyed(scope, binding))
        .for("update");
      const written = this.#retention.write(stored, binding, envelope, this.#database.clock.now());
      if (written === stored) return { replayed: true };
      const { state, bytes } = written;
      await tx.update(results).set({ state, envelope, bytes }).where(keyed(scope, binding));
      return { replayed: false };
    });
  }

  async read(scope: Scope, binding: CallBinding): Promise<ResultReading> {
    [scope, binding] = parseArguments(methods.read, { scope, binding });
    const stored = await this.#database.read(scope, (tx) => load(tx, scope, binding));
    return this.#retention.read(stored, binding, this.#database.clock.now());
  }

  async erase(scope: Scope, selector: ErasureSelector): Promise<number> {
    const [owner, chosen] = parseArguments(methods.erase, { scope, selector });
    if (chosen.kind === "episodes") return 0;
    const sessions = chosen.kind === "all" ? undefined : inArray(results.sessionId, chosen.ids);
    const due = inScope(results, owner, ne(results.state, "erased"), sessions);
    return this.#database.write(owner, async (tx) => {
      await lockInScope(tx, owner, ERASURE_LOCK);
      const rows = await tx.select({ state: results.state }).from(results).where(due).for("update");
      await tx
        .update(results)
        .set({ state: "erased", ...NO_PAYLOAD })
        .where(due);
      return rows.filter(({ state }) => state === "available").length;
    });
  }

  async sweep(limit: number): Promise<number> {
    parseArguments(methods.sweep, { limit });
    const { maxBytes, retentionMs } = this.#retention.policy;
    return this.#database.operate(async (tx) => {
      const now = this.#database.clock.now();
      // One at a time, so that each is a range of an index.
      const reasons = [
        [results.expiresAt, lte(results.expiresAt, now.toISOString())],
        [
          results.reservedAt,
          lte(results.reservedAt, new Date(now.getTime() - retentionMs).toISOString()),
        ],
        [results.bytes, gt(results.bytes, maxBytes)],
      ] as const;
      let swept = 0;
      for (const [column, expired] of reasons) {
        const due = tx
          .select({ row: sql`ctid` })
          .from(results)
          .where(and(eq(results.state, "available"), expired))
          .orderBy(column)
          .limit(limit - swept)
          .for("update", { skipLocked: true });
        // As an array the subquery runs once. Joined, it may run again and lock more than the limit.
        const { rowCount } = await tx
          .update(results)
          .set({ state: "expired", ...NO_PAYLOAD })
          .where(sql`ctid = ANY (ARRAY ${due})`);
        swept += rowCount ?? 0;
      }
      return swept;
    });
  }
}
