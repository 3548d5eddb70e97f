import {
  type LogMessage,
  type MessageLog,
  messageLogMethods as methods,
  parseArguments,
} from "@portproof/core";
import type { PoolClient } from "pg";
import { inBatches } from "../database/batches.js";
import { Database } from "../database/database.js";
import { checkOptions, type PostgresOptions } from "../database/options.js";
import { lock } from "../database/transaction.js";
import { messageLogMigrations } from "./migrations.js";

type Row = { message: LogMessage };

const MESSAGES = "FROM log_messages WHERE conversation = $1";
const LAST_PLACE = `coalesce((SELECT place ${MESSAGES} ORDER BY place DESC LIMIT 1), 0)`;

/** Chat histories in Postgres. Run `migrate()` with `messageLogMigrations` first. */
export class PostgresMessageLog implements MessageLog {
  readonly #database: Database;

  constructor(options: PostgresOptions) {
    this.#database = new Database(checkOptions(options), [messageLogMigrations]);
  }

  async append(conversationId: string, messages: readonly LogMessage[]): Promise<void> {
    const [id, added] = parseArguments(methods.append, { conversationId, messages });
    const texts = added.map((message) => JSON.stringify(message));
    await this.#alone(id, async (client) => {
      for (const batch of inBatches(texts, ({ length }) => length)) {
        await client.query(
          `INSERT INTO log_messages SELECT $1, ${LAST_PLACE} + at, message
           FROM unnest($2::json[]) WITH ORDINALITY AS given (message, at)`,
          [id, batch],
        );
      }
    });
  }

  async read(
    conversationId: string,
    options?: { last?: number | undefined },
  ): Promise<LogMessage[]> {
    const [id, { last = null }] = parseArguments(methods.read, { conversationId, options });
    // Places have no gaps. For a LIMIT, a planner without statistics would sort the whole conversation.
    const newest = `SELECT message ${MESSAGES} AND place > coalesce(${LAST_PLACE} - $2, 0) ORDER BY place`;
    const { rows } = await this.#database.read(({ $client }) =>
      $client.query<Row>(newest, [id, last]),
    );
    return rows.map(({ message }) => message);
  }

  async pop(conversationId: string): Promise<LogMessage | undefined> {
    const [id] = parseArguments(methods.pop, { conversationId });
    const { rows } = await this.#alone(id, (client) =>
      client.query<Row>(`DELETE ${MESSAGES} AND place = ${LAST_PLACE} RETURNING message`, [id]),
    );
    return rows[0]?.message;
  }

  async clear(conversationId: string): Promise<void> {
    const [id] = parseArguments(methods.clear, { conversationId });
    await this.#alone(id, (client) => client.query(`DELETE ${MESSAGES}`, [id]));
  }

  /** One conversation has one writer at a time, so that a batch stays together. */
  #alone<T>(id: string, work: (client: PoolClient) => Promise<T>): Promise<T> {
    return this.#database.write(async ({ $client }) => {
      await lock($client, `portproof: log ${this.#database.schema}/${id}`);
      return work($client);
    });
  }
}
