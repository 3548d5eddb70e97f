import {
  type ExecutionClaim,
  type ExecutionGrant,
  type ExecutionHolder,
  type ExecutionListOptions,
  type ExecutionMove,
  type ExecutionRecord,
  type ExecutionStep,
  type ExecutionStore,
  executionStoreMethods as methods,
  type Page,
  parseArguments,
  type Scope,
  toPage,
} from "@portproof/core";
import { executionJournal as journal } from "@portproof/core/internal";
import { and, eq, inArray, isNotNull, lte, type SQL } from "drizzle-orm";
import { unionAll } from "drizzle-orm/pg-core";
import type { Transaction } from "../database/database.js";
import { inScope, listedBy, pastCursor } from "../stores/columns.js";
import { type PostgresStoreOptions, ScopedDatabase } from "../stores/scoped-database.js";
import { paidCallMigrations } from "./migrations.js";
import { recordInTheWay, recordsOf } from "./rows.js";
import { executions } from "./schema.js";

const RECORD = { record: executions.record };

function keyed(scope: Scope, operationKey: string): SQL | undefined {
  return inScope(executions, scope, eq(executions.operationKey, operationKey));
}

async function save(tx: Transaction, record: ExecutionRecord): Promise<void> {
  const { scope, operationKey, state, leaseExpiresAt } = record;
  await tx
    .update(executions)
    .set({ state, leaseExpiresAt, record })
    .where(keyed(scope, operationKey));
}

/**
 * The journal in Postgres. Leases follow the process's clock. Skew between workers makes recovery
 * early or late, but cannot cause a second dispatch or charge.
 */
export class PostgresExecutionStore implements ExecutionStore {
  readonly #database: ScopedDatabase;

  constructor(options: PostgresStoreOptions) {
    this.#database = new ScopedDatabase(options, [paidCallMigrations]);
  }

  async claim(scope: Scope, claim: ExecutionClaim): Promise<ExecutionGrant> {
    [scope, claim] = parseArguments(methods.claim, { scope, claim });
    return this.#database.write(scope, async (tx) => {
      const record = journal.open(scope, claim, this.#database.clock.now());
      const { operationKey, callId, state, leaseExpiresAt } = record;
      const { rowCount } = await tx
        .insert(executions)
        .values({ ...scope, operationKey, callId, state, leaseExpiresAt, record })
        .onConflictDoNothing();
      if (rowCount) return { acquired: true, record };
      const rows = await unionAll(
        tx.select(RECORD).from(executions).where(keyed(scope, operationKey)),
        tx
          .select(RECORD)
          .from(executions)
          .where(inScope(executions, scope, eq(executions.callId, callId))),
      );
      return journal.claimAgain(recordInTheWay(rows, "Operation", operationKey), claim);
    });
  }

  async transition(
    scope: Scope,
    holder: ExecutionHolder,
    move: ExecutionMove,
  ): Promise<ExecutionStep> {
    [scope, holder, move] = parseArguments(methods.transition, { scope, holder, move });
    return this.#change(scope, holder.operationKey, (record, now) =>
      journal.transition(record, holder.token, move, now),
    );
  }

  async renew(scope: Scope, holder: ExecutionHolder, leaseMs: number): Promise<ExecutionRecord> {
    [scope, holder] = parseArguments(methods.renew, { scope, holder, leaseMs });
    const renewed = await this.#change(scope, holder.operationKey, (record, now) => ({
      record: journal.renew(record, holder.token, leaseMs, now),
    }));
    return renewed.record;
  }

  async recover(scope: Scope, operationKey: string, leaseMs: number): Promise<ExecutionGrant> {
    [scope] = parseArguments(methods.recover, { scope, operationKey, leaseMs });
    return this.#change(scope, operationKey, (record, now) =>
      journal.recover(record, leaseMs, now),
    );
  }

  async get(scope: Scope, operationKey: string): Promise<ExecutionRecord | undefined> {
    [scope] = parseArguments(methods.get, { scope, operationKey });
    const rows = await this.#database.read(scope, (tx) =>
      tx.select(RECORD).from(executions).where(keyed(scope, operationKey)),
    );
    return recordsOf(rows)[0];
  }

  /** By operation key. */
  async list(scope: Scope, options?: ExecutionListOptions): Promise<Page<ExecutionRecord>> {
    const [owner, { state, limit, cursor }] = parseArguments(methods.list, { scope, options });
    const wanted = and(
      isNotNull(executions.record),
      state && and(eq(executions.state, state), listedBy(executions.leaseExpiresAt)),
      pastCursor([executions.operationKey], "ascending", cursor),
    );
    const rows = await this.#database.read(owner, (tx) =>
      tx
        .select(RECORD)
        .from(executions)
        .where(inScope(executions, owner, wanted))
        .orderBy(executions.operationKey)
        .limit(limit + 1),
    );
    return toPage(recordsOf(rows), limit, ({ operationKey }) => [operationKey]);
  }

  /** Passes over a record that another transaction has locked; the next run finds it. */
  async reconcile(limit: number): Promise<ExecutionRecord[]> {
    parseArguments(methods.reconcile, { limit });
    return this.#database.operate(async (tx) => {
      const now = this.#database.clock.now();
      const expired = and(
        inArray(executions.state, ["prepared", "dispatching"]),
        lte(executions.leaseExpiresAt, now.toISOString()),
      );
      const rows = await tx
        .select(RECORD)
        .from(executions)
        .where(expired)
        .orderBy(executions.leaseExpiresAt)
        .limit(limit)
        .for("update", { skipLocked: true });
      const ended = recordsOf(rows).map((record) => journal.reconcile(record, now));
      for (const record of ended) await save(tx, record);
      return ended;
    });
  }

  #change<Answer extends { record: ExecutionRecord }>(
    scope: Scope,
    operationKey: string,
    decide: (record: ExecutionRecord, now: Date) => Answer,
  ): Promise<Answer> {
    return this.#database.write(scope, async (tx) => {
      const rows = await tx
        .select(RECORD)
        .from(executions)
        .where(keyed(scope, operationKey))
        .for("update");
      const record = journal.found(recordsOf(rows)[0], operationKey);
      // The time is read only now, since a lease can end during the wait for the lock.
      const answer = decide(record, this.#database.clock.now());
      if (answer.record !== record) await save(tx, answer.record);
      return answer;
    });
  }
}
