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
import { IN_SCOPE, SqliteStore, type SqliteStoreOptions } from "../stores/store.js";
import { memoryErasureMigrations } from "./migrations.js";

export class SqliteAccessEvents extends SqliteStore implements AccessEvents {
  constructor(options: SqliteStoreOptions) {
    super(options, [memoryErasureMigrations]);
  }

  async record(scope: Scope, event: AccessEvent): Promise<void> {
    [scope, event] = parseArguments(methods.record, { scope, event });
    this.db.run(
      "INSERT INTO erasure_events VALUES (@org, @uid, @id, @at, @json) ON CONFLICT DO NOTHING",
      { ...scope, id: event.id, at: event.at, json: JSON.stringify(event) },
    );
  }

  async list(scope: Scope, options?: PageOptions): Promise<Page<AccessEvent>> {
    const [own, { limit, cursor }] = parseArguments(methods.list, { scope, options });
    const rows = this.db.column<string>(
      `SELECT event FROM erasure_events WHERE ${IN_SCOPE} ${cursor ? "AND (at, id) < (@at, @id)" : ""}
       ORDER BY at DESC, id DESC LIMIT @limit + 1`,
      { ...own, at: cursor?.[0], id: cursor?.[1], limit },
    );
    const events = rows.map((json): AccessEvent => JSON.parse(json));
    return toPage(events, limit, accessEventPosition);
  }
}
