import {
  type AccessEvent,
  type AccessEvents,
  accessEventPosition,
  accessEventsMethods as methods,
  type Page,
  type PageOptions,
  parseArguments,
  type Scope,
  toPage,
} from "@portproof/core";
import { desc } from "drizzle-orm";
import { inScope, pastCursor } from "../stores/columns.js";
import { type PostgresStoreOptions, ScopedDatabase } from "../stores/scoped-database.js";
import { accessEvents, memoryErasureMigrations } from "./schema.js";

export class PostgresAccessEvents implements AccessEvents {
  readonly #database: ScopedDatabase;

  constructor(options: PostgresStoreOptions) {
    this.#database = new ScopedDatabase(options, [memoryErasureMigrations]);
  }

  async record(scope: Scope, event: AccessEvent): Promise<void> {
    [scope, event] = parseArguments(methods.record, { scope, event });
    const row = { ...scope, id: event.id, at: event.at, event };
    await this.#database.write(scope, (tx) =>
      tx.insert(accessEvents).values(row).onConflictDoNothing(),
    );
  }

  async list(scope: Scope, options?: PageOptions): Promise<Page<AccessEvent>> {
    const [own, { limit, cursor }] = parseArguments(methods.list, { scope, options });
    const order = [accessEvents.at, accessEvents.id];
    const rows = await this.#database.read(own, (tx) =>
      tx
        .select({ event: accessEvents.event })
        .from(accessEvents)
        .where(inScope(accessEvents, own, pastCursor(order, "descending", cursor)))
        .orderBy(...order.map((column) => desc(column)))
        .limit(limit + 1),
    );
    return toPage(
      rows.map(({ event }) => event),
      limit,
      accessEventPosition,
    );
  }
}
