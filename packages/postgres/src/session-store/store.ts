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
import { desc, eq, gt, inArray, type SQL } from "drizzle-orm";
import { inBatches, jsonLength } from "../database/batches.js";
import { inScope, isoText, listedBy, pastCursor } from "../stores/columns.js";
import {
  lockInScope,
  type PostgresStoreOptions,
  ScopedDatabase,
} from "../stores/scoped-database.js";
import { sessionMessages as rows, sessionStoreMigrations, sessions } from "./schema.js";

function ofSession(scope: Scope, sessionId: string, condition?: SQL): SQL | undefined {
  return inScope(rows, scope, eq(rows.sessionId, sessionId), condition);
}

export class PostgresSessionStore implements SessionStore, CopySurface {
  readonly name = "sessions";
  readonly #database: ScopedDatabase;

  constructor(options: PostgresStoreOptions) {
    this.#database = new ScopedDatabase(options, [sessionStoreMigrations]);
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
    return this.#database.write(scope, async (tx) => {
      await lockInScope(tx, scope, ["session", sessionId]);
      // The row lock makes a delete wait, or else shows that it has happened.
      const [{ length } = { length: 0 }] = await tx
        .select({ length: sessions.length })
        .from(sessions)
        .where(inScope(sessions, scope, eq(sessions.sessionId, sessionId)))
        .for("update");
      const known = await tx
        .select({ id: rows.id })
        .from(rows)
        .where(
          ofSession(
            scope,
            sessionId,
            inArray(
              rows.id,
              messages.map(({ id }) => id),
            ),
          ),
        );
      const ids = new Set(known.map(({ id }) => id));
      const added = messagesToAppend({ length, has: (id) => ids.has(id) }, messages, options);
      if (added.length === 0) return { length };
      const set = {
        length: length + added.length,
        updatedAt: this.#database.clock.now().toISOString(),
      };
      await tx
        .insert(sessions)
        .values({ ...scope, sessionId, ...set })
        .onConflictDoUpdate({ target: [sessions.org, sessions.uid, sessions.sessionId], set });
      const placed = added.map((message, at) => ({
        ...scope,
        sessionId,
        place: length + at + 1,
        id: message.id,
        message,
      }));
      for (const batch of inBatches(placed, jsonLength)) await tx.insert(rows).values(batch);
      return { length: set.length };
    });
  }

  async load(
    scope: Scope,
    sessionId: string,
    options?: SessionLoadOptions,
  ): Promise<SessionMessage[]> {
    [scope, sessionId, options] = parseArguments(methods.load, { scope, sessionId, options });
    const { last, after, limit } = options;
    return this.#database.read(scope, async (tx) => {
      const start =
        after === undefined
          ? undefined
          : gt(
              rows.place,
              tx
                .select({ place: rows.place })
                .from(rows)
                .where(ofSession(scope, sessionId, eq(rows.id, after))),
            );
      const query = tx
        .select({ message: rows.message })
        .from(rows)
        .where(ofSession(scope, sessionId, start))
        .orderBy(last === undefined ? rows.place : desc(rows.place));
      const most = last ?? limit;
      const messages = (await (most === undefined ? query : query.limit(most))).map(
        (row) => row.message,
      );
      return last === undefined ? messages : messages.reverse();
    });
  }

  async list(scope: Scope, options?: PageOptions): Promise<Page<SessionSummary>> {
    const [own, { limit, cursor }] = parseArguments(methods.list, { scope, options });
    const order = [sessions.updatedAt, sessions.sessionId];
    const found = await this.#database.read(own, (tx) =>
      tx
        .select({
          sessionId: sessions.sessionId,
          length: sessions.length,
          updatedAt: isoText(sessions.updatedAt),
        })
        .from(sessions)
        .where(
          inScope(
            sessions,
            own,
            listedBy(sessions.updatedAt),
            pastCursor(order, "descending", cursor),
          ),
        )
        .orderBy(...order.map((column) => desc(column)))
        .limit(limit + 1),
    );
    return toPage(found, limit, sessionPosition);
  }

  async delete(scope: Scope, sessionId: string): Promise<void> {
    parseArguments(methods.delete, { scope, sessionId });
    await this.erase(scope, { kind: "sessions", ids: [sessionId] });
  }

  async erase(scope: Scope, selector: ErasureSelector): Promise<number> {
    [scope, selector] = parseArguments(copySurfaceMethods.erase, { scope, selector });
    if (selector.kind === "episodes") return 0;
    const named = selector.kind === "all" ? undefined : inArray(sessions.sessionId, selector.ids);
    const { rowCount } = await this.#database.write(scope, (tx) =>
      tx.delete(sessions).where(inScope(sessions, scope, named)),
    );
    return rowCount ?? 0;
  }
}
