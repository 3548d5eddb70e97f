import {
  usageInboxMethods as methods,
  type Page,
  type PageOptions,
  parseArguments,
  type Scope,
  toPage,
  type UsageEvent,
  type UsageInbox,
} from "@portproof/core";
import { replayUsageEvent } from "@portproof/core/internal";
import { eq, inArray, isNotNull, not, type SQL } from "drizzle-orm";
import { inScope, listedBy, pastCursor } from "../stores/columns.js";
import { type PostgresStoreOptions, ScopedDatabase } from "../stores/scoped-database.js";
import { paidCallMigrations } from "./migrations.js";
import { recordInTheWay, recordsOf } from "./rows.js";
import { usageEvents as events } from "./schema.js";

const RECORD = { record: events.record };
const IS_PENDING = not(events.acknowledged);

/** Both readers give the oldest event first. */
export class PostgresUsageInbox implements UsageInbox {
  readonly #database: ScopedDatabase;

  constructor(options: PostgresStoreOptions) {
    this.#database = new ScopedDatabase(options, [paidCallMigrations]);
  }

  async deliver(scope: Scope, event: UsageEvent): Promise<{ replayed: boolean }> {
    [scope, event] = parseArguments(methods.deliver, { scope, event });
    const { id, operationKey, at } = event;
    return this.#database.write(scope, async (tx) => {
      const { rowCount } = await tx
        .insert(events)
        .values({ ...scope, id, operationKey, at, record: event })
        .onConflictDoNothing();
      if (rowCount) return { replayed: false };
      const rows = await tx
        .select(RECORD)
        .from(events)
        .where(inScope(events, scope, eq(events.id, id)));
      return replayUsageEvent(recordInTheWay(rows, "Event", id), event);
    });
  }

  async acknowledge(scope: Scope, ids: readonly string[]): Promise<void> {
    [scope, ids] = parseArguments(methods.acknowledge, { scope, ids });
    const chosen = inScope(events, scope, inArray(events.id, ids), IS_PENDING);
    await this.#database.write(scope, (tx) =>
      tx.update(events).set({ acknowledged: true }).where(chosen),
    );
  }

  history(scope: Scope, options?: PageOptions): Promise<Page<UsageEvent>> {
    return this.#read(scope, options, isNotNull(events.record));
  }

  pending(scope: Scope, options?: PageOptions): Promise<Page<UsageEvent>> {
    return this.#read(scope, options, IS_PENDING, listedBy(events.at));
  }

  async #read(
    scope: Scope,
    options: PageOptions | undefined,
    ...wanted: SQL[]
  ): Promise<Page<UsageEvent>> {
    const [owner, { limit, cursor }] = parseArguments(methods.history, { scope, options });
    const order = [events.at, events.id];
    const rows = await this.#database.read(owner, (tx) =>
      tx
        .select(RECORD)
        .from(events)
        .where(inScope(events, owner, ...wanted, pastCursor(order, "ascending", cursor)))
        .orderBy(...order)
        .limit(limit + 1),
    );
    return toPage(recordsOf(rows), limit, ({ at, id }) => [at, id]);
  }
}
