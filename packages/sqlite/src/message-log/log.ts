import {
  type LogMessage,
  type MessageLog,
  messageLogMethods as methods,
  parseArguments,
} from "@portproof/core";
import type { MigrationSet } from "../database/migration-set.js";
import { SqliteStore, type SqliteStoreOptions } from "../stores/store.js";

// A new row's place is past every other row's, so it is last in its conversation.
const messageLogMigrations: MigrationSet = {
  feature: "message-log",
  migrations: [
    {
      name: "messages",
      sql: `
        CREATE TABLE log_messages (
          place INTEGER PRIMARY KEY,
          conversation TEXT NOT NULL,
          message TEXT NOT NULL
        ) STRICT;
        CREATE INDEX log_messages_in_order ON log_messages (conversation);`,
    },
  ],
};

const MESSAGES = "FROM log_messages WHERE conversation = @id";

export class SqliteMessageLog extends SqliteStore implements MessageLog {
  constructor(options: SqliteStoreOptions) {
    super(options, [messageLogMigrations]);
  }

  async append(conversationId: string, messages: readonly LogMessage[]): Promise<void> {
    const [id, added] = parseArguments(methods.append, { conversationId, messages });
    this.db.write(() => {
      for (const message of added) {
        const values = { id, json: JSON.stringify(message) };
        this.db.run("INSERT INTO log_messages VALUES (NULL, @id, @json)", values);
      }
    });
  }

  async read(
    conversationId: string,
    options?: { last?: number | undefined },
  ): Promise<LogMessage[]> {
    const [id, { last = -1 }] = parseArguments(methods.read, { conversationId, options });
    return this.db
      .column<string>(`SELECT message ${MESSAGES} ORDER BY place DESC LIMIT @last`, { id, last })
      .reverse()
      .map((json) => JSON.parse(json));
  }

  async pop(conversationId: string): Promise<LogMessage | undefined> {
    const [id] = parseArguments(methods.pop, { conversationId });
    const [json] = this.db.write(() =>
      this.db.column<string>(
        `DELETE FROM log_messages WHERE place = (SELECT max(place) ${MESSAGES}) RETURNING message`,
        { id },
      ),
    );
    // Rejecting now would lose the message, and a second call would take another one.
    await this.db.emptyLog().catch(() => {});
    return json === undefined ? undefined : JSON.parse(json);
  }

  async clear(conversationId: string): Promise<void> {
    const [id] = parseArguments(methods.clear, { conversationId });
    await this.db.remove(() => this.db.run(`DELETE ${MESSAGES}`, { id }));
  }
}
