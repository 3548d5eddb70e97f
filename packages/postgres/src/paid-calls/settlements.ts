import {
  type CostSettlementStore,
  costSettlementStoreMethods as methods,
  type Page,
  type PageOptions,
  type PagePosition,
  parseArguments,
  type Scope,
  type Settlement,
  type SettlementOutcome,
  type SettlementReceipt,
  type SpendCounters,
  type SpendTotals,
  toPage,
} from "@portproof/core";
import { replaySettlement, settlementReceipt } from "@portproof/core/internal";
import { eq, inArray, isNotNull, type SQL } from "drizzle-orm";
import { unionAll } from "drizzle-orm/pg-core";
import { addSpend, peekSpend } from "../spend-store/totals.js";
import { inScope, listedBy, pastCursor } from "../stores/columns.js";
import { type PostgresStoreOptions, ScopedDatabase } from "../stores/scoped-database.js";
import { paidCallMigrations } from "./migrations.js";
import { recordInTheWay, recordsOf } from "./rows.js";
import { settlements, settlementWork as work } from "./schema.js";

const RECORD = { record: settlements.record };
const positionOf = ({ at, id }: SettlementReceipt): PagePosition => [at, id];

function keyed(scope: Scope, id: string): SQL | undefined {
  return inScope(settlements, scope, eq(settlements.id, id));
}

/** Serves plain and governed settlements, and moves the totals that `PostgresSpendStore` reads. */
export class PostgresCostSettlementStore implements CostSettlementStore {
  readonly #database: ScopedDatabase;

  constructor(options: PostgresStoreOptions) {
    this.#database = new ScopedDatabase(options, [paidCallMigrations]);
  }

  async settle(scope: Scope, settlement: Settlement): Promise<SettlementOutcome> {
    [scope, settlement] = parseArguments(methods.settle, { scope, settlement });
    const { id, operationKey, callId, at, amount, consumers } = settlement;
    return this.#database.write(scope, async (tx) => {
      // The keys go in first: a rival waits here, and so never reaches the totals.
      const { rowCount } = await tx
        .insert(settlements)
        .values({ ...scope, id, operationKey, callId, at, amount })
        .onConflictDoNothing();
      if (!rowCount) {
        const holderOf = (key: SQL) =>
          tx
            .select(RECORD)
            .from(settlements)
            .where(inScope(settlements, scope, key));
        const rows = await unionAll(
          holderOf(eq(settlements.id, id)),
          holderOf(eq(settlements.operationKey, operationKey)),
          holderOf(eq(settlements.callId, callId)),
        );
        return replaySettlement(recordInTheWay(rows, "Settlement", id), settlement);
      }
      if (consumers.length > 0) {
        await tx.insert(work).values(consumers.map((consumer) => ({ ...scope, id, consumer, at })));
      }
      const receipt = settlementReceipt(settlement, await addSpend(tx, scope, settlement));
      await tx.update(settlements).set({ record: receipt }).where(keyed(scope, id));
      return { replayed: false, receipt };
    });
  }

  async get(scope: Scope, id: string): Promise<SettlementReceipt | undefined> {
    [scope] = parseArguments(methods.get, { scope, id });
    const rows = await this.#database.read(scope, (tx) =>
      tx.select(RECORD).from(settlements).where(keyed(scope, id)),
    );
    return recordsOf(rows)[0];
  }

  /** Oldest first, as is `pending`. */
  async list(scope: Scope, options?: PageOptions): Promise<Page<SettlementReceipt>> {
    const [owner, { limit, cursor }] = parseArguments(methods.list, { scope, options });
    const order = [settlements.at, settlements.id];
    const wanted = [isNotNull(settlements.record), pastCursor(order, "ascending", cursor)];
    const rows = await this.#database.read(owner, (tx) =>
      tx
        .select(RECORD)
        .from(settlements)
        .where(inScope(settlements, owner, ...wanted))
        .orderBy(...order)
        .limit(limit + 1),
    );
    return toPage(recordsOf(rows), limit, positionOf);
  }

  async totals(scope: Scope, counters: SpendCounters): Promise<SpendTotals> {
    [scope, counters] = parseArguments(methods.totals, { scope, counters });
    return this.#database.read(scope, (tx) => peekSpend(tx, scope, counters));
  }

  async pending(
    scope: Scope,
    consumer: string,
    options?: PageOptions,
  ): Promise<Page<SettlementReceipt>> {
    const [owner, , { limit, cursor }] = parseArguments(methods.pending, {
      scope,
      consumer,
      options,
    });
    const order = [work.at, work.id];
    const wanted = [
      eq(work.consumer, consumer),
      listedBy(work.at),
      pastCursor(order, "ascending", cursor),
    ];
    const rows = await this.#database.read(owner, (tx) => {
      // With a limit this is one lookup for each row. A plain join may scan the scope for each.
      const receipt = tx
        .select(RECORD)
        .from(settlements)
        .where(inScope(settlements, owner, eq(settlements.id, work.id)))
        .limit(1)
        .as("receipt");
      return tx
        .select({ record: receipt.record })
        .from(work)
        .crossJoinLateral(receipt)
        .where(inScope(work, owner, ...wanted))
        .orderBy(...order)
        .limit(limit + 1);
    });
    return toPage(recordsOf(rows), limit, positionOf);
  }

  async acknowledge(scope: Scope, consumer: string, ids: readonly string[]): Promise<void> {
    [scope, , ids] = parseArguments(methods.acknowledge, { scope, consumer, ids });
    const done = inScope(work, scope, eq(work.consumer, consumer), inArray(work.id, ids));
    await this.#database.write(scope, (tx) => tx.delete(work).where(done));
  }
}
