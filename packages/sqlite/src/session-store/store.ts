import {
  type CopySurface,
  copySurfaceMethods,
  type ErasureSelector,
  messagesToAppend,
  sessionStoreMethods as methods,
  type Page,
  type PageOptions,
  parseArguments,
  type Scope,
  type SessionAppendOptions,
  type SessionLoadOptions,
  type SessionMessage,
  type SessionStore,
  type SessionSummary,
  sessionPosition,
  toPage,
} from "@portproof/core";
import { IN_SCOPE, LISTED_IDS, SqliteStore, type SqliteStoreOptions } from "../stores/store.js";
import { sessionStoreMigrations } from "./migrations.js";

const SESSION = `FROM store_sessions WHERE ${IN_SCOPE} AND session_id = @sessionId`;
const MESSAGES = `FROM store_session_messages WHERE session = (SELECT session ${SESSION})`;

export class SqliteSessionStore extends SqliteStore implements SessionStore, CopySurface {
  readonly name = "sessions";

  constructor(options: SqliteStoreOptions) {
    super(options, [sessionStoreMigrations]);
  }

  async append(
    scope: Scope,
    sessionId: string,
    messages: readonly SessionMessage[],
    options: SessionAppendOptions = {},
  ): Promise<{ length: number }> {
    [scope, sessionId, messages, options] = parseArguments(methods.append, {
      scope,
      sessionId,
      messages,
      options,
    });
    const { db } = this;
    const key = { ...scope, sessionId };
    const has = (id: string): boolean =>
      db.column(`SELECT 1 ${MESSAGES} AND id = @id`, { ...key, id }).length > 0;
    return db.write(() => {
      const [held = 0] = db.column<number>(`SELECT length ${SESSION}`, key);
      const added = messagesToAppend({ length: held, has }, messages, options);
      const length = held + added.length;
      if (added.length === 0) return { length };
      const [session] = db.column<number>(
        `INSERT INTO store_sessions VALUES (NULL, @org, @uid, @sessionId, @length, @now)
         ON CONFLICT DO UPDATE SET length = @length, updated_at = @now RETURNING session`,
        { ...key, length, now: this.clock.now().toISOString() },
      );
      for (const [at, message] of added.entries()) {
        db.run("INSERT INTO store_session_messages VALUES (@session, @place, @id, @json)", {
          session,
          place: held + at + 1,
          id: message.id,
          json: JSON.stringify(message),
        });
      }
      return { length };
    });
  }

  async load(
    scope: Scope,
    sessionId: string,
    options?: SessionLoadOptions,
  ): Promise<SessionMessage[]> {
    [scope, sessionId, options] = parseArguments(methods.load, { scope, sessionId, options });
    const { last, after, limit = -1 } = options;
    const start =
      after === undefined
        ? `(SELECT length - coalesce(@last, length) ${SESSION})`
        : `(SELECT place ${MESSAGES} AND id = @after)`;
    return this.db
      .column<string>(
        `SELECT message ${MESSAGES} AND place > ${start} ORDER BY place LIMIT @limit`,
        { ...scope, sessionId, last, after, limit },
      )
      .map((json) => JSON.parse(json));
  }

  async list(scope: Scope, options?: PageOptions): Promise<Page<SessionSummary>> {
    const [own, { limit, cursor }] = parseArguments(methods.list, { scope, options });
    const rows = this.db.all<SessionSummary>(
      `SELECT session_id AS sessionId, length, updated_at AS updatedAt FROM store_sessions
       WHERE ${IN_SCOPE} ${cursor ? "AND (updated_at, session_id) < (@at, @id)" : ""}
       ORDER BY updated_at DESC, session_id DESC LIMIT @limit + 1`,
      { ...own, at: cursor?.[0], id: cursor?.[1], limit },
    );
    return toPage(rows, limit, sessionPosition);
  }

  async delete(scope: Scope, sessionId: string): Promise<void> {
    parseArguments(methods.delete, { scope, sessionId });
    await this.erase(scope, { kind: "sessions", ids: [sessionId] });
  }

  async erase(scope: Scope, selector: ErasureSelector): Promise<number> {
    [scope, selector] = parseArguments(copySurfaceMethods.erase, { scope, selector });
    if (selector.kind === "episodes") return 0;
    const ids = selector.kind === "sessions" && JSON.stringify(selector.ids);
    const named = ids ? `AND session_id IN ${LISTED_IDS}` : "";
    return this.db.remove(() =>
      this.db.run(`DELETE FROM store_sessions WHERE ${IN_SCOPE} ${named}`, { ...scope, ids }),
    );
  }
}
